"""A frame around shapes that were laid out from the left."""

from collections.abc import Iterable
from dataclasses import replace
from math import ceil

from chalkdeck.drawing.shapes import Figure, Shape

USUAL_WIDTH = 600


def framed(
    shapes: Iterable[Shape], description: str, width: float, height: int = 280, fold: float = 0
) -> Figure:
    """Narrow work is centred in the usual frame, so that its digits keep their size."""
    if (spare := (USUAL_WIDTH - width) // 2) > 20:
        shapes = (replace(shape, x=shape.x + spare) for shape in shapes)
    cut = ceil(fold) if width > USUAL_WIDTH else 0
    return Figure(tuple(shapes), description, max(USUAL_WIDTH, ceil(width)), height, cut)
