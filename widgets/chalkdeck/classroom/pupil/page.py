"""A pupil's device: it takes a seat, and then follows whatever the teacher starts."""

import atexit
import os
import secrets
import time
from collections.abc import Hashable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from chalkdeck.classroom.host import BROWSER_VARIABLE, current_host
from chalkdeck.classroom.live_tables import LiveTables
from chalkdeck.classroom.place import Place
from chalkdeck.classroom.pupil.answering import Answering
from chalkdeck.classroom.pupil.join_screen import JoinScreen
from chalkdeck.classroom.scene import Scene
from chalkdeck.classroom.store import activities, classes, presence, seatwork, tables
from chalkdeck.classroom.store.activities import Activity, ActivityKind, ActivityState
from chalkdeck.classroom.store.classes import Class, Pupil
from chalkdeck.classroom.store.database import Database
from chalkdeck.classroom.watcher import PUPIL_SECONDS, keep_looking
from chalkdeck.core import stored
from chalkdeck.core.errors import Refused
from chalkdeck.games.journal import LONGEST_REFLECTION
from chalkdeck.kit.base.screen import Screen
from chalkdeck.kit.base.widget import Tap
from chalkdeck.kit.controls import Button, Field, Group, action
from chalkdeck.kit.page.browser import Visit
from chalkdeck.kit.page.page import Page
from chalkdeck.kit.writing_box import writing_box
from chalkdeck.practice.questions import LONGEST_WRITING
from chalkdeck.text.reading_aid import unread

if TYPE_CHECKING:
    from chalkdeck.classroom.pupil.practising import Practising

DEVICE_FORMAT = 1
LONGEST_NICKNAME = 20
SEAT_LIST_SECONDS = 1.0
"""Between redrawings: each seat that is taken changes the list on every other device."""


