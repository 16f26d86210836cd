"""Adding in columns, with carries; and for a small sum, on the number line through the next ten."""

from collections.abc import Iterator

from chalkdeck.core.step import Step
from chalkdeck.sums.methods.writing import END, digits_of, length, turn
from chalkdeck.sums.steps.parts import finished, is_small, jump, opening, step


def adding(left: int, right: int) -> Iterator[Step]:
    yield opening("add", left, right)
    if left and right:
        *columns, last = _columns(left, right)
        yield from (*columns, finished(last))
    else:
        yield step("add.to_zero" if right else "add.zero", turn=END)
    if is_small(left, right):
        to_ten = 10 - left % 10
        yield jump("forward", to_ten, left + to_ten, right)


def _columns(left: int, right: int) -> Iterator[Step]:
    longer, shorter = sorted(map(digits_of, (left, right)), key=len, reverse=True)
    carry = 0
    for place in range(len(longer)):
        if place < len(shorter):
            kind = "add.with_carry" if carry else "add.column"
            top, bottom = digits_of(left)[place], digits_of(right)[place]
            total = carry + top + bottom
        elif carry:
            kind, top, bottom, total = "add.column", longer[place], 1, longer[place] + 1
        else:
            yield step("add.stay" if place == len(longer) - 1 else "add.rest", place=place)
            return
        carry = total // 10
        # A whole total under one column is a known error, so nothing is written before the carry.
        when = turn(place, 0) if carry else turn(place)
        yield step(kind, place=place, top=top, bottom=bottom, total=total, turn=when)
        if carry:
            last = place == length(max(left, right)) - 1
            yield step("add.carry_out" if last else "add.carry", place=place, turn=turn(place))
