"""Multiplying: an array for a fact, and for larger numbers an area beside the columns."""

from collections.abc import Iterator, Mapping
from itertools import accumulate

from chalkdeck.core.number_cards import Operator
from chalkdeck.drawing.shapes import Box, Dot, Figure, Label, Shape, Strokes, Tone
from chalkdeck.sums.layout import lay_out
from chalkdeck.sums.methods.multiplying import longer_first
from chalkdeck.sums.methods.writing import END, START, digits_of, turn
from chalkdeck.sums.pictures.columns import ColumnGrid
from chalkdeck.sums.pictures.framing import framed
from chalkdeck.text.catalogue import Catalogue

_PITCH = 26


def array(say: Catalogue, values: Mapping[str, int], stage: str) -> Figure:
    """A row a group. The easy rows are picked out, then those that are added or taken away."""
    groups, size, easy = values["groups"], values["size"], values["easy"]
    rows = groups if stage == "rows" else max(groups, easy)
    top, right = 140 - max(groups, easy) * _PITCH / 2, 70 + size * _PITCH
    shapes: list[Shape] = []
    if stage != "rows":
        shapes.append(Box(66, top, right - 62, easy * _PITCH, Tone.GLOW, radius=10, key="easy"))
        shapes += _bracket(right + 14, top, 0, easy, str(values["known"]), Tone.BLUE)
    if stage == "more":
        shapes += _bracket(right + 14, top, easy, groups, f"+ {values['change']}", Tone.GREEN)
    for index in range(rows * size):
        row, column = divmod(index, size)
        tone = Tone.GREEN if row >= easy and stage == "more" else Tone.BLUE
        look = (Tone.PAPER, tone) if row >= groups else (tone, None)
        x, y = 70 + (column + 0.5) * _PITCH, top + (row + 0.5) * _PITCH
        shapes.append(Dot(x, y, 10, *look, key=f"dot-{index}"))
    if stage == "fewer":
        y = top + (groups + 0.5) * _PITCH
        shapes.append(Strokes(66, y, ((0, 0, right - 62, 0),), Tone.RED, 4, key="strike"))
        shapes.append(Label(right + 76, y - 4, f"− {values['change']}", 34, Tone.RED))
    shapes.append(Label(36, top + groups * _PITCH / 2, str(groups), 34, Tone.SOFT, key="rows"))
    return framed(shapes, say("figure.shows.array"), right + 130)


def _bracket(x: float, top: float, first: int, end: int, text: str, tone: Tone) -> Iterator[Shape]:
    height = (end - first) * _PITCH - 6
    lines = ((0, 0, 8, 0), (8, 0, 8, height), (8, height, 0, height))
    yield Strokes(x, top + first * _PITCH + 3, lines, tone, key=f"bracket-{first}")
    yield Label(x + 62, top + (first + end) * _PITCH / 2, text, 34, tone, key=f"part-{first}")


def area(say: Catalogue, values: Mapping[str, int]) -> Figure:
    """Each part's product is filled in as its digit is reached. The parts are not to scale."""
    left, right, now = values["left"], values["right"], values.get("turn", START)
    grid = ColumnGrid(lay_out(left, Operator.MULTIPLY, right))
    shapes = list(grid.shapes(say, now, values.get("place")))
    across, down = (_parts(number) for number in longer_first(left, right))
    widths = [72 + 26 * place + 60 * (len(across) < 3) * (place + 1) for place, _ in across]
    heights = [(76 + 50 * place) if down[1:] else 130 for place, _ in down]
    xs = list(accumulate(widths, initial=grid.right + 66))
    ys = list(accumulate(heights, initial=(grid.height - sum(heights)) / 2 + 14))
    for row, (_, by) in enumerate(down):
        shapes.append(Label(xs[0] - 28, ys[row] + heights[row] / 2, str(by), 32, Tone.BLUE))
        order = len(down) - 1 - row
        for column, (place, part) in enumerate(across):
            x, y, width, height = xs[column], ys[row], widths[column], heights[row]
            when = turn(place, row=order)
            fresh = when <= now < END and values.get("place", place) == place
            fresh &= now // 100 == order
            fill = Tone.GLOW if fresh else Tone.PALE_BLUE if when <= now else Tone.WASH
            shapes.append(Box(x, y, width, height, fill, Tone.BLUE, key=f"cell-{row}-{place}"))
            if when <= now:
                centre = x + width / 2, y + height / 2
                shapes.append(Label(*centre, str(part * by), 32, key=f"product-{row}-{place}"))
            if not row:
                shapes.append(Label(x + width / 2, y - 22, str(part), 32, Tone.BLUE))
    return framed(shapes, say("figure.shows.area"), xs[-1] + 8, grid.height, grid.right)


def _parts(number: int) -> list[tuple[int, int]]:
    """Each place that is not empty, from the highest, with its worth."""
    return [(at, digit * 10**at) for at, digit in enumerate(digits_of(number)) if digit][::-1]
