"""The teacher's page: the board, the activities, the pupils and the report."""

from collections.abc import Callable, Hashable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from chalkdeck.care.description import CARE_GAME
from chalkdeck.classroom.host import Host, current_host, is_someone_elses_computer
from chalkdeck.classroom.scene import Scene
from chalkdeck.classroom.store import activities, classes
from chalkdeck.classroom.store.activities import Activity
from chalkdeck.classroom.store.classes import Class
from chalkdeck.classroom.store.database import Database
from chalkdeck.classroom.teacher.activities_tab import ActivitiesTab
from chalkdeck.classroom.teacher.activity_chooser import ActivityChooser
from chalkdeck.classroom.teacher.board_tab import BoardTab
from chalkdeck.classroom.teacher.context import TeacherContext
from chalkdeck.classroom.teacher.overview import Overview
from chalkdeck.classroom.teacher.pupils_tab import PupilsTab
from chalkdeck.classroom.teacher.report_tab import ReportTab
from chalkdeck.classroom.teacher.screen import TeacherScreen
from chalkdeck.classroom.watcher import TEACHER_SECONDS, keep_looking
from chalkdeck.core.errors import Refused
from chalkdeck.drawing.templates import render
from chalkdeck.kit.base.screen import Screen
from chalkdeck.kit.controls import Button, Group, action
from chalkdeck.kit.dialog import Content
from chalkdeck.kit.page.browser import Visit
from chalkdeck.kit.page.page import Page
from chalkdeck.kit.panel import PanelContent

if TYPE_CHECKING:
    from chalkdeck.classroom.teacher.comparison import Comparison

TABS = ("board", "activities", "pupils", "report")
NO_CLASS = Class(0, "Chalkdeck")


class ClassroomPage(Page):
    """Everything is in the store, so it may be open in two windows: one for the board."""

    def __init__(self) -> None:
        self._screen = TeacherScreen()
        super().__init__("classroom", [self._screen])
        self._tab, self._typed = TABS[0], dict[str, str]()
        self._context: TeacherContext | None = None
        self._host: Host | None = None
        self._comparison: Comparison | None = None
        self._looking: object = None
        self._scene: Scene

    def look(self) -> None:
        if self._context and self._tab != "report":
            changed = self._context.db.changed_elsewhere()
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
        if self._context:
            self._context.in_dialog = bool(dialog)
            if not dialog:
                self._report.forget()

    def _go(self, tab: str) -> None:
        self._tab = tab
        self._show(None)

    def _situation(self) -> Hashable:
        try:
            self._scene = self._choose_scene(self._context or self._set_up())
        except Refused as refused:
            self._scene = self._notice(self._say.refusal(refused))
        # Files arrive one by one, and the first opens a dialog, so the report's do not count.
        return self._tab, self._tab != "report" and self._dialog, self._scene.situation

    def _draw(self) -> Screen:
        say, screen = self._say, self._screen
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
        title = self._context.room.name if self._context else NO_CLASS.name
        screen.top.update(title=title, groups=[Group("tabs", tuple(tabs)), Group("menu", (menu,))])
        screen.dialog.update(**self._dialog_traits())
        return self._scene.draw()

    def _menu(self) -> Content:
        links = Group("links", (self._link("home", "", "home"),))
        return self._say("action.menu"), [self._language_group(self._say("page.language")), links]

    def _set_up(self) -> TeacherContext:
        if is_someone_elses_computer():
            raise Refused("not_your_computer")
        context = self._context = TeacherContext(
            Database(),
            self._say,
            NO_CLASS,
            self._screen,
            self._browser,
            self._show,
            self._go,
            self._adopt,
            self._typed,
        )
        chooser, self._overview = ActivityChooser(context), Overview()
        self._activities = ActivitiesTab(context, chooser, self._overview)
        self._board = BoardTab(context, chooser, self._activities)
        self._pupils, self._report = PupilsTab(context), ReportTab(context)
        return context

    def _choose_scene(self, context: TeacherContext) -> Scene:
        say, self._host = self._say, current_host()
        context.say, context.room = say, classes.current_class(context.db) or NO_CLASS
        if context.room is NO_CLASS:
            first = action(say, "new-class", self._pupils.open_new_class, primary=True)
            return self._notice(say("room.first_class"), first)
        if self._tab == "pupils":
            return Scene(context.room, self._pupils.draw)
        if self._tab == "report":
            return Scene(context.room, self._report.draw)
        if not self._host:
            return self._notice(say("room.not_live"))
        activity = activities.latest(context.db, context.room.id)
        state = activity and (activity.id, activity.state)
        if self._tab == "compare" and activity and activity.kind == CARE_GAME.name:
            return self._side_by_side(context, activity)
        if self._tab == "board":
            scene = self._board.scene(self._host, activity, context.in_dialog)
            return Scene((state, scene.situation), scene.draw)
        return Scene(state, partial(self._activities.draw, activity))

    def _side_by_side(self, context: TeacherContext, activity: Activity) -> Scene:
        if not self._comparison:
            from chalkdeck.classroom.teacher.comparison import Comparison

            self._comparison = Comparison(context, self._overview)
        leave = partial(self._go, "activities")
        draw = partial(self._comparison.draw, activity, self._language_group(), leave)
        return Scene(self._comparison.opened, draw)

    def _notice(self, words: str, *offers: Button) -> Scene:
        markup = PanelContent(render("classroom/teacher/notice.html", self._say, words=words))
        return Scene(words, partial(self._screen.draw, markup, right=offers))
