"""The teacher's page: the board, the activities, the pupils and the report."""

import time
from collections.abc import Callable, Hashable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from chalkdeck.care.description import CARE_GAME
from chalkdeck.classroom.host import Host, current_host, is_someone_elses_computer
from chalkdeck.classroom.scene import Scene
from chalkdeck.classroom.store import activities, backups, classes
from chalkdeck.classroom.store.activities import Activity
from chalkdeck.classroom.store.classes import Class
from chalkdeck.classroom.store.database import Database, backup_files, usual_path
from chalkdeck.classroom.teacher.backup_dialog import BackupDialog
from chalkdeck.classroom.teacher.class_choice import ClassChoice, in_session
from chalkdeck.classroom.teacher.context import TeacherContext
from chalkdeck.classroom.teacher.daily_backup import DailyBackup
from chalkdeck.classroom.teacher.live.activities_tab import ActivitiesTab
from chalkdeck.classroom.teacher.live.activity_chooser import ActivityChooser
from chalkdeck.classroom.teacher.live.board_tab import BoardTab
from chalkdeck.classroom.teacher.live.overview import Overview
from chalkdeck.classroom.teacher.pupils.pupils_tab import PupilsTab
from chalkdeck.classroom.teacher.report.report_tab import ReportTab
from chalkdeck.classroom.teacher.screen import TeacherScreen
from chalkdeck.classroom.watcher import TEACHER_SECONDS, keep_looking
from chalkdeck.core.errors import Refused
from chalkdeck.drawing.templates import render
from chalkdeck.kit.base.screen import Screen
from chalkdeck.kit.controls import Button, Group, action, one_of
from chalkdeck.kit.dialog import Content
from chalkdeck.kit.page.browser import Visit
from chalkdeck.kit.page.page import Page
from chalkdeck.kit.panel import PanelContent

if TYPE_CHECKING:
    from chalkdeck.classroom.teacher.live.comparison import Comparison

