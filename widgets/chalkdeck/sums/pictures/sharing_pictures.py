"""Dividing beyond the times tables: blocks shared out, the tens first."""

from collections.abc import Iterator, Mapping
from enum import IntEnum

from chalkdeck.drawing.shapes import Box, Figure, Label, Shape, Tone
from chalkdeck.sums.pictures.blocks import cube, rod
from chalkdeck.text.catalogue import Catalogue

_SIZE, _PITCH, _POOL_TOP, _PLATE_TOP = 11, 15, 2, 124


class Sharing(IntEnum):
    START, TENS, REGROUP, ONES, COUNTED = range(5)


def sharing(say: Catalogue, values: Mapping[str, int], stage: Sharing) -> Figure:
    plates = values["amount"]
    width = min(596 / plates, 170)
    lefts = [300 + (index - plates / 2) * width + 3 for index in range(plates)]
    shapes: list[Shape] = [
        Box(left, _PLATE_TOP, width - 6, 124, Tone.WASH, Tone.FAINT, 12, key=f"plate-{index}")
        for index, left in enumerate(lefts)
    ]
    filled = (values["new_tens"] + -(-values["new_ones"] // 5)) * _PITCH
    starts = [left + (width - filled) / 2 - 1 for left in lefts]
    shapes += _rods(values, stage, starts)
    shapes += _cubes(values, stage, starts)

    if stage is Sharing.COUNTED:
        each = str(values["reached"])
        shapes += [Label(left + width / 2 - 3, 265, each, 26, Tone.PURPLE) for left in lefts]
        if values["left_over"]:
            shapes.append(Label(250, 46, say("figure.left_over"), 26, Tone.RED))
            shapes.append(Box(318, 28, 8 * _PITCH + 20, 36, None, Tone.RED, 8, dashed=True))
    return Figure(tuple(shapes), say("figure.shows.sharing"))


def _rods(values: Mapping[str, int], stage: Sharing, starts: list[float]) -> Iterator[Shape]:
    for index in range(values["tens"] - values["spare_tens"]):
        place, plate = divmod(index, len(starts))
        if stage is Sharing.START:
            x, y = _pool_x(values, index), _POOL_TOP
        else:
            x, y = starts[plate] + place * _PITCH, _PLATE_TOP + 7
        yield from rod(x, y, _SIZE, Tone.PURPLE, f"rod-{index}")


def _cubes(values: Mapping[str, int], stage: Sharing, starts: list[float]) -> Iterator[Shape]:
    """The loose ones, after those of any rods that could not be shared whole."""
    from_rods, shared = 10 * values["spare_tens"], values["new_ones"] * len(starts)
    for index in range(values["ones_ready"]):
        tone = Tone.PURPLE
        if stage < Sharing.REGROUP and index < from_rods:
            x = _pool_x(values, values["tens"] - values["spare_tens"] + index // 10)
            y: float = _POOL_TOP + index % 10 * _SIZE
        elif stage >= Sharing.ONES and index < shared:
            place, plate = divmod(index, len(starts))
            x = starts[plate] + (values["new_tens"] + place // 5) * _PITCH
            y = _PLATE_TOP + 7 + place % 5 * _PITCH
        else:
            gone = shared if stage >= Sharing.ONES else from_rods * (stage < Sharing.REGROUP)
            row, column = divmod(index - gone, 10)
            x, y = 330 + column * _PITCH, 40 + row * _PITCH
            tone = Tone.RED if stage is Sharing.COUNTED else tone
        yield cube(x, y, _SIZE, tone, f"cube-{index}")


def _pool_x(values: Mapping[str, int], index: int) -> float:
    return 310 - (values["tens"] - index) * _PITCH
