"""A question whose answer waits to be revealed."""

from collections.abc import Iterable
from functools import partial
from string import ascii_uppercase

import ipywidgets

from chalkdeck.kit.base.outbox import BatchedBox
from chalkdeck.kit.choices import Choices
from chalkdeck.kit.controls import Button, Group, action
from chalkdeck.kit.note import Note
from chalkdeck.lesson.parts.part import Part
from chalkdeck.practice.problems import Asked, Poll
from chalkdeck.text.languages import DEFAULT

MOST_CHOICES = 6


class Question(Part, layout="question"):
    """Something to predict or discuss. `right` is one of the `choices`, if any of them is.

    >>> question = Question("Does +8 fit on 43?", ["Yes", "No"], right="No", answer="43 + 8 = 51")
    """

    def __init__(
        self,
        question: str,
        choices: Iterable[object] = (),
        *,
        right: object = None,
        answer: str = "",
        reveals: ipywidgets.DOMWidget | None = None,
        language: str = DEFAULT,
    ) -> None:
        if isinstance(choices, str):
            raise TypeError('choices are a list, as in ["Yes", "No"]')
        if not isinstance(reveals, ipywidgets.DOMWidget | None):
            raise TypeError("reveals= takes a widget; for words, use answer=")
        self.question, self.choices, self.answer = question, list(choices), answer
        if len(self.choices) > MOST_CHOICES:
            raise ValueError(f"a question has at most {MOST_CHOICES} choices")
        if right is not None and right not in self.choices:
            raise ValueError(f"right={right!r} is not one of the choices")
        self.right = None if right is None else self.choices.index(right)
        self.chosen: int | None = None
        self.revealed = False
        self._asked, self._options, self._told, self._bar = Note(), Choices(), Note(), Choices()
        self._hidden = BatchedBox()
        self.held = (reveals,) if reveals else ()
        areas = {"asked": self._asked, "options": self._options, "told": self._told}
        super().__init__(language, **areas, revealed=self._hidden, bar=self._bar)

    def for_the_plan(self) -> list[str]:
        say = self.say
        options = "  ".join(
            f"({a}) {say.text(b)}" for a, b in zip(ascii_uppercase, self.choices, strict=False)
        )
        return [
            say.paragraph(say.text(self.question), options),
            f"→ {say.paragraph(*self._answers())}",
        ]

    def asking(self) -> tuple[Asked, bool] | None:
        choices = tuple(each if isinstance(each, str) else str(each) for each in self.choices)
        return (Poll(self.question, choices, self.right), self.revealed) if choices else None

    def _answers(self) -> list[str]:
        letter = "" if self.right is None else f"({ascii_uppercase[self.right]})"
        return [letter, self.say.text(self.answer)]

    def _set(self, name: str, value: object) -> None:
        setattr(self, name, value)
        self._draw()

    def _draw(self) -> None:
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
        self._options.update(groups=[Group("choices", tuple(options))], visible=bool(self.choices))
        lines = say.text(self.answer).splitlines() if shown else []
        self._told.update(visible=bool(lines), lines=lines, tone="good")
        self._hidden.children = self.held if shown else ()
        name = "hide" if shown else "reveal"
        flip = action(
            say, name, partial(self._set, "revealed", not shown), "eye", primary=not shown
        )
        self._bar.update(
            groups=[Group("answer", (flip,))],
            visible=bool(self.answer or self.held) or self.right is not None,
        )
