"""注音 and furigana on a picture's labels. SVG has no ruby, so each is set out as small labels."""

import re
from collections.abc import Iterator
from dataclasses import replace

from chalkdeck.drawing.ruby import ZHUYIN
from chalkdeck.drawing.shapes import Figure, Label, Shape, text_width
from chalkdeck.text.reading_aid import MARKED, ReadingAid

_PARTS = re.compile(MARKED.format("(.*?)", "(.*?)") + "|([^\ufff9 ]+| )")
# In the label's own size. Its words shrink, so that with their readings they keep its room.
_BESIDE, _UNDER, _SYMBOL, _KANA = 0.76, 0.88, 0.28, 0.38


def with_label_readings(figure: Figure, aid: ReadingAid | None) -> Figure:
    if not aid:
        return figure
    return replace(figure, shapes=tuple(new for old in figure.shapes for new in _read(old, aid)))


def _read(shape: Shape, aid: ReadingAid) -> Iterator[Shape]:
    if not isinstance(shape, Label) or (marked := aid.mark(shape.text)) == shape.text:
        yield shape
        return
    parts = [(base or plain, reading) for base, reading, plain in _PARTS.findall(marked)]
    upright = any(ZHUYIN.fullmatch(reading) for _, reading in parts)
    size = shape.size
    for at, (x, y, text, scale) in enumerate(_beside(parts) if upright else _above(parts)):
        key, bold = shape.key and f"{shape.key}-{at}", shape.bold and scale >= _BESIDE
        yield Label(
            shape.x + x * size, shape.y + y * size, text, scale * size, shape.tone, bold, key=key
        )


_Piece = tuple[float, float, str, float]
"""Its centre, from the label's, its text and its size."""


def _beside(parts: list[tuple[str, str]]) -> Iterator[_Piece]:
    """注音 stands upright to the right of its character, with the tone beside the last symbol."""
    widths = [text_width(base, _BESIDE) + 1.2 * _SYMBOL * bool(reading) for base, reading in parts]
    left = -sum(widths) / 2
    for (base, reading), width in zip(parts, widths, strict=True):
        yield left + text_width(base, _BESIDE) / 2, 0, base, _BESIDE
        if found := ZHUYIN.fullmatch(reading):
            dot, symbols, tone = found.groups()
            x, last = left + _BESIDE + _SYMBOL * 0.4, (len(symbols) - 1) / 2 * _SYMBOL
            yield from ((x, at * _SYMBOL - last, each, _SYMBOL) for at, each in enumerate(symbols))
            if dot or tone:
                place = (x, -last - 0.4 * _SYMBOL) if dot else (x + 0.6 * _SYMBOL, last)
                yield *place, dot or tone, 1.3 * _SYMBOL
        left += width


def _above(parts: list[tuple[str, str]]) -> Iterator[_Piece]:
    left = -sum(text_width(base, _UNDER) for base, _ in parts) / 2
    for base, reading in parts:
        width = text_width(base, _UNDER)
        yield left + width / 2, 0.16, base, _UNDER
        if reading:
            yield left + width / 2, -0.5, reading, min(_KANA, 1.15 * width / len(reading))
        left += width
