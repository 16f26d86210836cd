"""Status tracks: a row of cells for each marker."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import singledispatch
from typing import Literal

from chalkdeck.drawing.shapes import Box, Label, Shape, Tone

WIDTH, ROW = 660, 60
MOST_CELLS, HIGHEST_TOP = 20, 9999

COLOURS = {
    "green": (Tone.GREEN, Tone.PALE_GREEN),
    "blue": (Tone.BLUE, Tone.PALE_BLUE),
    "red": (Tone.RED, Tone.PALE_RED),
    "yellow": (Tone.OCHRE, Tone.PALE_OCHRE),
}
"""Each colour, strong and pale."""


@dataclass(frozen=True)
class Track:
    """One marker, from 0 to `top`. Raises `ValueError` for values that cannot be drawn."""

    name: str
    value: int
    top: int = 10
    change: int = 0
    """The last change, already counted in `value`."""
    symbol: str = ""
    colour: str | None = None
    """"green", "blue", "red" or "yellow"; by default they take turns."""
    danger: Literal["low", "high"] | None = "low"

    def __post_init__(self) -> None:
        if not 1 <= self.top <= HIGHEST_TOP:
            raise ValueError(f"{self.name}: top must be from 1 to {HIGHEST_TOP}")
        if any(n not in range(self.top + 1) for n in (self.value, self.value - self.change)):
            raise ValueError(f"{self.name}: the value must stay from 0 to {self.top}")
        if self.colour not in (None, *COLOURS) or self.danger not in ("low", "high", None):
            raise ValueError(f"{self.name}: unknown colour or danger end")

    @property
    def danger_cell(self) -> int | None:
        return {"low": 0, "high": self.top, None: None}[self.danger]

    def tones(self, row: int) -> tuple[Tone, Tone]:
        return COLOURS[self.colour or list(COLOURS)[row % len(COLOURS)]]


@singledispatch
def tracks_of(subject: object, top: int) -> list[Track]:
    """A game registers here whatever it has that stands on tracks."""
    raise TypeError(f"{type(subject).__name__} has no tracks")


def track_rows(tracks: Sequence[Track], width: int = WIDTH, y: float = 0) -> Iterator[Shape]:
    for row, track in enumerate(tracks):
        if track.top <= MOST_CELLS:
            yield from _cells(track, row, width / (track.top + 1), y + row * ROW + 4)
        else:
            yield from _bar(track, row, width, y + row * ROW + 4)


def _bar(track: Track, row: int, width: float, y: float) -> Iterator[Shape]:
    """A track too long for cells."""
    (strong, pale), marker, height = track.tones(row), 84, ROW - 8

    def x(value: int) -> float:
        return 3 + (width - marker - 6) * value / track.top

    yield Box(3, y, width - 6, height, Tone.SAND, radius=9)
    yield Box(3, y, x(track.value) + marker / 2, height, pale, radius=9)
    if track.danger:
        yield Box(
            3 if track.danger == "low" else width - 17, y, 14, height, Tone.BLUSH, Tone.RED, 7
        )
    if track.change:
        yield Box(x(track.value - track.change), y, marker, height, None, strong, radius=9)
    yield Box(x(track.value), y, marker, height, strong, radius=9, key=f"marker-{row}")
    middle = x(track.value) + marker / 2, y + height / 2
    yield Label(*middle, str(track.value), 30, Tone.PAPER, key=f"value-{row}")


def _cells(track: Track, row: int, pitch: float, y: float) -> Iterator[Shape]:
    strong, pale = track.tones(row)
    size = (pitch - 6, ROW - 8)

    def numeral(cell: int, tone: Tone, key: str = "") -> Label:
        return Label(
            (cell + 0.5) * pitch, y + size[1] / 2, str(cell), min(30, pitch * 0.6), tone, key=key
        )

    for cell in range(track.top + 1):
        dangerous = cell == track.danger_cell
        fill = Tone.BLUSH if dangerous else pale if cell < track.value else Tone.SAND
        yield Box(cell * pitch + 3, y, *size, fill, Tone.RED if dangerous else None, radius=9)
        if dangerous and cell != track.value:
            yield numeral(cell, Tone.RED)
    if track.change:
        before = track.value - track.change
        yield Box(before * pitch + 3, y, *size, None, strong, radius=9)
        if before != track.danger_cell:
            yield numeral(before, Tone.SOFT)
    yield Box(track.value * pitch + 3, y, *size, strong, radius=9, key=f"marker-{row}")
    yield numeral(track.value, Tone.PAPER, key=f"value-{row}")
