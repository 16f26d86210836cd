"""A question whose answer waits to be revealed."""

from collections.abc import Iterable
from functools import partial
from string import ascii_uppercase
from typing import Any

import ipywidgets
import traitlets as t

from chalkdeck.kit.base.outbox import BatchedBox
from chalkdeck.kit.choices import Choices
from chalkdeck.kit.controls import Button, Group
from chalkdeck.kit.keypad import Keypad
from chalkdeck.kit.note import Note
from chalkdeck.kit.writing_box import writing_box
from chalkdeck.lesson.parts.part import Asking, Part
from chalkdeck.practice.problems import HIGHEST_KEYED
from chalkdeck.practice.questions import LONGEST_WRITING, OpenQuestion, Poll
from chalkdeck.text.languages import DEFAULT

MOST_CHOICES = 6


class Question(Part, layout="question"):
    """Something to predict or discuss. `right` is one of the `choices`, if any of them is.

    With `number`, or a whole number as `right` and no choices, the answer is keyed instead.
    With `text`, it is written in the pupil's own words, and `answer` may give a model.

    >>> question = Question("Does +8 fit on 43?", ["Yes", "No"], right="No", answer="43 + 8 = 51")
    """

    def __init__(
        self,
        question: str,
        choices: Iterable[object] = (),
        *,
        right: Any = None,
        answer: str = "",
        reveals: ipywidgets.DOMWidget | None = None,
        number: bool = False,
        text: bool = False,
        language: str = DEFAULT,
    ) -> None:
        if isinstance(choices, str):
            raise TypeError('choices are a list, as in ["Yes", "No"]')
        if not isinstance(reveals, ipywidgets.DOMWidget | None):
            raise TypeError("reveals= takes a widget; for words, use answer=")
        self.question, self.choices, self.answer = question, list(choices), answer
        if len(self.choices) > MOST_CHOICES:
            raise ValueError(f"a question has at most {MOST_CHOICES} choices")
        if text and (self.choices or number or right is not None):
            raise ValueError("a written answer has no choices, number or right; use answer=")
        keyed = number or (type(right) is int and not self.choices)
        if keyed and (self.choices or not (right is None or right in range(HIGHEST_KEYED + 1))):
            raise ValueError(f"a keyed answer has no choices, and is from 0 to {HIGHEST_KEYED:,}")
        if not keyed and right is not None and right not in self.choices:
            raise ValueError(f"right={right!r} is not one of the choices")
        self.right = right if keyed or right is None else self.choices.index(right)
        self._keypad = Keypad(highest=HIGHEST_KEYED, _tells_typing=True) if keyed else None
        self.chosen: int | None = None
        """The place of the choice, or the number that was keyed."""
        self.text, self.written = text, ""
        self.revealed = False
        self._asked, self._options, self._told, self._bar = Note(), Choices(), Note(), Choices()
        self._hidden = BatchedBox()
        self.held = (reveals,) if reveals else ()
        areas: dict[str, ipywidgets.DOMWidget] = {"asked": self._asked, "options": self._options}
        if self._keypad:
            areas["keyed"] = self._keypad
            self._keypad.on_submit(partial(self._set, "chosen"))
        super().__init__(language, **areas, told=self._told, revealed=self._hidden, bar=self._bar)

    def for_the_plan(self) -> list[str]:
        say = self.say
        options = "  ".join(
            f"({a}) {say.text(b)}" for a, b in zip(ascii_uppercase, self.choices, strict=False)
        )
        answer = say.paragraph(*self._answers())
        return [say.paragraph(say.text(self.question), options), *[f"→ {answer}"] * bool(answer)]

    def asking(self) -> Asking | None:
        if self.text:
            return Asking(OpenQuestion(self.question), self.revealed)
        return Asking(self._poll(), self.revealed) if self.choices or self._keypad else None

    def _poll(self) -> Poll:
        choices = tuple(each if isinstance(each, str) else str(each) for each in self.choices)
        return Poll(self.question, choices, self.right)

    def _answers(self) -> list[str]:
        letter = ""
        if self.right is not None:
            letter = str(self.right) if self._keypad else f"({ascii_uppercase[self.right]})"
        return [letter, self.say.text(self.answer)]

    def _set(self, name: str, value: object) -> None:
        if self._keypad and self._keypad._typed is not None:  # keyed, and not entered
            self.chosen, self._keypad._typed = self._keypad._typed, None
        setattr(self, name, value)
        self._draw()

    @t.observe("_with_devices")
    def _draw(self, _: object = None) -> None:
        say, shown = self.say, self.revealed
        options = (
            Button(
                f"choice-{at}" + "-right" * (shown and at == self.right),
                say.text(choice),
                None if shown else partial(self._set, "chosen", at),
                icon="check" if shown and at == self.right else "",
                detail=ascii_uppercase[at],
                chosen=at == self.chosen,
            )
            for at, choice in enumerate(self.choices)
        )
        self._asked.title = self.question
        group = Group("choices", tuple(options))
        if self.text:
            write, prompt = partial(self._set, "written"), say("writing.answer")
            group = writing_box(say, "answer", prompt, self.written, write, LONGEST_WRITING)
        typed_here = bool(self.written) or not self._with_devices
        self._options.update(
            groups=[group], visible=bool(self.choices) or (self.text and typed_here)
        )
        keyed = self._poll().about_number(say, self.chosen, shown) if self._keypad else []
        lines = [*keyed, *say.text(self.answer).splitlines() * shown]
        self._told.update(visible=bool(lines), lines=lines, tone="good" if shown else "plain")
        if self._keypad:
            self._keypad.update(visible=typed_here and not shown, enabled=not shown)
        self._hidden.children = self.held if shown else ()
        self._draw_bar()

    def _draw_bar(self) -> None:
        """With nothing of its own to reveal, it still has to close a class's answers."""
        shown, holds = self.revealed, bool(self.answer or self.held) or self.right is not None
        name, press = "hide" if shown else "reveal", partial(self._set, "revealed", not shown)
        closing = "show_chart" if not self.text else "take_answers" if shown else "stop_answers"
        label = self.say(f"action.{name if holds else closing}")
        flip = Button(name, label, press, "eye", primary=not shown and (holds or not self.text))
        asked = self._with_devices and (self.text or bool(self.asking() and not shown))
        self._bar.update(groups=[Group("answer", (flip,))], visible=holds or asked)
