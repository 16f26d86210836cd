"""The few shapes that every picture is made of."""

from dataclasses import KW_ONLY, dataclass
from enum import StrEnum

FONT = "Arial, 'Liberation Sans', Helvetica"
"""Comes before any CJK font, which would draw × and ÷ full width."""


class Tone(StrEnum):
    INK = "#1e2a30"
    SOFT = "#56666e"
    FAINT = "#cfc6b0"
    PAPER = "#ffffff"
    WASH = "#f7f2e8"
    GLOW = "#ffefb8"
    GREEN = "#00704f"
    ORANGE = "#b34700"
    BLUE = "#0062a3"
    PURPLE = "#8e3f78"
    AMBER = "#e69f00"
    RED = "#b3261e"
    BLUSH = "#f4d9d0"
    SAND = "#f1eadb"
    OCHRE = "#8f6400"
    PALE_GREEN = "#bcd9cf"
    PALE_BLUE = "#b9d3e6"
    PALE_RED = "#efc6c4"
    PALE_OCHRE = "#e6d8b4"
    LIGHT_SKIN = "#f5d5b8"
    TAN_SKIN = "#e0ac82"
    BROWN_SKIN = "#b57a50"
    CHESTNUT = "#5e3d28"
    GREY = "#8d9397"
    SILVER = "#cdd1d4"


@dataclass(frozen=True, slots=True)
class Placed:
    """Anything with a place. A shape that keeps its `key` between steps glides to its new one."""

    x: float
    y: float
    _: KW_ONLY
    key: str = ""


@dataclass(frozen=True, slots=True)
class Box(Placed):
    """A rectangle, placed by its top left corner."""

    width: float
    height: float
    fill: Tone | None = None
    outline: Tone | None = None
    radius: float = 0
    dashed: bool = False


@dataclass(frozen=True, slots=True)
class Dot(Placed):
    radius: float
    fill: Tone
    outline: Tone | None = None


@dataclass(frozen=True, slots=True)
class Strokes(Placed):
    """Straight lines, each (x1, y1, x2, y2) from the shape's own place."""

    lines: tuple[tuple[float, float, float, float], ...]
    tone: Tone = Tone.INK
    width: float = 3


@dataclass(frozen=True, slots=True)
class Hop(Placed):
    """A jump that rises `height` and lands `span` to the right, or to the left if negative."""

    span: float
    height: float
    tone: Tone


@dataclass(frozen=True, slots=True)
class Label(Placed):
    """Text, placed by its centre."""

    text: str
    size: float
    tone: Tone = Tone.INK
    bold: bool = True


Shape = Box | Dot | Strokes | Hop | Label

OUTLINE_WIDTH = 2.5
HOP_WIDTH = 4


@dataclass(frozen=True, slots=True)
class Figure:
    """Shapes from back to front, and the same in words for those who cannot see them."""

    shapes: tuple[Shape, ...]
    description: str
    width: int = 600
    height: int = 280
    fold: int = 0
    """Where a wide one may be cut in two, for a phone to show one half over the other."""


def text_width(text: str, size: float) -> float:
    """About how wide a label is: digits and Latin letters are narrow, and the rest square."""
    narrow = (0.28 if char == " " else 0.58 for char in text if char < "⌀")
    return size * (sum(narrow) + sum(char >= "⌀" for char in text))
