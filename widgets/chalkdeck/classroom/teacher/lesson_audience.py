"""A lesson's questions, put to the devices of a class that is connected."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from markupsafe import Markup

from chalkdeck.classroom.host import current_host
from chalkdeck.classroom.store import activities, asking, classes, seatwork
from chalkdeck.classroom.store.activities import Activity, ActivityKind, ActivityState
from chalkdeck.classroom.store.classes import Class
from chalkdeck.classroom.store.database import Database
from chalkdeck.classroom.teacher.daily_backup import DailyBackup
from chalkdeck.classroom.teacher.live import ending
from chalkdeck.classroom.teacher.live.invitation import as_typed, qr_code
from chalkdeck.classroom.teacher.live.tally import tally
from chalkdeck.classroom.teacher.live.written_wall import wall
from chalkdeck.classroom.watcher import TEACHER_SECONDS, keep_looking
from chalkdeck.core.errors import Refused
from chalkdeck.kit.controls import Button, Group, action, one_of
from chalkdeck.kit.panel import Panel, PanelContent
from chalkdeck.lesson.parts.part import Part
from chalkdeck.practice.problems import Answer
from chalkdeck.practice.questions import Asked, OpenQuestion
from chalkdeck.practice.work import Task
from chalkdeck.text.catalogue import Catalogue

NOTICE = Markup('<p class="cd-not-sent" role="status">{}</p>')


class ShownQuestion(NamedTuple):
    origin: str
    part: Part
    asked: Asked
    revealed: bool


class ClassAudience:
    """It asks what is on the screen, and never interrupts tables or practice."""

    def __init__(self, panel: Panel, redraw: Callable[[], None]) -> None:
        self._panel, self._redraw = panel, redraw
        self._db: Database | None = None
        self._backup: DailyBackup | None = None
        self._room: Class | None = None
        self._joined = 0
        self._out: tuple[str, int, int] | None = None
        """The origin, class and activity of the question that has been sent."""
        self._chosen: tuple[int, Answer] | None = None
        self._reading: int | None = None
        """The activity whose written answers are all listed, to choose among."""
        self._parts: list[Part] = []
        self._revealed: set[str] = set()
        self._address = 0
        self._looking = keep_looking(self.look, TEACHER_SECONDS)

    def look(self) -> None:
        if self._db and self._db.changed_elsewhere():
            self._redraw()
            self._backup = self._backup or DailyBackup(self._db)
            self._backup.keep_up()

    def live_class(self) -> int | None:
        with suppress(Refused):  # `follow` says why
            db = self._db = self._db or Database()
            return room.id if (room := classes.current_class(db)) else None
        return None

    def name(self) -> str:
        return self._room.name if self._room and self._joined else ""

    def describe(self, say: Catalogue) -> str:
        return self.name() and f"{self.name()} · {say('room.joined', count=self._joined)}"

    def invitation(self, say: Catalogue) -> list[Group]:
        links = host.addresses if self._room and (host := current_host()) else []
        if not self._room or not links:
            return []
        now = self._address % len(links)
        typed, picture = list(map(as_typed, links)), qr_code(links[now], say.language)
        heading = f"{self._room.name} · {say('room.joined', count=self._joined)}"
        joining = Group("joining", (), heading, (), (say("room.scan"), typed[now]), picture)
        choose = partial(setattr, self, "_address")
        others = one_of("address", say("lesson.other_address"), dict(enumerate(typed)), now, choose)
        return [joining, others] if links[1:] else [joining]

    def in_the_way(self, say: Catalogue) -> list[str]:
        return ending.in_the_way(say, self._db, self._room.id) if self._db and self._room else []

    def pausing(self, say: Catalogue) -> list[Button]:
        running = self._db and self._room and activities.running(self._db, self._room.id)
        if not (self._db and running):
            return []
        set_state = partial(activities.set_state, self._db, running.id)
        if running.state is ActivityState.PAUSED:
            return [action(say, "resume", partial(set_state, ActivityState.RUNNING), "play")]
        return [action(say, "pause", partial(set_state, ActivityState.PAUSED), "pause")]

    def set_practice(self, task: Task) -> None:
        if self._db and self._room:
            seatwork.start(self._db, self._room.id, task)

    def follow(self, say: Catalogue, title: str, parts: Mapping[str, Part]) -> None:
        shown = [
            ShownQuestion(f"{name}/{asks.number}", part, asks.asked, asks.revealed)
            for name, part in parts.items()
            if (asks := part.asking())
        ]
        if list(parts.values()) != self._parts:
            self._reading = None  # coming back to a screen must not show unchosen answers
        try:
            db = self._db = self._db or Database()
            room = self._room = classes.current_class(db)
            self._joined = classes.joined_count(db, room.id) if room else 0
            markup = self._follow(say, db, room.id, title, shown) if room else PanelContent()
        except Refused as refused:  # the lesson goes on by a show of hands
            self._joined = 0
            words = say.paragraph(say("lesson.not_sent.failed"), say.refusal(refused))
            markup = PanelContent(NOTICE.format(words) if shown else "")
        self._panel.show(markup)
        for part in self._parts + list(parts.values()):
            part._with_devices = bool(self._joined) and part in parts.values()
        self._parts = list(parts.values())

    def _follow(
        self, say: Catalogue, db: Database, class_id: int, title: str, shown: list[ShownQuestion]
    ) -> PanelContent:
        """The first question that is still open is asked, and the last one revealed is charted."""
        current = next((each for each in shown if not each.revealed), None)
        was_revealed, self._revealed = self._revealed, {q.origin for q in shown if q.revealed}
        self._settle(db, class_id, shown, current)
        charts = [self._chart(say, db, class_id, each) for each in shown if each.revealed]
        chart = next((each for each in reversed(charts) if each.html), PanelContent())
        if not current:
            return chart
        running = activities.running(db, class_id)
        if running and running.kind is not ActivityKind.ASK:
            self._out = None  # so it is sent once they have ended
            why = "practice" if running.kind is ActivityKind.PRACTICE else "tables"
            notice = NOTICE.format(say(f"lesson.not_sent.{why}"))
            return replace(chart, html=f"{chart.html}{notice}")
        if self._joined and not self._out:
            self._out = current.origin, class_id, _send(db, class_id, title, current)
        if self._out and current.origin in was_revealed and isinstance(current.asked, OpenQuestion):
            activities.take_more_answers(db, self._out[2])
        count = self._chart(say, db, class_id, current)
        if isinstance(current.asked, OpenQuestion):
            return count
        return PanelContent(f"{chart.html}{count.html}", {**count.presses, **chart.presses})

    def _settle(
        self, db: Database, class_id: int, shown: list[ShownQuestion], current: ShownQuestion | None
    ) -> None:
        """What is out is revealed with the board's answer, and ends when the board moves on."""
        if not self._out and (running := activities.running(db, class_id)):
            for each in shown:  # it was sent before a reload
                if _activity_of(db, class_id, each) == running:
                    self._out = each.origin, class_id, running.id
        if self._out:
            origin, sent_to, activity_id = self._out
            if any(each.origin == origin and each.revealed for each in shown):
                activities.set_state(db, activity_id, ActivityState.REVEALED)
            stays = [current] if current else shown
            if sent_to != class_id or all(each.origin != origin for each in stays):
                activities.set_state(db, activity_id, ActivityState.ENDED)
                self._out = None

    def _chart(
        self, say: Catalogue, db: Database, class_id: int, question: ShownQuestion
    ) -> PanelContent:
        if not (activity := _activity_of(db, class_id, question)):
            return PanelContent()

        if isinstance(question.asked, OpenQuestion):
            reading = self._reading == activity.id
            switch = partial(setattr, self, "_reading", None if reading else activity.id)
            return wall(say, db, activity, choosing=reading, switch=switch)

        def choose(answer: Answer) -> None:
            self._chosen = activity.id, answer
            question.part.show_answer(answer)

        chosen = self._chosen[1] if self._chosen and self._chosen[0] == activity.id else None
        return tally(say, db, replace(activity, revealed=question.revealed), choose, chosen)


def _activity_of(db: Database, class_id: int, question: ShownQuestion) -> Activity | None:
    activity = activities.from_origin(db, class_id, question.origin)
    return activity if activity and asking.asked_in(activity) == question.asked else None


def _send(db: Database, class_id: int, title: str, question: ShownQuestion) -> int:
    """One that has been asked before keeps the answers that it has."""
    if not (earlier := _activity_of(db, class_id, question)):
        adults = any(widget._for_adults for widget in question.part.kit_widgets())
        return asking.ask(db, class_id, question.asked, question.origin, title, adults)
    if not earlier.live:
        activities.take_up_again(db, earlier)
    return earlier.id
