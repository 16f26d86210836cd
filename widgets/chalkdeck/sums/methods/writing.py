"""What a child writes for a sum, as data. Places count from the ones, which are 0."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

START, END = -1, 999
"""The turns before anything is written, and after everything is."""
WRITE = 8
"""The moment in a column's work at which its digit is written. Regrouping comes before it."""


def turn(stage: int, moment: int = WRITE, row: int = 0) -> int:
    """When something is written, so that a step can show the working as far as it has come."""
    return 100 * row + 10 * stage + moment


class Carry(NamedTuple):
    """A small number above a column."""

    place: int
    value: int
    turn: int
    replaces: bool = False
    """Whether the number under it is crossed out."""


class Row(NamedTuple):
    """A row under the line, from the right. A faulty method may put two digits in one column."""

    digits: tuple[int, ...]
    carries: tuple[Carry, ...] = ()
    shift: int = 0

    @property
    def value(self) -> int:
        return int("".join(map(str, reversed(self.digits))) + "0" * self.shift)


class Share(NamedTuple):
    """One round of long division: `part` is divided, and `digit` goes above `place`."""

    place: int
    part: int
    digit: int
    left_over: int


class Writing(NamedTuple):
    """With no rows and no shares, only the answer was written."""

    solution: tuple[int, ...]
    rows: tuple[Row, ...] = ()
    shares: tuple[Share, ...] = ()
    fault_at: int = 0
    """The place at which a faulty method first goes its own way."""
    askew: int = 0
    """How many places too far left the shorter number stands."""


Settle = Callable[[int, int], tuple[int, int]]
"""From a column's place and total, what is carried and what is written."""


def carry_the_tens(_: int, total: int) -> tuple[int, int]:
    return divmod(total, 10)


def write_it_whole(_: int, total: int) -> tuple[int, int]:
    return 0, total


def dropping(places: Sequence[int]) -> Settle:
    return lambda place, total: (0 if place in places else total // 10, total % 10)


def carry_along(
    columns: int, total_of: Callable[[int, int], int], settle: Settle, shift: int = 0
) -> Row:
    """Work from the right. `total_of` takes a place and the carry into it."""
    digits, carries, carry = [], [], 0
    for place in range(columns - 1):
        carry, digit = settle(place, total_of(place, carry))
        digits.append(digit)
        if carry:
            carries.append(Carry(place + 1, carry, turn(place)))
    return Row((*digits, *digits_of(total_of(columns - 1, carry))), tuple(carries), shift)


def all_or_one(places: Sequence[int]) -> Iterator[Sequence[int]]:
    """A habit shows at every chance, or at only one of them."""
    if places:
        yield places
    if len(places) > 1:
        yield from ([place] for place in places)


def digits_of(number: int, length: int = 1) -> list[int]:
    """From the ones up, with zeros in front to make up `length`."""
    return [*map(int, str(number).zfill(length)[::-1])]


def length(number: int) -> int:
    return len(str(number))
