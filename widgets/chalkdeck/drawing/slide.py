"""A sentence with its picture."""

from collections.abc import Callable
from dataclasses import dataclass, field

from chalkdeck.drawing.shapes import Figure


class _Picture:
    """Given as a function, it is drawn when first looked at: most steps of a move never are."""

    def __get__(self, slide: "Slide | None", _: object = None) -> Figure | None:
        held = vars(slide) if slide else {}
        if callable(held.get("figure")):
            held["figure"] = held["figure"]()
        return held.get("figure")

    def __set__(self, slide: "Slide", figure: Figure | Callable[[], Figure] | None) -> None:
        vars(slide)["figure"] = figure


@dataclass(frozen=True)
class Slide:
    """One step: what is said, the picture beside it, and what it is about."""

    sentence: str
    figure: _Picture = _Picture()
    heading: str = ""
    _in_language: "Callable[[str], Slide] | None" = field(default=None, compare=False, repr=False)
