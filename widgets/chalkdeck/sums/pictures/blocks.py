"""Base-ten blocks, and the mat on which they lie by place."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from chalkdeck.drawing.shapes import Box, Label, Shape, Strokes, Tone
from chalkdeck.text.catalogue import Catalogue

SMALLEST_CUBE = 17
"""No one-block is drawn smaller, so that the back of the room can count them."""
_TOP, _FLAT = 40, 40


class Block(NamedTuple):
    key: str
    tone: Tone | None = Tone.BLUE
    """None leaves the outline of a block that is gone, or lacking."""
    crossed: bool = False
    parts: tuple["Block", ...] = ()
    """The ten that it was made of, or will be broken into."""


Trays = Sequence[Sequence[Block | None]]
"""From the ones up. None is an empty slot."""


def rod(x: float, y: float, size: float, tone: Tone, key: str) -> Iterator[Shape]:
    yield Box(x, y, size, 10 * size, tone, key=key)
    seams = tuple((0, size * n, size, size * n) for n in range(1, 10))
    yield Strokes(x, y, seams, Tone.PAPER, 1.5, key=f"{key}-seams")


def cube(x: float, y: float, size: float, tone: Tone, key: str) -> Shape:
    """A little short of `size`, so that ten in a stack look like a rod."""
    return Box(x, y + 0.75, size, size - 1.5, tone, key=key)


@dataclass(frozen=True)
class Mat:
    """Rods side by side, and beside them cubes in rows of five, all to scale."""

    rods: int
    left: float

    @property
    def size(self) -> int:
        return 22 if self.rods <= 6 else SMALLEST_CUBE

    @property
    def right(self) -> float:
        return self._slot(4)[0] + self.size + 8

    def shapes(self, _: Catalogue, trays: Trays) -> Iterator[Shape]:
        size = self.size
        for slot, block in _filled(trays[0]):
            x, y = self._slot(slot)
            if block.tone:
                yield cube(x, y, size, _faded(block), block.key)
            yield from _marks(block, x, y, size, size)
        for slot, block in _filled(trays[1] if trays[1:] else ()):
            x = self._rod_x(slot)
            if block.parts:  # its cubes keep their keys, and so glide into and out of it
                for level, part in enumerate(block.parts):
                    yield cube(x, _TOP + level * size, size, part.tone or Tone.BLUE, part.key)
            elif block.tone:
                yield from rod(x, _TOP, size, _faded(block), block.key)
            yield from _marks(block, x, _TOP, size, 10 * size)

    def _rod_x(self, index: int) -> float:
        return self.left + index * (self.size + 5)

    def _slot(self, slot: int) -> tuple[float, float]:
        row, column = divmod(slot, 5)
        pitch = self.size + 6
        return self._rod_x(self.rods) + 14 + column * pitch, _TOP + row * pitch + row // 2 * 28


@dataclass(frozen=True)
class WideMat:
    """A tray a place, up to thousands. The ones are enlarged: to scale they would be specks."""

    places: int
    left: float

    @property
    def right(self) -> float:
        return self._tray(0) + _tray_width(0) + 4

    def shapes(self, say: Catalogue, trays: Trays) -> Iterator[Shape]:
        for place, tray in enumerate(trays):
            left, width = self._tray(place), _tray_width(place)
            yield Box(left, 34, width, 242, Tone.WASH, radius=10, key=f"tray-{place}")
            name = say(f"place.{place}.column")
            yield Label(left + width / 2, 18, name, 20, Tone.SOFT, key=f"tray-name-{place}")
            across, down = _SIZES[place]
            for slot, block in _filled(tray):
                column, row = divmod(slot, 5)
                x = left + 8 + column * (across + _GAPS[place]) + column // 2 * 10
                y = _TOP + row * 47 + (_FLAT - down) / 2
                if block.tone:
                    yield from _solid(place, x, y, _faded(block), block.key)
                yield from _marks(block, x, y, across, down)

    def _tray(self, place: int) -> float:
        return self.left + sum(_tray_width(at) + 8 for at in range(place + 1, self.places))


_SIZES = ((SMALLEST_CUBE, SMALLEST_CUBE), (8, _FLAT), (_FLAT, _FLAT), (_FLAT, _FLAT))
_GAPS = (6, 14, 4, 4)


def _tray_width(place: int) -> float:
    return 4 * _SIZES[place][0] + 3 * _GAPS[place] + 26


def _solid(place: int, x: float, y: float, tone: Tone, key: str) -> Iterator[Shape]:
    across, down = _SIZES[place]
    yield Box(x, y, across, down, tone, key=key)
    lines: list[tuple[float, float, float, float]] = []
    if place in (1, 2):
        lines += [(0, 4 * n, across, 4 * n) for n in range(1, 10)]
        lines += [(4 * n, 0, 4 * n, down) for n in range(1, 10) if place == 2]
        yield Strokes(x, y, tuple(lines), Tone.PAPER, 0.6, key=f"{key}-seams")
    elif place == 3:  # a cube, seen from one corner
        lines += [(0, 11, 29, 11), (29, 11, 29, 40), (29, 11, 40, 0)]
        yield Strokes(x, y, tuple(lines), Tone.PAPER, 1.5, key=f"{key}-edges")
        corners = [(-1, n, n, -1) for n in range(0, 11, 2)]
        corners += [(41, 40 - n, 40 - n, 41) for n in range(0, 11, 2)]
        yield Strokes(x, y, tuple(corners), Tone.WASH, 2, key=f"{key}-corners")


def _filled(tray: Sequence[Block | None]) -> Iterator[tuple[int, Block]]:
    return ((slot, block) for slot, block in enumerate(tray) if block)


def _faded(block: Block) -> Tone:
    return Tone.PALE_BLUE if block.crossed or not block.tone else block.tone


def _marks(block: Block, x: float, y: float, width: float, height: float) -> Iterator[Shape]:
    if not block.tone:
        yield Box(x, y, width, height, None, Tone.ORANGE, dashed=True)
    elif block.crossed:
        cross = ((0, 0, width, height), (width, 0, 0, height))
        yield Strokes(x, y, cross, Tone.RED, key=f"cross-{block.key}")
