"""The face of a card that has words on it."""

from dataclasses import dataclass

from chalkdeck.drawing.shapes import Tone


@dataclass(frozen=True)
class Mark:
    """A symbol or a few words in a colour."""

    text: str
    name: str = ""
    """What a screen reader says for a symbol."""
    colour: str = Tone.INK


@dataclass(frozen=True)
class Face:
    title: str
    key: str = ""
    """Says which card it is, in any language."""
    note: str = ""
    cost: str = ""
    marks: tuple[Mark, ...] = ()
    badge: str = ""


def signed(change: int) -> str:
    return f"{change:+}".replace("-", "−") if change else ""
