"""The budget and the need level."""

from typing import Any

import traitlets as t

from chalkdeck.kit.base.still import Grid, Piece
from chalkdeck.kit.base.widget import KitWidget


class Budget(KitWidget, part="budget"):
    """A bar of what is left.

    >>> budget = Budget(52, start=80, change=-3, level=5)
    """

    value = t.Int(60, min=0, help="What is left.").tag(sync=True)
    start = t.Int(60, min=1, help="What fills the bar; a larger value stretches it.").tag(sync=True)
    change = t.Int(0, help="The last change, already counted in `value`.").tag(sync=True)
    level = t.Int(None, allow_none=True, min=2, max=8, help="The need level, if shown.").tag(
        sync=True
    )

    def __init__(self, value: int = 60, **traits: Any) -> None:
        super().__init__(value=value, **traits)

    def _still(self) -> list[Piece]:
        level = [(self._words["level"], self.level)] * bool(self.level)
        return [Grid([(self._words["title"], self.value), *level])]
