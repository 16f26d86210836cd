"""A written method with its boxes left empty, and the marking of what a child puts in them."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import product
from typing import Literal, NamedTuple

from chalkdeck.core.errors import Refused
from chalkdeck.core.number_cards import Operator
from chalkdeck.sums.layout import Ink, Layout, Square, lay_out
from chalkdeck.sums.methods.writing import length
from chalkdeck.sums.sum import Blank, Sum

EMPTY = " "


class Cell(NamedTuple):
    """One square of the grid. Rows and columns count from 1 at the top left, as in CSS."""

    row: int
    column: int
    place: int
    kind: Literal["printed", "box", "carry"]
    text: str = ""
    """What is printed; for a box, the digit that belongs in it, or "" where none is needed."""
    part: Literal["", "answer", "remainder"] = ""
    optional: bool = False
    """A 0 that only keeps a place, which may be left out."""


class Underline(NamedTuple):
    """Under a row, across some columns."""

    row: int
    first: int
    last: int


@dataclass(frozen=True)
class BlankColumns:
    rows: int
    columns: int
    printed: tuple[Cell, ...]
    boxes: tuple[Cell, ...]
    """In the order of filling: each row from the right, but long division from the left."""
    carries: tuple[Cell, ...]
    """Room for carry marks. They are the child's own notes, and are never marked."""
    lines: tuple[Underline, ...]
    bracket: tuple[int, int] | None
    """The row and column of the square that has the division bracket on its left."""


class Marking(NamedTuple):
    right: bool
    wrong: bool
    """Work that is sound as far as it goes is unfinished, not wrong."""
    box: int | None
    """The position in `boxes` of the first wrong digit, or else of the next that is needed."""
    place: int | None
    """That box's column: 0 for the ones, 1 for the tens, and so on."""
    solution: tuple[int, ...]
    """The answer as written, with any remainder, for `diagnose`. Empty if there is none yet."""


@lru_cache(maxsize=64)
def blank_columns(asked: Sum) -> BlankColumns:
    """The answer's row has room for the longest answer that such a sum can have."""
    if asked.blank is not Blank.RESULT:
        raise Refused("columns_missing")
    left, sign, right = asked.left, asked.operator, asked.right
    room = {
        Operator.ADD: length(max(left, right)) + 1,
        Operator.MULTIPLY: length(left) + length(right),
    }.get(sign, length(left))
    layout = lay_out(left, sign, right, places=room)
    above = _carry_rows(layout, left)

    def cell(row: int, place: int) -> Cell:
        return Cell(row + above + 1, layout.columns - place, place, "carry")

    printed = [each for each in layout.squares if each.ink is Ink.PRINTED]
    top = [each.place for each in printed if each.row == 0]
    carrying = range(sign is not Operator.SUBTRACT, room - 1 if sign is Operator.ADD else len(top))
    boxes = (
        cell(each.row, each.place)._replace(kind="box", text=each.text, part=part, optional=spare)
        for each, part, spare in _boxes(layout, room)
    )
    return BlankColumns(
        rows=above + layout.rows.stop,
        columns=layout.columns,
        printed=tuple(cell(s.row, s.place)._replace(kind="printed", text=s.text) for s in printed),
        boxes=tuple(boxes),
        carries=tuple(cell(*each) for each in product(range(-1, -1 - above, -1), carrying)),
        lines=tuple(
            Underline(row + above + 1, layout.columns - highest, layout.columns - lowest)
            for row, lowest, highest, _ in layout.rules
        ),
        bracket=(2, layout.columns - room + 1) if sign is Operator.DIVIDE else None,
    )


def mark_columns(asked: Sum, digits: str) -> Marking:
    """`digits` has a character for each box in turn, with a space for an empty one.

    A right answer stands without its working, but not with wrong working.
    """
    boxes = blank_columns(asked).boxes
    filled = list(zip(boxes, digits.ljust(len(boxes)), strict=True))
    wrong = [at for at, (box, digit) in enumerate(filled) if digit not in (EMPTY, box.text or "0")]
    lacking = [at for at, (box, digit) in enumerate(filled) if digit == EMPTY and not box.optional]
    right = not wrong and not any(boxes[at].part for at in lacking)
    first = None if right else (wrong or lacking)[0]
    answer, remainder = (_read(filled, part) for part in ("answer", "remainder"))
    solution = () if answer is None else (answer, remainder) if remainder else (answer,)
    return Marking(
        right, bool(wrong), first, None if first is None else boxes[first].place, solution
    )


def _read(filled: list[tuple[Cell, str]], part: str) -> int | None:
    own = sorted((box.column, digit) for box, digit in filled if box.part == part)
    written = "".join(digit for _, digit in own if digit != EMPTY)
    return int(written) if written else None


def _carry_rows(layout: Layout, left: int) -> int:
    """A column that is broken and then refilled needs two, as do two rows of products."""
    match layout.operator:
        case Operator.ADD:
            return 1
        case Operator.SUBTRACT:
            return min(length(left) - 1, 2)
        case Operator.MULTIPLY:
            long = any(each.row == 0 and each.place for each in layout.squares)
            return len(layout.rules) * long
    return 0


def _boxes(
    layout: Layout, room: int
) -> Iterator[tuple[Square, Literal["", "answer", "remainder"], bool]]:
    written = [each for each in layout.squares if each.ink in (Ink.WORKING, Ink.ANSWER)]
    last_row, divides = layout.rows[-1], layout.operator is Operator.DIVIDE
    for square in written:
        if square.ink is Ink.ANSWER:
            yield square, "answer", False
        elif divides:
            yield square, "remainder" if square.row == last_row else "", square.text == "0"
        else:
            yield square, "", square.place < square.row - 2
    if not divides:
        for place in range(written[-1].place + 1, room):
            yield Square(last_row, place, ""), "answer", True
