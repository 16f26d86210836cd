"""The number line, with its limits and a jump."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from chalkdeck.core.number_cards import Operator
from chalkdeck.drawing.shapes import Box, Dot, Hop, Label, Shape, Strokes, Tone, text_width

OPERATOR_TONES = {
    Operator.ADD.value: Tone.GREEN,
    Operator.SUBTRACT.value: Tone.ORANGE,
    Operator.MULTIPLY.value: Tone.BLUE,
    Operator.DIVIDE.value: Tone.PURPLE,
}
MARGIN = 44
LABEL_ROOM = 56


@dataclass(frozen=True)
class NumberLine:
    """A stretch of the line, drawn across `width` at the height `y`."""

    low: int
    high: int
    width: int
    y: int

    def x(self, number: float) -> float:
        share = (number - self.low) / (self.high - self.low)
        return round(MARGIN + share * (self.width - 2 * MARGIN), 1)

    def axis(self) -> tuple[Shape, ...]:
        return _axis_of(self)

    @property
    def unit(self) -> int:
        """What the smallest tick is worth."""
        return next(unit for unit in (1, 10, 100, 1000) if self.high - self.low <= 130 * unit)

    def _axis(self) -> Iterator[Shape]:
        unit = self.unit
        numbers = range(self.low, self.high + 1, unit)
        short_line = len(numbers) <= 61
        minor = [n for n in numbers if n % (10 * unit) and (short_line or n % (5 * unit) == 0)]
        tens = [n for n in numbers if n % (10 * unit) == 0]
        yield self._ticks(minor, lambda n: 8 if n % (5 * unit) == 0 else 5, width=1.5)
        yield self._ticks(tens, lambda _: 13, width=2.5)
        yield Strokes(0, self.y, ((self.x(self.low), 0, self.x(self.high), 0),), Tone.SOFT)
        room = max(48, text_width(str(tens[-1] if tens else 0), 24) + 6)
        yield from map(self.numeral, tens[:: 2 if self.x(10 * unit) - self.x(0) < room else 1])

    def numeral(self, number: int) -> Shape:
        return Label(self.x(number), self.y + 33, str(number), 24, Tone.SOFT, bold=False)

    def beyond_ceiling(self, ceiling: int) -> Iterator[Shape]:
        edge = self.x(ceiling + 0.5)
        yield self._out_of_bounds(edge, self.width - 4, "ceiling")
        yield Strokes(edge, self.y, ((0, -30, 0, 16),), Tone.RED, key="ceiling-edge")

    def below_floor(self, floor: int) -> Iterator[Shape]:
        edge = self.x(floor - 0.5)
        yield self._out_of_bounds(4, edge, "floor")
        yield Strokes(edge, self.y, ((0, -30, 0, 16),), Tone.RED, key="floor-edge")

    def jump(self, stops: Sequence[int], label: str, height: float) -> Iterator[Shape]:
        """Hops from stop to stop. Where there are two, each is labelled with its own size."""
        hops = list(pairwise(stops))
        tone = OPERATOR_TONES.get(label[:1], Tone.INK)
        middles = [self.x((start + end) / 2) for start, end in hops]
        if len(hops) == 2 and abs(gap := middles[1] - middles[0]) < LABEL_ROOM:
            centre, half = sum(middles) / 2, LABEL_ROOM / 2 * (1 if gap > 0 else -1)
            middles = [centre - half, centre + half]
        for (start, end), middle in zip(hops, middles, strict=True):
            span = self.x(end) - self.x(start)
            yield Hop(self.x(start), self.y, span, height, tone, key=f"hop-{start}-{end}")
            text = label if len(hops) == 1 else f"{label[0]}{abs(end - start)}"
            yield Label(middle, self.y - height - 20, text, 28, tone)
        yield Dot(self.x(stops[0]), self.y, 8, Tone.PAPER, Tone.INK, key="start")

    def marker(self, number: int, tone: Tone = Tone.INK) -> Shape:
        return Dot(self.x(number), self.y, 11, tone, key="marker")

    def _ticks(self, numbers: list[int], reach: Callable[[int], int], width: float) -> Shape:
        lines = tuple((self.x(n), -reach(n), self.x(n), reach(n)) for n in numbers)
        return Strokes(0, self.y, lines, Tone.SOFT, width)

    def _out_of_bounds(self, left: float, right: float, key: str) -> Shape:
        return Box(left, self.y - 30, right - left, 46, Tone.BLUSH, key=key)


@lru_cache(maxsize=64)
def _axis_of(line: NumberLine) -> tuple[Shape, ...]:
    """Every move draws the same few lines again."""
    return tuple(line._axis())


def stops(start: int, end: int, label: str) -> tuple[int, ...]:
    """A + or − jump rests at the ten that it passes, and a jump of 20 halfway."""
    if label[:1] not in (Operator.ADD, Operator.SUBTRACT):
        return start, end
    if abs(end - start) == 20:
        return start, (start + end) // 2, end
    passed = [n for n in range(min(start, end) + 1, max(start, end)) if n % 10 == 0]
    return (start, passed[0], end) if len(passed) == 1 else (start, end)
