"""The face of a card that has words on it."""

from dataclasses import dataclass
from functools import singledispatch

from chalkdeck.drawing.shapes import Tone
from chalkdeck.text.catalogue import Catalogue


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


@singledispatch
def face_of(card: object, say: Catalogue, case: object = None) -> Face | None:
    """A game registers its own kinds of card here, and a hand can then show them."""
    return card if isinstance(card, Face) else None


def signed(change: int) -> str:
    return f"{change:+}".replace("-", "−") if change else ""
