"""Figures for a photocopier, which loses pale colours and makes dark ones alike."""

from dataclasses import replace

from markupsafe import Markup

from chalkdeck.drawing.shapes import Box, Dot, Figure, Label, Shape, Strokes, Tone
from chalkdeck.drawing.svg import to_svg

_PALE = (Tone.PAPER, Tone.WASH, Tone.SAND, Tone.GLOW, Tone.BLUSH, Tone.FAINT)
_TINTS = (Tone.PALE_GREEN, Tone.PALE_BLUE, Tone.PALE_RED, Tone.PALE_OCHRE)
"""They lie under numbers."""


def black_and_white(figure: Figure) -> Markup:
    """Blocks that were there at the start are hollow, and those that came or moved are solid."""
    inked = replace(figure, shapes=tuple(map(_inked, figure.shapes)))
    return Markup(to_svg(inked).replace(Tone.INK, "#000000"))


def _inked(shape: Shape) -> Shape:
    match shape:
        case Box(fill=Tone.GLOW):
            return replace(shape, fill=None, outline=Tone.INK, dashed=True)
        case Box():
            solid = shape.fill not in (None, Tone.BLUE, *_PALE, *_TINTS)
            solid &= shape.height <= shape.width
            fill = Tone.INK if solid else shape.fill and Tone.PAPER
            return replace(shape, fill=fill, outline=None if solid else Tone.INK)
        case Dot():
            hollow = shape.fill in (Tone.RED, *_PALE)
            return replace(shape, fill=Tone.PAPER if hollow else Tone.INK, outline=Tone.INK)
        case Label(tone=Tone.PAPER):
            return shape
        case Strokes(width=width) if width < 1:  # thickened, a hundred's seams would blot it out
            return replace(shape, tone=Tone.INK)
        case Strokes():
            return replace(shape, tone=Tone.INK, width=max(shape.width, 2))
        case _:
            return replace(shape, tone=Tone.INK)
