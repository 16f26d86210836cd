"""Shapes as SVG."""

from html import escape

from chalkdeck.drawing.shapes import (
    FONT,
    HOP_WIDTH,
    OUTLINE_WIDTH,
    Box,
    Dot,
    Figure,
    Hop,
    Label,
    Shape,
    Strokes,
    Tone,
)


class Markup(str):
    """HTML or SVG of our own. Any other string is words, whatever it begins with."""


def to_svg(figure: Figure) -> Markup:
    """Each shape is placed by a CSS transform, which a page can animate from step to step."""
    return Markup(
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {figure.width} {figure.height}"'
        f' role="img" aria-label="{escape(figure.description)}" font-family="{FONT}, sans-serif"'
        f' text-anchor="middle" stroke-linecap="round" stroke-width="{OUTLINE_WIDTH}">'
        f"{''.join(map(_element, figure.shapes))}</svg>"
    )


def _element(shape: Shape) -> str:
    place = f'style="transform:translate({shape.x:g}px,{shape.y:g}px)"'
    if shape.key:
        place += f' data-id="{shape.key}"'
    match shape:
        case Box():
            size = f'width="{shape.width:g}" height="{shape.height:g}" rx="{shape.radius:g}"'
            dashes = ' stroke-dasharray="4 5"' if shape.dashed else ""
            return f"<rect {place} {size} {_paint(shape.fill, shape.outline)}{dashes}/>"
        case Dot():
            return f'<circle {place} r="{shape.radius:g}" {_paint(shape.fill, shape.outline)}/>'
        case Strokes():
            path = "".join("M{:g} {:g}L{:g} {:g}".format(*line) for line in shape.lines)
            return _path(place, path, shape.tone, shape.width)
        case Hop():
            path = f"M0 0Q{shape.span / 2:g} {-2 * shape.height:g} {shape.span:g} 0"
            return _path(f'{place} class="hop" pathLength="1"', path, shape.tone, HOP_WIDTH)
        case Label():
            font = f'font-size="{shape.size:g}" font-weight="{700 if shape.bold else 400}"'
            words = escape(shape.text)
            return f'<text {place} dy=".35em" {font} fill="{shape.tone}">{words}</text>'


def _path(attributes: str, path: str, tone: Tone, width: float) -> str:
    return f'<path {attributes} d="{path}" {_paint(None, tone)} stroke-width="{width:g}"/>'


def _paint(fill: Tone | None, outline: Tone | None) -> str:
    return f'fill="{fill or "none"}"' + (f' stroke="{outline}"' if outline else "")
