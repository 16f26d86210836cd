"""Multiplying in columns: a row for each digit of the shorter number."""

from collections.abc import Callable, Iterator

from chalkdeck.sums.methods.writing import (
    Row,
    Settle,
    Writing,
    all_or_one,
    carry_along,
    carry_the_tens,
    digits_of,
    dropping,
    length,
    write_it_whole,
)

Product = Callable[[int, int, int], int]
"""From a digit on top, a digit of the multiplier and a carry, the column's total."""


def longer_first(left: int, right: int) -> tuple[int, int]:
    return (right, left) if length(left) < length(right) else (left, right)


def multiply(
    left: int,
    right: int,
    settle: Settle = carry_the_tens,
    product: Product = lambda digit, by, carry: digit * by + carry,
) -> Writing:
    def row(by: int, shift: int) -> Row:
        return carry_along(len(top), lambda at, carry: product(top[at], by, carry), settle, shift)

    top, bottom = map(digits_of, longer_first(left, right))
    return _added([row(by, shift) for shift, by in enumerate(bottom) if by] or [Row((0,))])


def by_zero(left: int, right: int) -> Iterator[Writing]:
    if not left * right:
        yield Writing((left + right,))
    elif "0" in str(longer_first(left, right)[0]):
        yield multiply(left, right, product=lambda digit, by, carry: (digit or 1) * by + carry)


def by_one(left: int, right: int) -> Iterator[Writing]:
    if min(left, right) == 1:
        yield Writing((1,))


def neighbour(left: int, right: int) -> Iterator[Writing]:
    if 1 < min(left, right) <= max(left, right) < 10:
        yield from (Writing((left * right + gap,)) for gap in (left, -left, right, -right))


def adds(left: int, right: int) -> Iterator[Writing]:
    yield Writing((left + right,))


def reversed_(left: int, right: int) -> Iterator[Writing]:
    if max(left, right) < 10 < left * right and left * right % 10:
        yield Writing((int(str(left * right)[::-1]),))


def drops_carry(left: int, right: int) -> Iterator[Writing]:
    carrying = {carry.place - 1 for row in multiply(left, right).rows for carry in row.carries}
    for places in all_or_one(sorted(carrying)):
        yield multiply(left, right, dropping(places))


def whole_product(left: int, right: int) -> Iterator[Writing]:
    yield multiply(left, right, write_it_whole)


def carry_first(left: int, right: int) -> Iterator[Writing]:
    yield multiply(left, right, product=lambda digit, by, carry: (digit + carry) * by)


def no_shift(left: int, right: int) -> Iterator[Writing]:
    yield _added([row._replace(shift=0) for row in multiply(left, right).rows])


def by_columns(left: int, right: int) -> Iterator[Writing]:
    """As in adding: ones by ones, and tens by tens."""
    if 10 <= min(left, right) <= max(left, right) < 100:
        top, bottom = digits_of(left), digits_of(right)
        yield _added([carry_along(2, lambda at, up: top[at] * bottom[at] + up, carry_the_tens)])


def ones_only(left: int, right: int) -> Iterator[Writing]:
    """The card game's rule, taken into an ordinary sum."""
    if right < 10 <= left < 100:
        yield Writing((left % 10 * right,))


def _added(rows: list[Row]) -> Writing:
    return Writing((sum(row.value for row in rows),), tuple(rows))


FAULTY = (
    no_shift,
    drops_carry,
    whole_product,
    carry_first,
    by_zero,
    by_one,
    by_columns,
    ones_only,
    neighbour,
    adds,
    reversed_,
)
