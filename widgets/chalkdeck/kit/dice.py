"""Dice that have been rolled."""

from collections.abc import Iterable
from typing import Any

import traitlets as t

from chalkdeck.drawing.dice import dice
from chalkdeck.drawing.svg import to_svg
from chalkdeck.drawing.tracks import COLOURS
from chalkdeck.kit.base.widget import KitWidget


class Dice(KitWidget, part="dice"):
    """Rolls as a sum, or against the faces that succeed.

    >>> dice = Dice([5], succeeds=[3, 4, 5, 6])
    """

    rolls = t.List(t.Int(min=1), maxlen=6, help="What each die shows.")
    succeeds = t.List(t.Int(min=1), help="The faces that succeed. With none, the rolls are a sum.")
    faces = t.Int(6, min=2, max=12, help="How many faces a die has.")
    colour = t.Enum(tuple(COLOURS), "green", help='"green", "blue", "red" or "yellow".')
    _svg = t.Unicode().tag(sync=True)

    def __init__(self, rolls: Iterable[int] = (), **traits: Any) -> None:
        super().__init__(rolls=list(rolls), **traits)
        self._draw()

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
