"""Multiplying and dividing: the digit that is lifted out, and counters in equal groups."""

from collections.abc import Iterator, Mapping

from chalkdeck.drawing.shapes import Box, Dot, Figure, Label, Shape, Strokes, Tone
from chalkdeck.text.catalogue import Catalogue

_PLATE, _PITCH, _ROW = 100, 116, 140
# Leftovers lie loose and hollow, or three of them would pass for one more group of three.
_SCATTERED = ((52, 86), (24, 78), (80, 74), (46, 56), (17, 48), (76, 44), (42, 26), (72, 15))


def digits(say: Catalogue, number: int, dropped: bool) -> Figure:
    """The number in a place-value grid, with its ones digit picked out."""
    tens, ones = divmod(number, 10)
    shapes: list[Shape] = [
        Label(220, 22, say("place.1.column"), 26, Tone.SOFT, key="heading-tens"),
        Label(380, 22, say("place.0.column"), 26, Tone.SOFT, key="heading-ones"),
        Box(150, 50, 140, 150, None, Tone.FAINT, 16, dashed=True, key="tens-place"),
        Box(310, 50, 140, 150, Tone.GLOW, Tone.BLUE, 16, key="ones-place"),
        Label(380, 125, str(ones), 120, Tone.BLUE, key="ones"),
    ]
    if tens and dropped:
        shapes.append(Label(220, 242, str(tens), 64, Tone.SOFT, key="tens"))
        shapes.append(Strokes(220, 242, ((-26, 22, 26, -22),), Tone.RED, 5, key="strike"))
    elif tens:
        shapes.append(Label(220, 125, str(tens), 120, key="tens"))
    return Figure(tuple(shapes), say("figure.shows.digits"))


def heap(say: Catalogue, count: int, tone: Tone) -> Figure:
    """Counters in rows of ten, before they are grouped."""
    top = 155 - 15 * -(-count // 10)
    dots = (
        Dot(
            152 + 31 * (n % 10) + 16 * (n % 10 // 5), top + 30 * (n // 10), 12, tone, key=f"dot-{n}"
        )
        for n in range(count)
    )
    return Figure(tuple(dots), say("figure.shows.groups"))


def groups(
    say: Catalogue, values: Mapping[str, int], tone: Tone, *, counted: bool, marked: bool = False
) -> Figure:
    """Equal groups, skip counted if `counted`. What is left over turns red if `marked`."""
    count, size, left_over = values["groups"], values["size"], values["remainder"]
    if left_over and not size:
        count = 0  # no empty plates beside counters that could not be shared
    corners = list(_corners(max(count + bool(left_over), 1)))
    shapes: list[Shape] = []
    for index, (x, y) in enumerate(corners[:count]):
        shapes.append(Box(x, y, _PLATE, _PLATE, Tone.WASH, Tone.FAINT, 16, key=f"plate-{index}"))
        shapes += _counters(x, y, size, index * size, tone)
        if counted:
            last = index == count - 1
            total = str(size * (index + 1))
            shapes.append(Label(x + 50, y + 119, total, 30 if last else 24, tone, bold=last))
    if len(corners) > count:
        x, y = corners[-1]
        spare_tone = Tone.RED if marked else tone
        caption = say("figure.left_over") if left_over else "0"
        if not left_over:
            shapes.append(Box(x, y, _PLATE, _PLATE, None, tone, 16, dashed=True, key="spare"))
        for index, (across, down) in enumerate(_SCATTERED[:left_over]):
            key = f"dot-{count * size + index}"
            shapes.append(Dot(x + across, y + down, 11, Tone.PAPER, spare_tone, key=key))
        shapes.append(Label(x + 50, y + 119, caption, 24, spare_tone))
    return Figure(tuple(shapes), say("figure.shows.groups"))


def _corners(plates: int) -> Iterator[tuple[float, float]]:
    per_row = plates if plates <= 5 else -(-plates // 2)
    left, top = 308 - per_row * _PITCH / 2, 72 if plates <= 5 else 3
    for index in range(plates):
        row, column = divmod(index, per_row)
        yield left + column * _PITCH, top + row * _ROW


def _counters(x: float, y: float, count: int, first: int, tone: Tone) -> Iterator[Shape]:
    columns = min(count, 2 if count == 4 else 3)
    for index in range(count):
        row, column = divmod(index, columns)
        rows = -(-count // columns)
        across, down = column - (columns - 1) / 2, row - (rows - 1) / 2
        yield Dot(x + 50 + 29 * across, y + 50 + 29 * down, 12, tone, key=f"dot-{first + index}")
