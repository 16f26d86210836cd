"""Adding and subtracting: the columns, beside blocks that are bundled and broken as they go."""

from collections.abc import Mapping

from chalkdeck.core.number_cards import Operator
from chalkdeck.drawing.shapes import Figure, Tone
from chalkdeck.sums.layout import lay_out
from chalkdeck.sums.methods.subtracting import subtract
from chalkdeck.sums.methods.writing import END, START, digits_of, length, turn
from chalkdeck.sums.pictures.blocks import Block, Mat, Trays, WideMat
from chalkdeck.sums.pictures.columns import ColumnGrid
from chalkdeck.sums.pictures.framing import framed
from chalkdeck.text.catalogue import Catalogue

_THOUSANDS = 3
"""There is no larger block."""


def adding(say: Catalogue, values: Mapping[str, int]) -> Figure:
    left, right, now = values["left"], values["right"], values.get("turn", START)
    places = min(length(left + right), _THOUSANDS + 1)
    trays: list[list[Block | None]] = []
    carried: list[Block] = []
    for place in range(places):
        first = _blocks(left, place, Tone.BLUE, "first")
        second = _blocks(right, place, Tone.GREEN, "second")
        first, carried = [*first, *carried], []
        together = [*first, *second]
        if len(together) >= 10 and now >= turn(place) and place < _THOUSANDS:
            carried = [Block(f"carried-{place + 1}", Tone.AMBER, parts=tuple(together[:10]))]
            del together[:10]
        apart = now < turn(place, 0) and (not place or left + right >= 100)
        gap = [None] * (10 - len(first)) * apart
        trays.append([*first, *gap, *second] if gap else [*together])
    return _beside_columns(say, values, Operator.ADD, trays, (left + right) // 10)


def subtracting(say: Catalogue, values: Mapping[str, int]) -> Figure:
    left, right, now = values["left"], values["right"], values.get("turn", START)
    trays = [_blocks(left, place, Tone.BLUE, "first") for place in range(length(left))]
    ghosts = [0] * len(trays)
    for carry in subtract(left, right).rows[0].carries:
        if carry.replaces:
            continue
        place, whole = carry.place, trays[carry.place + 1]
        parts = [Block(f"broken-{place}-{index}") for index in range(10)]
        if carry.turn <= now:
            del whole[-1]
            trays[place][:0] = [part._replace(tone=Tone.AMBER) for part in parts]
            ghosts[place + 1] = carry.turn == now
        elif whole:
            whole[-1] = whole[-1]._replace(parts=tuple(parts) * (place == 0))
    for place, taken in enumerate(digits_of(right)):
        if now >= turn(place):
            crossing = place >= values.get("place", END)
            trays[place] = _taken(trays[place], taken, crossing, from_the_end=bool(place))
    for tray, ghost in zip(trays, ghosts, strict=True):
        tray += [Block("gone", None)] * ghost
    return _beside_columns(say, values, Operator.SUBTRACT, trays, left // 10)


def blocks_alone(say: Catalogue, number: int, wanted: int = 0) -> Figure:
    """`number` in blocks, with outlines for those that it lacks to reach `wanted`."""
    ones, tens = (_blocks(number, place, Tone.BLUE, "first") for place in (0, 1))
    rods, cubes = divmod(max(wanted - number, 0), 10)
    ones += [Block("lacking", None)] * cubes
    tens += [Block("lacking", None)] * rods
    mat = Mat(len(tens), 8)
    return framed(mat.shapes(say, [ones, tens]), say("figure.shows.blocks"), mat.right)


def _blocks(number: int, place: int, tone: Tone, name: str) -> list[Block]:
    return [Block(f"{name}-{place}-{at}", tone) for at in range(number // 10**place % 10)]


def _taken(tray: list[Block], count: int, crossing: bool, from_the_end: bool) -> list[Block]:
    """The ones come from the broken ten, as children are taught to take them."""
    cut = len(tray) - count if from_the_end else count
    kept, gone = (tray[:cut], tray[cut:]) if from_the_end else (tray[cut:], tray[:cut])
    crossed = [block._replace(crossed=True) for block in gone] * crossing
    return kept + crossed if from_the_end else crossed + kept


def _beside_columns(
    say: Catalogue, values: Mapping[str, int], sign: Operator, trays: Trays, rods: int
) -> Figure:
    grid = ColumnGrid(lay_out(values["left"], sign, values["right"]))
    mat = Mat(rods, grid.right + 24) if rods < 10 else WideMat(len(trays), grid.right + 16)
    written = grid.shapes(say, values.get("turn", START), values.get("place"))
    shapes = (*written, *mat.shapes(say, trays))
    return framed(shapes, say("figure.shows.columns"), mat.right, grid.height, grid.right)
