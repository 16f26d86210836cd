"""Adding in columns."""

from collections.abc import Iterator

from chalkdeck.sums.methods import writing
from chalkdeck.sums.methods.writing import Row, Settle, Writing, digits_of, length


def add(
    left: int, right: int, settle: Settle = writing.carry_the_tens, fault_at: int = 0
) -> Writing:
    columns = length(max(left, right))
    top, bottom = digits_of(left, columns), digits_of(right, columns)
    row = writing.carry_along(
        columns, lambda place, carry: top[place] + bottom[place] + carry, settle
    )
    return Writing((row.value,), (row,), fault_at=fault_at)


def drops_carry(left: int, right: int) -> Iterator[Writing]:
    carrying, last = _carrying(left, right), length(max(left, right)) - 1
    for places in writing.all_or_one(carrying):
        yield add(left, right, writing.dropping(places), places[0])
    if not carrying and length(left + right) > last + 1:
        row = Row(tuple(digits_of(left + right)[:-1]))
        yield Writing((row.value,), (row,), fault_at=last)


def whole_sum(left: int, right: int) -> Iterator[Writing]:
    for first in _carrying(left, right)[:1]:
        yield add(left, right, writing.write_it_whole, first)


def carries_wrong_digit(left: int, right: int) -> Iterator[Writing]:
    def swapped(_: int, total: int) -> tuple[int, int]:
        return (total % 10, total // 10) if total >= 10 else (0, total)

    for first in _carrying(left, right)[:1]:
        yield add(left, right, swapped, first)


def to_tens(left: int, right: int) -> Iterator[Writing]:
    """The numbers are lined up on the left."""
    if askew := abs(length(left) - length(right)):
        yield add(max(left, right), min(left, right) * 10**askew)._replace(askew=askew)


def both_columns(left: int, right: int) -> Iterator[Writing]:
    if min(left, right) < 10 <= max(left, right) < 100:
        yield Writing((max(left, right) + 11 * min(left, right),))


def all_digits(left: int, right: int) -> Iterator[Writing]:
    if 10 <= max(left, right) < 100:
        yield Writing((sum(digits_of(left) + digits_of(right)),))


def counts_start(left: int, right: int) -> Iterator[Writing]:
    if right and min(left, right) < 10 and max(left, right) < 100:
        yield Writing((left + right - 1,))


def _carrying(left: int, right: int) -> list[int]:
    """The places that carry into another column."""
    units = enumerate(10**power for power in range(1, length(max(left, right))))
    return [place for place, unit in units if left % unit + right % unit >= unit]


FAULTY = (
    drops_carry,
    whole_sum,
    carries_wrong_digit,
    to_tens,
    both_columns,
    all_digits,
    counts_start,
)
