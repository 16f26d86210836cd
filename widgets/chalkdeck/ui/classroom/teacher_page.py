"""The teacher's page: the board, the activities, the pupils and the report."""

from collections.abc import Callable, Hashable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from chalkdeck.classroom import activities, classes
from chalkdeck.classroom.activities import Activity, Kind
from chalkdeck.classroom.classes import Class
from chalkdeck.classroom.database import Database
from chalkdeck.classroom.host import Host, current_host, is_someone_elses_computer
from chalkdeck.core.errors import Refused
from chalkdeck.paper.render import render
from chalkdeck.ui.browser import Visit
from chalkdeck.ui.buttons import action
from chalkdeck.ui.choices import Button, Group
from chalkdeck.ui.classroom.activities_tab import ActivitiesTab
from chalkdeck.ui.classroom.board_tab import BoardTab
from chalkdeck.ui.classroom.console import Console, Office
from chalkdeck.ui.classroom.overview import Overview
from chalkdeck.ui.classroom.pupils_tab import PupilsTab
from chalkdeck.ui.classroom.report_tab import ReportTab
from chalkdeck.ui.classroom.scene import Scene
from chalkdeck.ui.classroom.starter import Starter
from chalkdeck.ui.classroom.watcher import TEACHER_SECONDS, keep_looking
from chalkdeck.ui.dialog import Content
from chalkdeck.ui.page import Page
from chalkdeck.ui.panel import PanelContent
from chalkdeck.ui.screen import Screen

if TYPE_CHECKING:
    from chalkdeck.ui.classroom.comparison import Comparison

TABS = ("board", "activities", "pupils", "report")
NO_CLASS = Class(0, "Chalkdeck")


class ClassroomPage(Page):
    """Everything is in the store, so it may be open in two windows: one for the board."""

    def __init__(self) -> None:
        self._console = Console()
        super().__init__("classroom", [self._console])
        self._tab, self._typed = TABS[0], dict[str, str]()
        self._office: Office | None = None
        self._host: Host | None = None
        self._comparison: Comparison | None = None
        self._looking: object = None
        self._scene: Scene

    def look(self) -> None:
        if self._office and self._tab != "report":
            changed = self._office.db.changed_elsewhere()
            if changed or (self._tab == "board" and current_host() != self._host):
                self._respond(lambda: None)

    def _open(self, visit: Visit) -> None:
        self._tab = TABS[0] if current_host() else "report"
        with suppress(TypeError, KeyError):  # a fresh tab
            self._tab, self._typed = visit.unfinished["tab"], visit.unfinished["typed"]
        self._looking = self._looking or keep_looking(self.look, TEACHER_SECONDS)

    def _saved(self) -> None:
        return None

    def _unfinished(self) -> object:
        return {"tab": self._tab, "typed": self._typed}

    def _show(self, dialog: Callable[[], Content] | None) -> None:
        super()._show(dialog)
        if self._office:
            self._office.in_dialog = bool(dialog)
            if not dialog:
                self._report.forget()

    def _go(self, tab: str) -> None:
        self._tab = tab
        self._show(None)

    def _situation(self) -> Hashable:
        try:
            self._scene = self._choose_scene(self._office or self._set_up())
        except Refused as refused:
            self._scene = self._notice(self._say.refusal(refused))
        # Files arrive one by one, and the first opens a dialog, so the report's do not count.
        return self._tab, self._tab != "report" and self._dialog, self._scene.situation

    def _draw(self) -> Screen:
        say, console = self._say, self._console
        tabs = (
            Button(
                f"tab-{tab}",
                say(f"room.tab.{tab}"),
                partial(self._go, tab),
                chosen=tab == self._tab,
            )
            for tab in TABS
        )
        menu = action(say, "menu", partial(self._show, self._menu), "menu")
        title = self._office.room.name if self._office else NO_CLASS.name
        console.top.update(title=title, groups=[Group("tabs", tuple(tabs)), Group("menu", (menu,))])
        console.dialog.update(**self._dialog_traits())
        return self._scene.draw()

    def _menu(self) -> Content:
        links = Group("links", (self._link("home", "", "home"),))
        return self._say("action.menu"), [self._language_group(self._say("page.language")), links]

    def _set_up(self) -> Office:
        if is_someone_elses_computer():
            raise Refused("not_your_computer")
        office = self._office = Office(
            Database(),
            self._say,
            NO_CLASS,
            self._console,
            self._browser,
            self._show,
            self._go,
            self._adopt,
            self._typed,
        )
        starter, self._overview = Starter(office), Overview()
        self._activities = ActivitiesTab(office, starter, self._overview)
        self._board = BoardTab(office, starter, self._activities)
        self._pupils, self._report = PupilsTab(office), ReportTab(office)
        return office

    def _choose_scene(self, office: Office) -> Scene:
        say, self._host = self._say, current_host()
        office.say, office.room = say, classes.current_class(office.db) or NO_CLASS
        if office.room is NO_CLASS:
            first = action(say, "new-class", self._pupils.open_new_class, primary=True)
            return self._notice(say("room.first_class"), first)
        if self._tab == "pupils":
            return Scene(office.room, self._pupils.draw)
        if self._tab == "report":
            return Scene(office.room, self._report.draw)
        if not self._host:
            return self._notice(say("room.not_live"))
        activity = activities.latest(office.db, office.room.id)
        state = activity and (activity.id, activity.state)
        if self._tab == "compare" and activity and activity.kind is Kind.CARE:
            return self._side_by_side(office, activity)
        if self._tab == "board":
            scene = self._board.scene(self._host, activity, office.in_dialog)
            return Scene((state, scene.situation), scene.draw)
        return Scene(state, partial(self._activities.draw, activity))

    def _side_by_side(self, office: Office, activity: Activity) -> Scene:
        if not self._comparison:
            from chalkdeck.ui.classroom.comparison import Comparison

            self._comparison = Comparison(office, self._overview)
        leave = partial(self._go, "activities")
        draw = partial(self._comparison.draw, activity, self._language_group(), leave)
        return Scene(self._comparison.opened, draw)

    def _notice(self, words: str, *offers: Button) -> Scene:
        markup = PanelContent(render("class-notice.html", self._say, words=words))
        return Scene(words, partial(self._console.draw, markup, right=offers))
