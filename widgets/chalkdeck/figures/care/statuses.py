"""How each of the four statuses looks. Each has a symbol, so colour never works alone."""

from chalkdeck.care.cards import STATUSES, Status
from chalkdeck.figures.shapes import Tone
from chalkdeck.figures.tracks import COLOURS, Track
from chalkdeck.text.catalogue import Catalogue

SYMBOLS = dict(zip(STATUSES, ("✚", "⌂", "♥\N{VARIATION SELECTOR-15}", "★"), strict=True))
_COLOUR = dict(zip(STATUSES, COLOURS, strict=True))


def tones(status: Status) -> tuple[Tone, Tone]:
    return COLOURS[_COLOUR[status]]


def track(say: Catalogue, status: Status, value: int, before: int, top: int) -> Track:
    return Track(
        say(f"status.{status}"), value, top, value - before, SYMBOLS[status], _COLOUR[status]
    )
