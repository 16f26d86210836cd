"""A written method set out on squared paper. Pictures, `Columns` and worksheets all draw this."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property, lru_cache
from typing import NamedTuple

from chalkdeck.core.number_cards import Operator
from chalkdeck.sums.methods import write_out
from chalkdeck.sums.methods.multiplying import longer_first
from chalkdeck.sums.methods.writing import END, START, Row, Share, Writing, digits_of, length, turn

ESTIMATE, SUBTRACT, BRING_DOWN = 1, 2, 3
"""The moments in a round of long division."""


class Ink(StrEnum):
    PRINTED = "printed"
    CARRY = "carry"
    WORKING = "working"
    ANSWER = "answer"


class Square(NamedTuple):
    """Row 0 is the first full-sized row. Carries stand above it, in rows −1, −2 and so on."""

    row: int
    place: int
    text: str
    ink: Ink = Ink.PRINTED
    turn: int = START
    struck: int | None = None
    """The turn at which it is crossed out."""


class Rule(NamedTuple):
    """A line under a row, from one place to another."""

    row: int
    lowest: int
    highest: int
    turn: int = START


@dataclass(frozen=True)
class Layout:
    operator: Operator
    squares: tuple[Square, ...]
    """What is printed, then the rest in the order of writing."""
    rules: tuple[Rule, ...]
    places: int
    """How many columns hold place values. The sign, or the divisor, stands to their left."""

    @cached_property
    def columns(self) -> int:
        return max(square.place for square in self.squares) + 1

    @cached_property
    def rows(self) -> range:
        rows = [square.row for square in self.squares]
        return range(min(rows), max(rows) + 1)


@lru_cache(maxsize=64)  # each step of a working asks again
def lay_out(
    left: int, operator: Operator, right: int, writing: Writing | None = None, places: int = 1
) -> Layout:
    """The method that works, or a child's `writing`, with room for at least `places`."""
    writing = writing or write_out(left, operator, right)
    if operator is Operator.DIVIDE:
        return _under_a_bracket(left, right, writing)
    top, bottom = longer_first(left, right) if operator is Operator.MULTIPLY else (left, right)
    rows = writing.rows or (Row(tuple(digits_of(writing.solution[0]))),)
    printed = [
        *_number(0, top, writing.askew * (top < bottom)),
        *_number(1, bottom, writing.askew * (bottom < top)),
    ]
    written = _with_carries(printed, rows)
    for index, row in enumerate(rows):
        ink = Ink.WORKING if rows[1:] else Ink.ANSWER
        written += [Square(2 + index, at, "0", ink, turn(0, 0, index)) for at in range(row.shift)]
        written += [
            Square(2 + index, row.shift + at, str(digit), ink, turn(at, row=index))
            for at, digit in enumerate(row.digits)
        ]
    if rows[1:]:
        total = _number(2 + len(rows), writing.solution[0], 0, Ink.ANSWER, END)
        written += reversed(list(total))
    places = max(places, *(square.place + 1 for square in written))
    rules = [Rule(1, 0, places), *([Rule(1 + len(rows), 0, places, END)] if rows[1:] else [])]
    return Layout(operator, (Square(1, places, operator.value), *written), tuple(rules), places)


def _with_carries(printed: list[Square], rows: tuple[Row, ...]) -> list[Square]:
    """Each goes above whatever its column holds so far."""
    squares = list(printed)
    for index, row in enumerate(rows):
        for carry in row.carries:
            when = carry.turn + turn(0, 0, index)
            column = [each for each in squares if each.place == carry.place and each.row <= 0]
            under = min(column, default=Square(0, carry.place, ""))
            if carry.replaces:
                squares[squares.index(under)] = under._replace(struck=when)
            above = -1 - index if rows[1:] else under.row - 1
            squares.append(Square(above, carry.place, str(carry.value), Ink.CARRY, when))
    return squares


def _under_a_bracket(left: int, right: int, writing: Writing) -> Layout:
    places = max(length(left), length(writing.solution[0]))
    squares, rules = [*_number(1, right, places), *_number(1, left)], [Rule(0, 0, places - 1)]
    if not writing.shares:
        squares += _number(0, writing.solution[0], 0, Ink.ANSWER, END)
    for index, share in enumerate(writing.shares):
        following = writing.shares[index + 1 : index + 2]
        squares += _round(index, share, right, following[0].place if following else 0, left)
        highest = share.place + length(max(share.part, share.digit * right)) - 1
        rules.append(Rule(2 + 2 * index, share.place, highest, turn(index, SUBTRACT)))
    return Layout(Operator.DIVIDE, tuple(squares), tuple(rules), places)


def _round(index: int, share: Share, by: int, down_to: int, left: int) -> Iterator[Square]:
    row, taken = 2 + 2 * index, turn(index, SUBTRACT)
    yield Square(0, share.place, str(share.digit), Ink.ANSWER, turn(index, ESTIMATE))
    yield from _number(row, share.digit * by, share.place, Ink.WORKING, taken)
    yield from _number(row + 1, share.left_over, share.place, Ink.WORKING, taken)
    for place in range(share.place - 1, down_to - 1, -1):
        digit = str(digits_of(left)[place])
        yield Square(row + 1, place, digit, Ink.WORKING, turn(index, BRING_DOWN))


def _number(
    row: int, number: int, shift: int = 0, ink: Ink = Ink.PRINTED, when: int = START
) -> Iterator[Square]:
    """From the left, as it is read."""
    highest = shift + length(number) - 1
    return (Square(row, highest - at, digit, ink, when) for at, digit in enumerate(str(number)))
