"""Which part of a picture has to be painted again."""

from collections.abc import Sequence
from math import ceil, floor
from typing import NamedTuple

from chalkdeck.drawing.shapes import Box, Dot, Figure, Hop, Label, Shape, Strokes

MARGIN = 4
"""For outlines, and the soft edges of everything."""


class Area(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int

    def meets(self, other: "Area") -> bool:
        across = self.left < other.right and other.left < self.right
        return across and self.top < other.bottom and other.top < self.bottom


def damage(before: Figure | None, after: Figure) -> Area | None:
    """None if the two look the same."""
    if not before or (before.width, before.height) != (after.width, after.height):
        return Area(0, 0, after.width, after.height)
    changed = [area_of(shape) for shape in set(before.shapes) ^ set(after.shapes)]
    if not changed:
        return None
    lefts, tops, rights, bottoms = zip(*changed, strict=True)
    return Area(min(lefts), min(tops), max(rights), max(bottoms))


def area_of(shape: Shape) -> Area:
    match shape:
        case Box():
            return _around(shape, (0, shape.width), (0, shape.height))
        case Dot():
            return _around(shape, (0,), (0,), shape.radius)
        case Strokes():
            xs, ys = ([n for line in shape.lines for n in line[axis::2]] for axis in (0, 1))
            return _around(shape, xs or [0], ys or [0], shape.width)
        case Hop():
            return _around(shape, (0, shape.span), (0, -shape.height))
        case Label():
            half = 0.55 * shape.size * len(shape.text)  # as wide as Chinese
            return _around(shape, (-half, half), (-0.7 * shape.size, 0.7 * shape.size))


def _around(shape: Shape, xs: Sequence[float], ys: Sequence[float], reach: float = 0) -> Area:
    reach += MARGIN
    return Area(
        floor(shape.x + min(xs) - reach),
        floor(shape.y + min(ys) - reach),
        ceil(shape.x + max(xs) + reach),
        ceil(shape.y + max(ys) + reach),
    )
