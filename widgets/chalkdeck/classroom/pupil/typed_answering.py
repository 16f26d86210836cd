"""A pupil's answer to a lesson's question that has no choices: a number, or their own words."""

from collections.abc import Callable, Iterable
from functools import cached_property, partial

from chalkdeck.classroom.pupil.join_screen import JoinScreen
from chalkdeck.classroom.scene import Scene
from chalkdeck.classroom.store import asking
from chalkdeck.classroom.store.activities import Activity, ActivityState, state_of
from chalkdeck.classroom.store.classes import Pupil
from chalkdeck.classroom.store.database import Database
from chalkdeck.kit.base.screen import Screen
from chalkdeck.kit.base.widget import KitWidget
from chalkdeck.kit.controls import Group, action
from chalkdeck.kit.keypad import Keypad
from chalkdeck.kit.writing_box import writing_box
from chalkdeck.practice.problems import HIGHEST_KEYED
from chalkdeck.practice.questions import LONGEST_WRITING, OpenQuestion, Poll
from chalkdeck.text.catalogue import Catalogue


class TypedAnswering:
    def __init__(
        self, join_screen: JoinScreen, adopt: Callable[[Iterable[KitWidget]], None]
    ) -> None:
        self._join_screen, self._adopt = join_screen, adopt
        self.draft: tuple[int, str] | None = None
        """The activity's id, and words that have not been sent."""
        self._open: Activity | None = None
        self._send_number: Callable[[int], None]

    @cached_property
    def _keypad(self) -> Keypad:
        keypad = Keypad(highest=HIGHEST_KEYED, _tells_typing=True)
        keypad.on_submit(lambda number: self._send_number(number))
        self._adopt([keypad])
        return keypad

    def keep_unsent(self, db: Database, now: Activity | None, device: str) -> None:
        """What stands on the screen counts once the question closes. A pause only keeps it."""
        activity, still_open = self._open, (ActivityState.RUNNING, ActivityState.PAUSED)
        if not activity or state_of(activity.id, now) in still_open:
            return
        if isinstance(asking.asked_in(activity), Poll):
            if (number := self._keypad._typed) is not None:
                asking.answer_at_the_close(db, activity, device, (number,))
        elif self.draft and self.draft[0] == activity.id and self.draft[1].strip():
            asking.answer_at_the_close(db, activity, device, self.draft[1])
        self.forget()

    def forget(self) -> None:
        if self._open:
            self._keypad._typed = None
        self._open = self.draft = None

    def scene(
        self, say: Catalogue, db: Database, activity: Activity, pupil: Pupil, device: str
    ) -> Scene:
        asked, closed = asking.asked_in(activity), activity.state is ActivityState.REVEALED
        self._open = None if closed else activity
        if isinstance(asked, Poll):
            self._send_number = lambda number: asking.answer(db, activity, device, (number,))
            (sent,) = asking.given(db, activity).get(pupil.id, (None,))
            draw = partial(self._number, say, asked, sent, closed)
            return Scene((activity.id, closed, sent), draw)
        assert isinstance(asked, OpenQuestion)
        text = next((w.text for w in asking.written(db, activity) if w.pupil == pupil.id), "")
        if closed or (self.draft and self.draft[0] != activity.id):
            self.draft = None
        if closed or (text and not self.draft):
            draw = partial(self._sent_words, say, asked, text, None if closed else activity)
            return Scene((activity.id, closed, "sent"), draw)

        def send(words: str) -> None:
            asking.write(db, activity, device, words)
            self.draft = None

        return Scene(activity.id, partial(self._words, say, asked, activity, send))

    def _number(self, say: Catalogue, asked: Poll, sent: int | None, closed: bool) -> Screen:
        question = say.text(asked.question)
        if sent is None and not closed:
            return self._join_screen.draw(question, below=self._keypad)
        lines = asked.about_number(say, sent, closed)
        return self._join_screen.draw(question, *lines, say("join.look"))

    def _words(
        self, say: Catalogue, asked: OpenQuestion, activity: Activity, send: Callable[[str], None]
    ) -> Screen:
        text, change = self.draft[1] if self.draft else "", partial(self._type, activity)
        box = writing_box(say, "answer", say("writing.answer"), text, change, LONGEST_WRITING)
        ready = bool(text.strip())
        button = action(say, "send", partial(send, text), "check", primary=True, enabled=ready)
        groups = [box, Group("offer", (button,))]
        return self._join_screen.draw(
            say.text(asked.question), say("writing.nameless"), groups=groups
        )

    def _sent_words(
        self, say: Catalogue, asked: OpenQuestion, text: str, still_open: Activity | None
    ) -> Screen:
        groups = [Group("sent", lines=tuple(text.splitlines()))] * bool(text)
        if still_open:
            change = action(say, "change-answer", partial(self._type, still_open, text))
            groups.append(Group("offer", (change,)))
        line = say("ask_all.sent" if still_open else "join.look")
        return self._join_screen.draw(say.text(asked.question), line, groups=groups)

    def _type(self, activity: Activity, text: str) -> None:
        self.draft = activity.id, text
