"""Adding and subtracting: the columns and the blocks, side by side, at each stage."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from enum import IntEnum

from chalkdeck.drawing.shapes import Figure, Shape, Tone
from chalkdeck.sums.pictures.blocks import Mat
from chalkdeck.sums.pictures.columns import ColumnGrid
from chalkdeck.text.catalogue import Catalogue

Values = Mapping[str, int]


class Adding(IntEnum):
    START, ONES, CARRY, TENS = range(4)


class Subtracting(IntEnum):
    START, REGROUP, ONES, TENS = range(4)


def adding(say: Catalogue, values: Values, stage: Adding) -> Figure:
    tens, ones, total = values["tens"], values["ones"], values["ones_sum"]
    carried = total >= 10 and stage >= Adding.CARRY
    columns = ColumnGrid(values["number"], "+", values["amount"], tens_note=1 if carried else None)
    if stage >= Adding.ONES:
        columns = replace(columns, focus="ones", ones_answer=total % 10 if carried else total)
    if stage is Adding.ONES and total >= 10:
        columns = replace(columns, ones_answer=None)  # a whole sum in one column is a known error
    if stage is Adding.TENS:
        columns = replace(columns, focus="tens", tens_answer=values["new_tens"])

    mat = Mat(values["new_tens"])
    blocks = list(mat.rods_up_to(tens))
    for index in range(total):
        added = index >= ones
        look = (Tone.GREEN if added else Tone.BLUE, f"cube-{index}")
        if carried and index < 10:
            blocks.append(mat.stacked(tens, index, *look))
        elif carried:
            blocks.append(mat.loose(index - 10, *look))
        else:
            apart = added and stage is Adding.START
            blocks.append(mat.loose(index - ones + 10 if apart else index, *look))
    return _side_by_side(say, columns, blocks)


def subtracting(say: Catalogue, values: Values, stage: Subtracting) -> Figure:
    tens, ones, amount = values["tens"], values["ones"], values["amount"]
    regroups = tens > 0 and ones < amount
    broken = regroups and stage >= Subtracting.REGROUP
    columns = ColumnGrid(values["number"], "−", amount, focus="ones")
    if broken:
        columns = replace(columns, tens_struck=True, tens_note=tens - 1, ones_note=10)
    if stage >= Subtracting.ONES:
        columns = replace(columns, ones_answer=values["new_ones"])
    if stage is Subtracting.TENS:
        columns = replace(columns, focus="tens", tens_answer=values["new_tens"] or None)

    mat = Mat(tens)
    blocks = list(mat.rods_up_to(tens - regroups))
    from_rod = [(Tone.AMBER, f"from-rod-{level}") for level in range(10 * regroups)]
    cubes = [(Tone.BLUE, f"cube-{index}") for index in range(ones)]
    if broken:
        blocks.append(mat.rod_gone(tens - 1))
        cubes = from_rod + cubes
    else:
        blocks += [
            mat.stacked(tens - 1, at, Tone.BLUE, key) for at, (_, key) in enumerate(from_rod)
        ]
    if stage is Subtracting.TENS:
        cubes = cubes[amount:]
    blocks += [mat.loose(slot, *look) for slot, look in enumerate(cubes)]
    if stage is Subtracting.ONES:
        blocks += map(mat.crossed_out, range(amount))
    return _side_by_side(say, columns, blocks)


def twenty(say: Catalogue, values: Values, sign: str, done: bool) -> Figure:
    tens, new_tens = values["tens"], values["new_tens"]
    columns = ColumnGrid(values["number"], sign, 20, focus="tens")
    if done:
        columns = replace(columns, tens_answer=new_tens or None, ones_answer=values["ones"])

    mat = Mat(max(tens, new_tens))
    blocks = list(mat.rods_up_to(min(tens, new_tens) if done else tens))
    if sign == "+":
        blocks += [shape for at in (tens, tens + 1) for shape in mat.rod(at, Tone.GREEN)]
    elif done:
        blocks += map(mat.rod_gone, (new_tens, new_tens + 1))
    blocks += [mat.loose(at, Tone.BLUE, f"cube-{at}") for at in range(values["ones"])]
    return _side_by_side(say, columns, blocks)


def blocks_alone(say: Catalogue, number: int, wanted: int = 0) -> Figure:
    """`number` in blocks, with outlines for any cubes that it lacks to reach `wanted`."""
    tens, ones = divmod(number, 10)
    mat = Mat(tens, left=220 - 12 * tens)
    blocks = [
        *mat.rods_up_to(tens),
        *(mat.loose(at, Tone.BLUE, f"cube-{at}") for at in range(ones)),
    ]
    blocks += map(mat.missing, range(ones, wanted - 10 * tens))
    return Figure(tuple(blocks), say("figure.shows.blocks"))


def _side_by_side(say: Catalogue, columns: ColumnGrid, blocks: Iterable[Shape]) -> Figure:
    return Figure((*columns.shapes(say), *blocks), say("figure.shows.columns"))
