"""Subtracting in columns. The methods differ in what they do when a column has too few."""

from collections.abc import Callable, Iterator
from functools import partial

from chalkdeck.sums.methods.writing import Carry, Row, Writing, digits_of, length, turn

Changes = list[tuple[int, int]]
"""Places of the top number, each with what it gains: 10, or −1."""
WhenShort = Callable[[list[int], int], Changes]
"""Takes what each place of the top number now holds, and the place that has too few."""


def regroup(held: list[int], place: int) -> Changes:
    """Break one from the nearest place that has any, and so on down."""
    lenders = range(_lender(held, place), place, -1)
    return [change for at in lenders for change in ((at, -1), (at - 1, 10))]


def subtract(left: int, right: int, when_short: WhenShort = regroup, fault_at: int = 0) -> Writing:
    held, carries, digits = digits_of(left), [], []
    for place, taken in enumerate(digits_of(right, len(held))):
        for count, (at, gain) in enumerate(when_short(held, place) if held[place] < taken else ()):
            held[at] += gain
            lent = gain < 0
            carries.append(Carry(at, held[at] if lent else gain, turn(place, 1 + count // 2), lent))
        # A column that is still short is turned round, and the first is left out.
        difference = held[place] - taken
        digits.append(abs(difference) % 10 if place < len(held) - 1 else max(difference, 0))
    answer = Row(tuple(digits)).value
    return Writing((answer,), (Row(tuple(digits_of(answer)), tuple(carries)),), fault_at=fault_at)


def zero_minus(left: int, right: int) -> Iterator[Writing]:
    def unless_zero(otherwise: WhenShort, held: list[int], place: int) -> Changes:
        return otherwise(held, place) if top[place] else []

    top = digits_of(left)
    zeros = [place for place, taken in enumerate(digits_of(right)) if taken and not top[place]]
    for otherwise in (regroup, _past_zeros) if zeros else ():
        yield subtract(left, right, partial(unless_zero, otherwise), zeros[0])


def smaller_from_larger(left: int, right: int) -> Iterator[Writing]:
    for first in _short(left, right)[:1]:
        yield subtract(left, right, lambda *_: [], first)


def tens_not_reduced(left: int, right: int) -> Iterator[Writing]:
    def forgetting(at: int, held: list[int], place: int) -> Changes:
        return regroup(held, place)[place == at :]

    short = _short(left, right)
    for first in short[:1]:
        yield subtract(left, right, lambda _, place: [(place, 10)], first)
    for at in short if left >= 100 else ():
        yield subtract(left, right, partial(forgetting, at), _lender(digits_of(left), at) - 1)


def writes_zero(left: int, right: int) -> Iterator[Writing]:
    for first in _short(left, right)[:1]:
        columns = zip(digits_of(left), digits_of(right, length(left)), strict=True)
        row = Row(tuple(max(top - bottom, 0) for top, bottom in columns))
        yield Writing((row.value,), fault_at=first)


def tens_reduced(left: int, right: int) -> Iterator[Writing]:
    tens = left // 10 % 10
    if tens and left - right >= 10 and not _short(left, right):
        row = Row(tuple(digits_of(left - right - 10)), (Carry(1, tens - 1, turn(0), True),))
        yield Writing((row.value,), (row,))


def counts_start(left: int, right: int) -> Iterator[Writing]:
    if 0 < right < 10 and left < 100:
        yield Writing((left - right + 1,))


def skips_zero(left: int, right: int) -> Iterator[Writing]:
    for first in _across_zero(left, right)[:1]:
        yield subtract(left, right, _past_zeros, first)


def zero_as_ten(left: int, right: int) -> Iterator[Writing]:
    def tens_for_all(held: list[int], place: int) -> Changes:
        lender = _lender(held, place)
        return [(lender, -1), *((at, 10) for at in range(place, lender))]

    for first in _across_zero(left, right)[:1]:
        yield subtract(left, right, tens_for_all, first)


def _past_zeros(held: list[int], place: int) -> Changes:
    lender = _lender(held, place)
    return [(lender, -1), (place, 10)] if lender > place else []


def _lender(held: list[int], place: int) -> int:
    return next((at for at in range(place + 1, len(held)) if held[at]), place)


def _short(left: int, right: int) -> list[int]:
    """The places that need one from the next."""
    units = enumerate(10**power for power in range(1, length(left)))
    return [place for place, unit in units if left % unit < right % unit]


def _across_zero(left: int, right: int) -> list[int]:
    return [place for place in _short(left, right) if not digits_of(left)[place + 1]]


FAULTY = (
    zero_minus,
    smaller_from_larger,
    zero_as_ten,
    skips_zero,
    tens_not_reduced,
    writes_zero,
    tens_reduced,
    counts_start,
)
