"""A sentence with its picture."""

from dataclasses import dataclass

from chalkdeck.drawing.shapes import Figure


@dataclass(frozen=True)
class Slide:
    """One step: what is said, the picture beside it, and what it is about."""

    sentence: str
    figure: Figure | None = None
    heading: str = ""
