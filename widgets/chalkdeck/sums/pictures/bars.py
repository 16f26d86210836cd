"""A whole over its parts, as bars."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from chalkdeck.core.number_cards import Operator
from chalkdeck.drawing.shapes import Box, Figure, Label, Shape, Strokes, Tone, text_width
from chalkdeck.sums.steps.missing import counts_groups
from chalkdeck.sums.sum import Blank, Sum
from chalkdeck.text.catalogue import Catalogue
from chalkdeck.text.languages import reads_groups_first

_LEFT, _WIDTH, _HEIGHT, _NARROWEST, _MOST_GROUPS = 20, 560, 76, 110, 9


class _Bar(NamedTuple):
    text: str
    sought: bool = False


def bars(say: Catalogue, asked: Sum, answer: int | str | None, tone: Tone = Tone.ORANGE) -> Figure:
    """`answer` goes in the blank, in `tone`. Until there is one, it holds a question mark."""

    def bar(place: Blank) -> _Bar:
        if place is asked.blank:
            return _Bar("?" if answer is None else str(answer), sought=True)
        return _Bar(str(getattr(asked, place)))

    adds = asked.operator in (Operator.ADD, Operator.MULTIPLY)
    whole, *parts = (
        (Blank.RESULT, Blank.LEFT, Blank.RIGHT) if adds else (Blank.LEFT, Blank.RIGHT, Blank.RESULT)
    )
    shapes = list(_box(_LEFT, 30, _WIDTH, bar(whole), Tone.PALE_BLUE, tone))
    if asked.operator in (Operator.ADD, Operator.SUBTRACT):
        parts = parts if adds else parts[::-1]
        share = getattr(asked, parts[0]) / (getattr(asked, whole) or 1)
        cut = min(max(round(_WIDTH * share), _NARROWEST), _WIDTH - _NARROWEST)
        shapes += _box(_LEFT, 116, cut, bar(parts[0]), Tone.PALE_GREEN, tone)
        shapes += _box(_LEFT + cut, 116, _WIDTH - cut, bar(parts[1]), Tone.PALE_OCHRE, tone)
    else:
        groups_first = reads_groups_first(say.language)
        counted = counts_groups(asked, groups_first) == (asked.blank is Blank.LEFT)
        count, size = parts if counted or not adds else parts[::-1]
        spare = 70 if asked.remainder or asked.blank is Blank.REMAINDER else 0
        shapes += _groups(say, bar(count), bar(size), _WIDTH - spare, tone)
        if spare:
            x = _LEFT + _WIDTH - spare
            shapes += _box(x, 116, spare, bar(Blank.REMAINDER), Tone.PALE_RED, tone)
    return Figure(tuple(shapes), say("figure.shows.bars"))


def _groups(say: Catalogue, count: _Bar, size: _Bar, width: float, tone: Tone) -> Iterator[Shape]:
    """Too many groups to draw, or an unknown number of them, get a gap with dots in it."""
    many = int(count.text) if count.text.isdigit() else _MOST_GROUPS + 1
    gap = _Bar("…")
    boxes: Sequence[_Bar] = [size] * many if many <= _MOST_GROUPS else (size, size, gap, size)
    for index, box in enumerate(boxes):
        fill = Tone.PAPER if box is gap else Tone.PALE_GREEN
        each = width / len(boxes)
        yield from _box(_LEFT + index * each, 116, each, box, fill, tone)
    ink = tone if count.sought else Tone.SOFT
    yield Strokes(
        _LEFT + 2, 202, ((0, 0, 0, 10), (0, 10, width - 4, 10), (width - 4, 10, width - 4, 0)), ink
    )
    caption = say("figure.groups", count=int(count.text) if count.text.isdigit() else count.text)
    yield Label(_LEFT + width / 2, 242, caption, 34, ink)


def _box(x: float, y: float, width: float, bar: _Bar, fill: Tone, tone: Tone) -> Iterator[Shape]:
    size = min(46, int((width - 10) / text_width(bar.text, 1)))
    outline = tone if bar.sought else Tone.SOFT
    paint = Tone.GLOW if bar.sought else fill
    yield Box(x + 2, y, width - 4, _HEIGHT, paint, outline, 6, dashed=bar.text in "?…")
    yield Label(x + width / 2, y + _HEIGHT / 2, bar.text, size, tone if bar.sought else Tone.INK)
