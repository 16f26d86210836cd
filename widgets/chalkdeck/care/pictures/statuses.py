"""How each of the four statuses looks. Each has a symbol, so colour never works alone."""

from collections.abc import Sequence
from dataclasses import replace

from chalkdeck.care.rules.cards import STATUSES, Status
from chalkdeck.drawing.shapes import Tone
from chalkdeck.drawing.tracks import COLOURS, Track
from chalkdeck.text.catalogue import Catalogue, catalogue, translated
from chalkdeck.text.languages import DEFAULT

SYMBOLS = dict(zip(STATUSES, ("✚", "⌂", "♥\N{VARIATION SELECTOR-15}", "★"), strict=True))
_COLOUR = dict(zip(STATUSES, COLOURS, strict=True))


def tones(status: Status) -> tuple[Tone, Tone]:
    return COLOURS[_COLOUR[status]]


def label(say: Catalogue, status: Status) -> str:
    return f"{SYMBOLS[status]} {say(f'status.{status}')}"


def track(say: Catalogue, status: Status, value: int, before: int, top: int) -> Track:
    return Track(
        say(f"status.{status}"), value, top, value - before, SYMBOLS[status], _COLOUR[status]
    )


def tracks(values: Sequence[int], before: Sequence[int], top: int) -> list[Track]:
    """All four, named in every language."""
    markers = zip(STATUSES, values, before, strict=True)
    return [
        replace(track(catalogue(DEFAULT), *each, top), name=translated(f"status.{each[0]}"))
        for each in markers
    ]