TABS = ("board", "activities", "pupils", "report")
LIVE_TABS = ("board", "activities", "compare")
NO_CLASS = Class(0, "Chalkdeck")
BROKEN = ("damaged_database", "emptied_database")
UNHURRIED_SECONDS = 2
"""Between looks at what is slow to make, or changes with time alone: the report, who is here."""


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
        self._choice, self._backups = ClassChoice(), BackupDialog(self._browser, self._restore)
        self._other: Class | None = None
        self._broken: Refused | None = None
        self._resting_until = 0.0
        self._scene: Scene

    def look(self) -> None:
        if time.monotonic() > self._resting_until:
            self._respond(self._look_around)
            self._resting_until = time.monotonic() + UNHURRIED_SECONDS
        elif self._context and self._tab != "report":
            with suppress(Refused):  # the next look around says why
                changed = self._context.db.changed_elsewhere()
                if changed or (self._tab == "board" and current_host() != self._host):
                    self._respond(lambda: None)

    def _look_around(self) -> None:
        if not self._context:
            return
        if self._needs_reopening(self._context.db):
            self._let_go()
        elif refused := self._daily_backup.keep_up():
            if refused.code not in BROKEN:
                raise refused
            self._broken = refused  # a passing message would cover the button that says so

    def _needs_reopening(self, db: Database) -> bool:
        try:
            return db.was_replaced()
        except Refused:
            return True

    def _let_go(self) -> None:
        """Of the database, and of all that was read from it."""
        if self._context:
            self._context.db.close()
        self._context = self._comparison = self._choice.looked_at = self._dialog = None
        self._broken = None

    def _restore(self, backup: backups.Backup) -> None:
        self._let_go()
        self._backups.forget()
        backups.restore(usual_path(), backup)
        self._typed.clear()
        if backup.data:
            self._browser.tell(self._say("backup.restored"))

    def _open(self, visit: Visit) -> None:
        self._tab = TABS[0] if current_host() else "report"
        with suppress(TypeError, KeyError):  # a fresh tab
            self._tab, self._typed = visit.unfinished["tab"], visit.unfinished["typed"]
            self._choice.looked_at = visit.unfinished["class"]
        self._looking = self._looking or keep_looking(self.look, TEACHER_SECONDS)

    def _saved(self) -> None:
        return None

    def _unfinished(self) -> object:
        return {"tab": self._tab, "typed": self._typed, "class": self._choice.looked_at}

    def _show(self, dialog: Callable[[], Content] | None) -> None:
        super()._show(dialog)
        if self._context:
            self._context.in_dialog = bool(dialog)
        if not dialog:
            self._backups.forget()

    def _go(self, tab: str) -> None:
        self._tab = tab
        self._show(None)
        if tab in LIVE_TABS and self._context:
            db = self._context.db
            other, live = self._choice.other(db), classes.current_class(db)
            if other and live and not in_session(db, live):
                classes.open_class(db, other.id)

    def _teach(self, context: TeacherContext, other: Class) -> None:
        say, live = self._say, classes.current_class(context.db)
        switch = partial(classes.open_class, context.db, other.id)
        if live and in_session(context.db, live):
            lines = [say("room.teach_advice", name=live.name)]
            context.confirm(say("room.teach", name=other.name), lines, "switch-class", switch)
        else:
            switch()

    def _situation(self) -> Hashable:
        try:
            self._scene = self._choose_scene(self._context or self._set_up())
        except Refused as refused:
            self._scene = self._refusal(refused)
        # Files arrive one by one, and the first opens a dialog, so the report's do not count.
        return self._tab, self._tab != "report" and self._dialog, self._scene.situation

    def _draw(self) -> Screen:
        say, screen = self._say, self._screen
        try:
            drawn = self._scene.draw()
        except Refused as refused:
            drawn = self._refusal(refused).draw()
        now = "activities" if self._tab == "compare" else self._tab
        tabs = one_of("tab", "", {tab: say(f"room.tab.{tab}") for tab in TABS}, now, self._go)
        menu = action(say, "menu", partial(self._show, self._menu), "menu")
        title = self._context.room.name if self._context else NO_CLASS.name
        groups = [Group("tabs", tabs.controls), Group("menu", (*self._notes(), menu))]
        screen.top.update(title=title, groups=groups)
        try:
            screen.dialog.update(**self._dialog_traits())
        except Refused as refused:
            self._browser.tell(say.refusal(refused))
            self._show(None)
            screen.dialog.update(**self._dialog_traits())
        return drawn

    def _notes(self) -> list[Button]:
        """What stays in sight on every tab, until it is dealt with."""
        say, context = self._say, self._context
        if self._broken:
            return [action(say, "damaged", self._open_backups, "info")]
        if context and self._host and (other := self._other):
            label = say("room.teach", name=other.name)
            return [Button("teach", label, partial(self._teach, context, other), "play")]
        return []

    def _menu(self) -> Content:
        say = self._say
        own = [] if is_someone_elses_computer() else [action(say, "backups", self._open_backups)]
        links = Group("links", (*own, self._link("home", "", "home")))
        return say("action.menu"), [self._language_group(say("page.language")), links]

    def _open_backups(self) -> None:
        self._show(lambda: self._backups.content(self._say, self._broken))

    def _set_up(self) -> TeacherContext:
        if is_someone_elses_computer():
            raise Refused("not_your_computer")
        db = Database()
        context = self._context = TeacherContext(
            db,
            self._say,
            NO_CLASS,
            self._screen,
            self._browser,
            self._show,
            self._go,
            self._adopt,
            self._typed,
            partial(self._choice.look_at, db),
            bool(self._dialog),
        )
        self._broken, self._daily_backup = None, DailyBackup(db)
        chooser, self._overview = ActivityChooser(context), Overview()
        self._activities = ActivitiesTab(context, chooser, self._overview)
        self._board = BoardTab(context, chooser, self._activities)
        self._pupils, self._report = PupilsTab(context), ReportTab(context)
        return context

    def _choose_scene(self, context: TeacherContext) -> Scene:
        say, self._host = self._say, current_host()
        context.say, context.room = say, classes.current_class(context.db) or NO_CLASS
        self._other = self._choice.other(context.db)
        if self._other and self._tab not in LIVE_TABS:
            context.room = self._other
        activity = activities.latest(context.db, context.room.id)
        if activity and activity.for_adults:
            context.say = say.for_adults
        if context.room is NO_CLASS:
            first = action(say, "new-class", self._pupils.open_new_class, primary=True)
            words = say(
                "room.no_class_left" if backup_files(context.db.path) else "room.first_class"
            )
            return self._notice(words, action(say, "backups", self._open_backups), first)
        if self._tab == "pupils":
            return Scene(context.room, self._pupils.draw)
        if self._tab == "report":
            return Scene(context.room, self._report.draw)
        if not self._host:
            return self._notice(say("room.not_live"))
        state = activity and (activity.id, activity.state)
        if self._tab == "compare" and activity and activity.kind == CARE_GAME.name:
            return self._side_by_side(context, activity)
        if self._tab == "board":
            scene = self._board.scene(self._host, activity, context.in_dialog)
            return Scene((state, scene.situation), scene.draw)
        return Scene(state, partial(self._activities.draw, activity))

    def _side_by_side(self, context: TeacherContext, activity: Activity) -> Scene:
        if not self._comparison:
            from chalkdeck.classroom.teacher.live.comparison import Comparison

            self._comparison = Comparison(context, self._overview)
        leave = partial(self._go, "activities")
        draw = partial(self._comparison.draw, activity, self._language_group(), leave)
        return Scene(self._comparison.opened, draw)

    def _refusal(self, refused: Refused) -> Scene:
        say = self._say
        if refused.code not in BROKEN:
            return self._notice(say.refusal(refused))
        self._broken = refused
        offer = action(say, "backups", self._open_backups, primary=True)
        return self._notice(say.refusal(refused), offer)

    def _notice(self, words: str, *offers: Button) -> Scene:
        markup = PanelContent(render("classroom/teacher/notice.html", self._say, words=words))
        return Scene(words, partial(self._screen.draw, markup, right=offers))
