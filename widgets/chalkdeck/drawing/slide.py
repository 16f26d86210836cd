"""A sentence with its picture."""

from collections.abc import Callable
from dataclasses import dataclass, field

from chalkdeck.drawing.shapes import Figure


@dataclass(frozen=True)
class Slide:
    """One step: what is said, the picture beside it, and what it is about."""

    sentence: str
    figure: Figure | None = None
    heading: str = ""
    _in_language: "Callable[[str], Slide] | None" = field(default=None, compare=False, repr=False)
