"""Handing in a lesson: its questions and exercises as a line, and its games in a file."""

import hashlib
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from chalkdeck.core.errors import Refused
from chalkdeck.games import written_work
from chalkdeck.games.controller import GameController
from chalkdeck.games.written_work import LONGEST_TEXT, WrittenAnswer
from chalkdeck.kit.controls import Field, Group, action
from chalkdeck.kit.dialog import Content
from chalkdeck.kit.page.page import Page
from chalkdeck.lesson.outline import Outline
from chalkdeck.lesson.parts.exercise import Exercise
from chalkdeck.lesson.parts.part import Part
from chalkdeck.lesson.parts.question import Question
from chalkdeck.lesson.tap_history import TapHistory
from chalkdeck.practice.hand_in import line
from chalkdeck.practice.hand_in.dialog import hand_in_button, hand_in_groups, signed
from chalkdeck.practice.hand_in.line import HandIn, LessonWork, Reply, abridged
from chalkdeck.practice.marking import Attempt
from chalkdeck.practice.work import Child
from chalkdeck.text.catalogue import Catalogue, catalogue

QUESTION_BYTES, CHOICE_BYTES = 60, 24
"""Enough for the teacher to know them by."""


class LessonHandIn:
    """The pupil's name is kept as the run's, so it is asked for once."""

    def __init__(self, page: Page, history: TapHistory, outline: Callable[[], Outline]) -> None:
        self._page, self._history, self._outline = page, history, outline
        self._typed: str | None = None
        """The name, while it is being asked for."""

    @property
    def _say(self) -> Catalogue:
        return self._page._say

    @property
    def has_work(self) -> bool:
        return bool(self._attempts() or any(self._replies()) or self._games())

    def open(self) -> None:
        self._typed = None if self._history.run.name else ""
        self._page._show(self._dialog)

    def _dialog(self) -> Content:
        say, name = self._say, self._history.run.name
        if self._typed is not None:
            label, change = say("hand_in.name"), partial(setattr, self, "_typed")
            box = Field("name", label, change, self._typed, "", line.LONGEST_NAME, "hand-in")
            go = hand_in_button(say, self._signed_as_typed, partial(setattr, self, "_typed", None))
            ways = Group("close", (replace(go, primary=True),))
            return say("action.hand_in"), [Group("own-name", (box,), label), ways]
        save = action(say, "save-hand-in", self._save)
        rename = action(say, "other-name", partial(setattr, self, "_typed", name))
        count = len(self._attempts()) + len(list(self._replies()))
        groups = hand_in_groups(say, name, self._line(), count, save)
        games = [Group("games", lines=(say("hand_in.game_in_file"),))] * bool(self._games())
        return say("action.hand_in"), [*games, *groups, Group("close", (rename,))]

    def _signed_as_typed(self) -> str:
        if not (name := " ".join((self._typed or "").split())):
            raise Refused("blank_name")
        self._history.run.name = name
        return signed(name, self._line())

    def _line(self) -> str:
        """Empty if there is too much for one."""
        run = self._history.run
        work = LessonWork(
            self._page._title()[:LONGEST_TEXT], run.time * 1000, list(self._replies())
        )
        return line.write(HandIn(Child(run.seed, run.name, self._attempts()), work))

    def _save(self) -> None:
        run, title = self._history.run, self._page._title()
        written = (each for each in self._replies() if isinstance(each.given, str))
        answers = [WrittenAnswer(title, each.question, str(each.given)) for each in written]
        text = written_work.write([run.name], answers, self._games(), run.seed, self._line())
        self._page.download(f"{run.name} {title[:40]}.chalkdeck.json", text)

    def _parts(self) -> list[Part]:
        return list(dict.fromkeys(part for each in self._history.screens for part in each.parts))

    def _attempts(self) -> list[Attempt]:
        marked = (a for part in self._parts() if isinstance(part, Exercise) for a in part.marked())
        return [Attempt(each.problem, each.answer, each.hints) for each in marked if each.answer]

    def _games(self) -> list[GameController]:
        return [game for part in self._parts() for game in part.games_to_hand_in()]

    def _replies(self) -> Iterator[Reply]:
        say, english, keys = self._say, catalogue("en"), list[str]()
        for each in (part for part in self._parts() if isinstance(part, Question)):
            known_by = [english.text(words) for words in (each.question, *each.choices)]
            keys.append(repr([english.text(self._outline().title), known_by, each.right]))
            key = hashlib.sha256(f"{keys[-1]} {keys.count(keys[-1])}".encode()).hexdigest()[:6]
            if each.written.strip():
                yield Reply("", say.text(each.question)[:LONGEST_TEXT], [], None, each.written)
            elif each.chosen is not None:
                question = abridged(say.text(each.question), QUESTION_BYTES)
                choices = [abridged(say.text(choice), CHOICE_BYTES) for choice in each.choices]
                yield Reply(key, question, choices, each.right, each.chosen)
