"""Long division, beside blocks being shared out or, for larger numbers, the divisor's table."""

from collections.abc import Iterator, Mapping

from chalkdeck.core.number_cards import Operator
from chalkdeck.drawing.shapes import Box, Figure, Label, Shape, Tone
from chalkdeck.sums.layout import BRING_DOWN, ESTIMATE, lay_out
from chalkdeck.sums.methods.writing import END, START, turn
from chalkdeck.sums.pictures.blocks import SMALLEST_CUBE, cube, rod
from chalkdeck.sums.pictures.columns import ColumnGrid
from chalkdeck.sums.pictures.framing import framed
from chalkdeck.text.catalogue import Catalogue

_SIZE, _PITCH, _TOP = SMALLEST_CUBE, SMALLEST_CUBE + 3, 14
_LOOSE = _TOP + 10 * _SIZE + 14


def long_division(say: Catalogue, values: Mapping[str, int]) -> Figure:
    left, right, now = values["left"], values["right"], values.get("turn", START)
    grid = ColumnGrid(lay_out(left, Operator.DIVIDE, right))
    shapes = list(grid.shapes(say, now, values.get("place") if now < END else None))
    if left < 100 and right < 10:
        beside, width = _shared(say, left, right, now, grid.right + 20)
        return framed(
            [*shapes, *beside], say("figure.shows.sharing"), width, grid.height, grid.right
        )
    chosen = values.get("digit") if now < END else None
    shapes += _times_table(right, chosen, grid.right + 150, grid.height)
    return framed(shapes, say("figure.shows.long_division"), grid.right + 280, grid.height)


def _times_table(by: int, chosen: int | None, x: float, height: int) -> Iterator[Shape]:
    pitch = (height - 8) / 10
    if chosen is not None:
        yield Box(x - 110, 4 + chosen * pitch, 220, pitch, Tone.GLOW, radius=8, key="chosen")
    for digit in range(10):
        y, on = 4 + (digit + 0.5) * pitch, digit == chosen
        tone = Tone.PURPLE if on else Tone.SOFT
        yield Label(x - 34, y, f"{by} × {digit} =", 24, tone, on, key=f"fact-{digit}")
        yield Label(x + 56, y, str(by * digit), 24, tone, on, key=f"multiple-{digit}")


def _shared(say: Catalogue, left: int, right: int, now: int, x: float) -> tuple[list[Shape], float]:
    """The pile, and to its right a plate for each group; and how far they reach."""
    tens, spare = left // 10, left // 10 % right
    each_tens, each_ones = divmod(left // right, 10)
    plate = (each_tens + 1) * _PITCH + 9
    first = x + max(tens, 10 if spare or left % 10 > 5 else 5) * _PITCH + 14
    plates = [first + at * (plate + 5) for at in range(right)]
    shapes: list[Shape] = [
        Box(at, _TOP - 8, plate, 10 * _SIZE + 24, Tone.WASH, Tone.FAINT, 10, key=f"plate-{index}")
        for index, at in enumerate(plates)
    ]
    for index in range(tens - spare):
        column, group = divmod(index, right)
        dealt = now >= turn(0, ESTIMATE)
        at = plates[group] + 6 + column * _PITCH if dealt else x + index * _PITCH
        shapes += rod(at, _TOP, _SIZE, Tone.PURPLE, f"rod-{index}")

    broken, dealt = now >= turn(0, BRING_DOWN), now >= turn(1, ESTIMATE)
    gone = each_ones * right if dealt else 0 if broken else 10 * spare
    for index in range(10 * spare + left % 10):
        if index >= gone:
            row, column = divmod(index - gone, 10)
            place = x + column * _PITCH, (_TOP if broken else _LOOSE) + row * _PITCH
        elif dealt:
            level, group = divmod(index, right)
            place = plates[group] + 6 + each_tens * _PITCH, _TOP + level * _PITCH
        else:
            place = x + (tens - spare + index // 10) * _PITCH, _TOP + index % 10 * _SIZE
        tone = Tone.AMBER if broken or index >= gone else Tone.PURPLE
        tone = Tone.RED if now == END and index >= gone else tone
        shapes.append(cube(*place, _SIZE, tone, f"cube-{index}"))

    if now == END:
        each = str(left // right)
        shapes += [Label(at + plate / 2, _LOOSE + 26, each, 30, Tone.PURPLE) for at in plates]
        if left % right:
            shapes.append(Label(x + 52, _TOP + 46, say("figure.left_over"), 24, Tone.RED))
    return shapes, plates[-1] + plate + 6
