"""Dice, to show or to roll."""

import random
from collections.abc import Callable, Iterable
from typing import Any

import traitlets as t

from chalkdeck.drawing.dice import dice
from chalkdeck.drawing.svg import to_svg
from chalkdeck.drawing.tracks import COLOURS
from chalkdeck.kit.base.still import Html, Piece
from chalkdeck.kit.base.widget import KitWidget


class Dice(KitWidget, part="dice"):
    """Rolls as a sum, or against the faces that succeed.

    >>> dice = Dice([5], succeeds=[3, 4, 5, 6])
    """

    rolls = t.List(t.Int(min=1), maxlen=6, help="What each die shows.")
    succeeds = t.List(t.Int(min=1), help="The faces that succeed. With none, the rolls are a sum.")
    faces = t.Int(6, min=2, max=12, help="How many faces a die has.")
    colour = t.Enum(tuple(COLOURS), "green", help='"green", "blue", "red" or "yellow".')
    enabled = t.Bool(False, help="Whether a tap rolls them.").tag(sync=True)
    _svg = t.Unicode().tag(sync=True)

    def __init__(self, rolls: Iterable[int] = (), **traits: Any) -> None:
        super().__init__(rolls=list(rolls), **traits)
        self._draw()

    def roll(self, count: int | None = None) -> list[int]:
        """Roll `count` dice, or as many as are on show. A lesson's reload rolls the same again."""
        count = max(len(self.rolls), 1) if count is None else count
        self.rolls = [random.randint(1, self.faces) for _ in range(count)]
        self._tell("roll", list(self.rolls))
        return list(self.rolls)

    def on_roll(self, callback: Callable[[list[int]], object], remove: bool = False) -> None:
        """Call `callback(rolls)` after each roll."""
        self._listen("roll", callback, remove)

    def _handle(self, intent: str, value: Any) -> None:
        if intent == "roll" and self.enabled:
            self.roll()

    @t.validate("rolls", "succeeds")
    def _on_the_die(self, proposal: t.Bunch) -> list[int]:
        if max(proposal.value, default=0) > self.faces:
            raise t.TraitError(f"a die with {self.faces} faces has no {max(proposal.value)}")
        return list(proposal.value)

    @t.observe("rolls", "succeeds", "faces", "colour", "language")
    def _draw(self, _: object = None) -> None:
        self._svg = to_svg(
            dice(self.say, self.rolls, COLOURS[self.colour], self.succeeds, self.faces)
        )

    def _still(self) -> list[Piece]:
        return [Html(f'<div style="max-width:20em">{self._svg}</div>')]
