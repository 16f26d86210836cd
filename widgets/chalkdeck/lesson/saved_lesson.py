"""How far a lesson has come: the screen on show, and every tap, to be made again."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from chalkdeck.core import stored

FORMAT = 1
MOST_TAPS = 5000


class KeptTap(NamedTuple):
    screen: int
    widget: int
    intent: str
    value: Any


@dataclass
class SavedLesson:
    seed: int
    screens: list[str] = field(default_factory=list)
    """A fingerprint of each screen's widgets. Taps on a screen that has changed are left out."""
    taps: list[KeptTap] = field(default_factory=list)
    at: int = 0
    alone: bool = False
    readings: bool = False


def write(saved: SavedLesson) -> str:
    return stored.write("lesson", FORMAT, vars(saved) | {"taps": saved.taps[:MOST_TAPS]})


def read(text: str) -> SavedLesson:
    """Raises `Refused` if any part is unsound."""
    return stored.read(text, "lesson", FORMAT, _open)


def _open(table: Any) -> SavedLesson:
    saved = stored.checked(SavedLesson, table)
    del saved.taps[MOST_TAPS:]
    if min(saved.at, 0, *(place for tap in saved.taps for place in tap[:2])) < 0:
        raise ValueError("no such screen")
    return saved
