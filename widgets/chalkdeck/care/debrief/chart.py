"""The four statuses and the budget, round by round, with the events marked."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from chalkdeck.care.debrief.accounts import RoundEnd
from chalkdeck.care.pictures import statuses
from chalkdeck.care.rules.cards import STATUSES
from chalkdeck.drawing.shapes import Box, Dot, Figure, Label, Shape, Strokes, Tone
from chalkdeck.text.catalogue import Catalogue

_WIDTH, _HEIGHT, _LEFT, _RIGHT = 760, 470, 70, 730
_STATUS_BAND, _BUDGET_BAND = (260, 50), (410, 320)


def chart(say: Catalogue, ends: Sequence[RoundEnd], rounds: int, top: int) -> Figure:
    xs = [_LEFT + (_RIGHT - _LEFT) * index / rounds for index in range(len(ends))]
    budgets = [end.markers.budget for end in ends]
    shapes: list[Shape] = [*_frame(_STATUS_BAND, top), *_frame(_BUDGET_BAND, max(budgets))]

    for number, (x, end) in enumerate(zip(xs, ends, strict=True)):
        shapes.append(Strokes(x, 0, ((0, _STATUS_BAND[1], 0, _BUDGET_BAND[0]),), Tone.SAND, 1.5))
        if end.event:
            shapes.append(Box(x - 16, 428, 32, 32, Tone.GLOW, Tone.AMBER, radius=8))
        shapes.append(Label(x, 444, str(number), 18))

    for index, status in enumerate(STATUSES):
        tone, symbol = statuses.tones(status)[0], statuses.SYMBOLS[status]
        # Each is moved a little aside, so that equal values do not hide one another.
        aside = [x + (index - 1.5) * 8 for x in xs]
        points = _points(aside, [end.markers.statuses[index] for end in ends], _STATUS_BAND, top)
        shapes += [_line(points, tone), *(Label(x, y, symbol, 20, tone) for x, y in points)]
        shapes.append(Label(150 + index * 165, 18, statuses.label(say, status), 22, tone))

    points = _points(xs, budgets, _BUDGET_BAND, max(budgets))
    shapes += [_line(points, Tone.INK), *(Dot(x, y, 5, Tone.INK) for x, y in points)]
    shapes += [
        Label(x, y - 16, str(b), 16) for (x, y), b in zip(points[1:], budgets[1:], strict=True)
    ]
    shapes.append(Label(_LEFT, 292, say("widget.budget.title"), 22))
    return Figure(tuple(shapes), say("figure.shows.chart"), _WIDTH, _HEIGHT)


def _frame(band: tuple[int, int], most: int) -> Iterator[Shape]:
    for y, value, tone in ((band[0], 0, Tone.RED), (band[1], most, Tone.FAINT)):
        yield Strokes(_LEFT, y, ((0, 0, _RIGHT - _LEFT, 0),), tone, 1.5)
        yield Label(_LEFT - 42, y, str(value), 18, Tone.SOFT, bold=False)


def _points(
    xs: Sequence[float], values: Sequence[int], band: tuple[int, int], most: int
) -> list[tuple[float, float]]:
    bottom, top = band
    return [
        (x, bottom + (top - bottom) * value / most) for x, value in zip(xs, values, strict=True)
    ]


def _line(points: Sequence[tuple[float, float]], tone: Tone) -> Shape:
    return Strokes(0, 0, tuple((*start, *end) for start, end in pairwise(points)), tone)
