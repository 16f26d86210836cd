"""A written method (直式) in a place-value grid, as far as it has been written."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from chalkdeck.core.number_cards import Operator
from chalkdeck.drawing.shapes import Box, Label, Shape, Strokes, Tone, text_width
from chalkdeck.sums.layout import Ink, Layout, Square
from chalkdeck.sums.methods.writing import END
from chalkdeck.sums.pictures.number_line import OPERATOR_TONES
from chalkdeck.text.catalogue import Catalogue

_MARGIN, _HEADING, _CARRY_ROW, _TALLEST_ROW, _ROOM = 8, 34, 33, 64, 340


@dataclass(frozen=True)
class ColumnGrid:
    layout: Layout
    left: float = 0
    beside: Layout | None = None
    """Another working, whose rows this one's keep level with."""

    @cached_property
    def _rows(self) -> range:
        own, other = self.layout.rows, (self.beside or self.layout).rows
        return range(min(own.start, other.start), max(own.stop, other.stop))

    @cached_property
    def _row_height(self) -> float:
        rows = self._rows
        return min(_TALLEST_ROW, (_ROOM - _HEADING + _CARRY_ROW * rows.start) // rows.stop)

    @cached_property
    def _pitch(self) -> float:
        return max(44, round(self._row_height * (1.15 if self.layout.columns <= 3 else 0.9)))

    @cached_property
    def right(self) -> float:
        return self.left + 2 * _MARGIN + self.layout.columns * self._pitch

    @cached_property
    def height(self) -> int:
        return max(280, round(self.y(self._rows[-1]) + self._row_height / 2 + 6))

    def x(self, place: float) -> float:
        return self.right - _MARGIN - (place + 0.5) * self._pitch

    def y(self, row: float) -> float:
        top = _HEADING - _CARRY_ROW * self._rows.start
        return top + (row + 0.5) * (_CARRY_ROW if row < 0 else self._row_height)

    def shapes(self, say: Catalogue, turn: int = END, focus: int | None = None) -> Iterator[Shape]:
        layout, pitch, bottom = self.layout, self._pitch, self.height - 4
        if focus is not None:
            yield Box(self.x(focus + 0.5), 2, pitch, bottom - 2, Tone.GLOW, radius=10, key="focus")
        if layout.places > 1:
            lines = (
                (self.x(at - 0.5), 6, self.x(at - 0.5), bottom) for at in range(1, layout.places)
            )
            yield Strokes(0, 0, tuple(lines), Tone.FAINT, 1.5, key="grid")
        yield from self._headings(say)
        if layout.operator is Operator.DIVIDE:
            yield self._bracket()
        for rule in (rule for rule in layout.rules if rule.turn <= turn):
            line = (0, 0, (rule.highest - rule.lowest + 1) * pitch, 0)
            x, y = self.x(rule.highest + 0.5), self.y(rule.row + 0.5)
            yield Strokes(x, y, (line,), width=self._row_height / 16, key=f"rule-{rule.row}")
        for square in (square for square in layout.squares if square.turn <= turn):
            yield from self._square(square, turn)

    def _square(self, square: Square, turn: int) -> Iterator[Shape]:
        accent = OPERATOR_TONES[self.layout.operator]
        x, y = self.x(square.place), self.y(square.row)
        small = square.ink is Ink.CARRY
        size = 29 if small else round(self._row_height * 0.86)
        size = min(size, int((self._pitch - 6) / text_width(square.text, 1)))
        tone = accent if small or not square.text.isdigit() else Tone.INK
        key = f"{square.ink}-{square.row}-{square.place}"
        yield Label(x, y, square.text, size, tone, key=key)
        if square.struck is not None and square.struck <= turn:
            across, down = text_width(square.text, size) / 2 + 4, size / 3
            line = (-across, down, across, -down)
            yield Strokes(x, y, (line,), accent, 3 if small else 5, key=f"strike-{key}")

    def _headings(self, say: Catalogue) -> Iterator[Shape]:
        places = range(self.layout.places)
        for form in ("column", "short"):
            names = [say(f"place.{min(place, 6)}.{form}") for place in places]
            size = min(22, int((self._pitch - 4) / max(text_width(name, 1) for name in names)))
            if size >= 17:
                break
        for place, name in zip(places, names, strict=True):
            yield Label(self.x(place), 18, name, size, Tone.SOFT, key=f"heading-{place}")

    def _bracket(self) -> Shape:
        """The curved stroke between the divisor and the number that is divided."""
        height = self._row_height
        bulges = (0, 4, 6, 6, 4, 0, -4)
        points = [(bulge, height * at / 6.4) for at, bulge in enumerate(bulges)]
        lines = tuple((*points[at], *points[at + 1]) for at in range(6))
        x = self.x(self.layout.places - 0.5)
        return Strokes(x, self.y(0.5), lines, width=height / 16, key="bracket")
