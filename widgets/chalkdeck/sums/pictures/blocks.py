"""Base-ten blocks: rods of ten and loose cubes."""

from collections.abc import Iterator
from dataclasses import dataclass

from chalkdeck.drawing.shapes import Box, Shape, Strokes, Tone


def rod(x: float, y: float, size: float, tone: Tone, key: str) -> Iterator[Shape]:
    yield Box(x, y, size, 10 * size, tone, key=key)
    seams = tuple((0, size * n, size, size * n) for n in range(1, 10))
    yield Strokes(x, y, seams, Tone.PAPER, 1.5, key=f"{key}-seams")


def cube(x: float, y: float, size: float, tone: Tone, key: str) -> Shape:
    """A little short of `size`, so that ten in a stack look like a rod."""
    return Box(x, y + 0.75, size, size - 1.5, tone, key=key)


@dataclass(frozen=True)
class Mat:
    """Room for some rods side by side, and beside them for cubes in rows of five."""

    rods: int
    left: float = 246
    top: float = 34

    @property
    def size(self) -> int:
        return 22 if self.rods <= 6 else 16

    def rod(self, index: int, tone: Tone = Tone.BLUE) -> Iterator[Shape]:
        return rod(self._rod_x(index), self.top, self.size, tone, f"rod-{index}")

    def rods_up_to(self, count: int) -> Iterator[Shape]:
        for index in range(count):
            yield from self.rod(index)

    def rod_gone(self, index: int) -> Shape:
        size = self.size
        return Box(self._rod_x(index), self.top, size, 10 * size, None, Tone.ORANGE, dashed=True)

    def stacked(self, index: int, level: int, tone: Tone, key: str) -> Shape:
        """A cube that is part of the rod at `index`."""
        return cube(self._rod_x(index), self.top + level * self.size, self.size, tone, key)

    def loose(self, slot: int, tone: Tone, key: str) -> Shape:
        return cube(*self._slot(slot), self.size, tone, key)

    def crossed_out(self, slot: int) -> Shape:
        size = self.size
        cross = ((0, 0, size, size), (size, 0, 0, size))
        return Strokes(*self._slot(slot), cross, Tone.RED, key=f"cross-{slot}")

    def missing(self, slot: int) -> Shape:
        return Box(*self._slot(slot), self.size, self.size, None, Tone.RED, dashed=True)

    def _rod_x(self, index: int) -> float:
        return self.left + index * (self.size + 5)

    def _slot(self, slot: int) -> tuple[float, float]:
        row, column = divmod(slot, 5)
        pitch = self.size + 6
        return self._rod_x(self.rods) + 14 + column * pitch, self.top + row * pitch + row // 2 * 28