class JoinPage(Page):
    """The server knows the browser by a cookie. Its seat, and all else, is in the teacher's store.

    The browser also stores its key, which brings the seat along if the cookie is new.
    """

    def __init__(self) -> None:
        self._join_screen = JoinScreen()
        super().__init__("join", [self._join_screen])
        self._answering, self._tables = (
            Answering(self._join_screen, self._adopt),
            LiveTables(self._adopt),
        )
        self._practising: Practising | None = None
        self._db: Database | None = None
        self._browser_key = os.environ.get(BROWSER_VARIABLE)
        self._browser.needs_storage = not self._browser_key
        self._device, self._nickname = "", ""
        self._names: list[str] = []
        self._newly_seated = False
        self._resting_until = self._present_until = 0.0
        self._looking: object = None
        self._seen: Hashable = None
        self._scene: Scene

    def take(self, moment: object, tap: Tap) -> None:
        def act() -> None:
            tap.act()
            if self._practising:
                self._practising.store()

        if moment == self._moment:
            self._respond(act)

    def look(self) -> None:
        """Redraw if something has happened that concerns this pupil."""
        if time.monotonic() < self._resting_until:
            return
        if not self._db:
            if current_host():  # the store could not be opened
                self._resting_until = time.monotonic() + SEAT_LIST_SECONDS
                self._respond(lambda: None)
        elif self._is_behind(self._db):
            self._respond(lambda: None)
        elif 0 < self._present_until < time.monotonic():
            self._stay(self._db)

    def _is_behind(self, db: Database) -> bool:
        try:
            changed = db.changed_elsewhere()
            if (changed or time.monotonic() > self._present_until) and db.was_replaced():
                self._resting_until = float("inf")  # asking again would cut the reload short
                self._browser.reload()
                return False
            return changed and self._news(db) != self._seen
        except Refused:
            self._resting_until = time.monotonic() + SEAT_LIST_SECONDS
            db.close()
            self._db = self._practising = None
            return True

    def leave(self) -> None:
        """The page has closed."""
        with suppress(Refused):
            if self._db and (me := classes.holder(self._db, self._device)):
                presence.end(self._db, me.id)

    def _stay(self, db: Database) -> None:
        self._present_until = time.monotonic() + presence.RENEWED_SECONDS
        with suppress(Refused):  # a full disk is named when something is lost by it
            if me := classes.holder(db, self._device):
                presence.renew(db, me.id)

    def _open(self, visit: Visit) -> None:
        self._device = self._browser_key or secrets.token_urlsafe(24)
        if visit.saved:
            self._try_to_resume(visit.saved)
        match visit.unfinished:
            case [int(activity_id), str(words)]:
                self._answering.typed.draft = activity_id, words[:LONGEST_WRITING]
        if not self._looking and (looking := keep_looking(self.look, PUPIL_SECONDS)):
            self._looking = looking
            atexit.register(self.leave)

    def _resume(self, saved: str) -> None:
        # `str.strip` takes only text, and spares thirty returning pupils the import of pydantic.
        self._device = stored.read(saved, "device", DEVICE_FORMAT, lambda it: str.strip(it["key"]))
        self._practising = None

    def _saved(self) -> str:
        return stored.write("device", DEVICE_FORMAT, {"key": self._device})

    def _unfinished(self) -> object:
        return self._answering.typed.draft

    def _situation(self) -> Hashable:
        try:
            self._scene = self._choose_scene()
        except Refused as refused:
            self._scene = self._words(self._say.refusal(refused), icon="info")
        return self._scene.situation

    def _draw(self) -> Screen:
        self._join_screen.top.groups = [self._language_group()]
        return self._scene.draw()

    def _own_readings(self) -> dict[str, str] | None:
        return None if self._for_adults else unread(self._names)

    def _news(self, db: Database) -> Hashable:
        """All that this page's scene depends on, and is cheap to ask."""
        room, me = classes.current_class(db), classes.holder(db, self._device)
        activity = activities.latest(db, room.id) if room else None
        if not (room and me):
            seats = room and tuple((str(p), p.held) for p in classes.pupils(db, room.id))
            return room, seats, activity and activity.id
        if not activity:
            return me
        own = seatwork.turn_of(db, activity.id, me.id), tables.table_of(db, activity.id, me.id)
        return me, activity.id, activity.state, own

    def _choose_scene(self) -> Scene:
        self._join_screen.top.title = "Chalkdeck"
        if not current_host():
            return self._words(self._say("join.no_classroom"), icon="info")
        db = self._db = self._db or Database()
        if self._browser_key and self._device != self._browser_key:
            classes.change_key(db, self._device, self._browser_key)
            self._device = self._browser_key
        self._seen = self._news(db)
        room, me = classes.current_class(db), classes.holder(db, self._device)
        if not room:
            return self._words(self._say("join.no_class"), icon="clock")
        activity = activities.latest(db, room.id)
        self._word_for(adults=bool(activity and activity.for_adults))
        say = self._say
        self._join_screen.top.title = str(me) if me else room.name
        if self._reads:
            self._names = [each.name for each in classes.pupils(db, room.id)]
        self._resting_until = 0 if me else time.monotonic() + SEAT_LIST_SECONDS
        if not me:
            self._newly_seated, self._present_until = True, 0
            self._answering.forget()
            return Scene("joining", partial(self._seats, db, room))
        if not (me.joined and self._present_until):
            self._stay(db)
        self._answering.keep_keyed(db, activity, self._device)
        if self._practising:
            self._practising.keep_keyed(activity, me)
        self._newly_seated &= not (activity and activity.live)
        if not (activity and activity.live):
            if activity and not self._newly_seated:
                return self._words(say("join.look"), icon="eye")
            leave = action(say, "not-me", partial(classes.leave, db, me.id))
            return self._words(
                say("join.hello", name=me.name), say("join.wait"), icon="check", offer=leave
            )
        if activity.state is ActivityState.PAUSED:
            return self._words(say("join.paused"), say("join.look"), icon="pause")
        return self._taking_part(db, activity, me)

    def _taking_part(self, db: Database, activity: Activity, me: Pupil) -> Scene:
        say = self._say
        if activity.kind is ActivityKind.ASK:
            return self._answering.scene(say, db, activity, me, self._device)
        if activity.kind is ActivityKind.PRACTICE:
            if not self._practising:
                from chalkdeck.classroom.pupil.practising import Practising

                self._practising = Practising(db, self._device, self._join_screen)
                self._adopt(self._practising.screen.kit_widgets())
            return self._practising.scene(say, activity, me, *self._readings_switch())

        if not tables.table_of(db, activity.id, me.id):
            tables.seat_latecomer(db, activity, me.id)
        table = tables.table_of(db, activity.id, me.id)
        assert table
        place = Place(db, activity, table, self._device, table.position_of(me.id))
        if activity.state is ActivityState.REVEALED and not self._tables.is_over(place):
            return Scene((table.id, "reflection"), partial(self._reflection, place))
        return self._tables.scene(say, place, *self._readings_switch())

    def _word_for(self, adults: bool) -> None:
        """A class is taken for college students while its last activity was one of theirs."""
        if adults != self._for_adults:
            self._for_adults = adults
            (self.add_class if adults else self.remove_class)("cd-for-adults")
            for widget in self._kit_widgets:
                widget._for_adults = adults
            self._speak(self._say.language)

    def _reflection(self, place: Place) -> Screen:
        """For a team that was stopped before its game ended, and so has no debrief."""
        say, journal = self._say, place.journal
        text, prompt = journal.reflection(), say("reflection.prompt")
        box = writing_box(say, "answer", prompt, text, journal.reflect, LONGEST_REFLECTION)
        return self._join_screen.draw(
            say("reflection.stopped"), say("reflection.own"), groups=[box]
        )

    def _words(self, title: str, *lines: str, icon: str, offer: Button | None = None) -> Scene:
        groups = [Group("offer", (offer,))] if offer else []
        return Scene(icon, partial(self._join_screen.draw, title, *lines, icon=icon, groups=groups))

    def _seats(self, db: Database, room: Class) -> Screen:
        say, device = self._say, self._device
        seats = tuple(
            Button(
                f"seat-{each.seat}",
                str(each),
                partial(classes.take_seat, db, device, each.id),
                enabled=not each.held,
            )
            for each in classes.pupils(db, room.id)
        )
        label, change = say("join.nickname"), partial(setattr, self, "_nickname")
        typed = Field("nickname", label, change, self._nickname, label, LONGEST_NICKNAME, "join")
        join = action(
            say, "join", lambda: classes.join_by_name(db, device, room.id, self._nickname)
        )
        groups = [Group("seats", seats)] * bool(seats) + [Group("nickname", (typed, join))]
        return self._join_screen.draw(
            say("join.who"), *[say("join.taken")] * bool(seats), groups=groups
        )
