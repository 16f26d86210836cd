"""Subtracting in columns, regrouping a place at a time; then a check by adding."""

from collections.abc import Iterator

from chalkdeck.core.step import Step
from chalkdeck.sums.methods.subtracting import regroup
from chalkdeck.sums.methods.writing import END, START, digits_of, length, turn
from chalkdeck.sums.steps.parts import finished, is_small, jump, opening, step


def subtracting(left: int, right: int) -> Iterator[Step]:
    small = is_small(left, right)
    if not (small and left % 10 < right):  # there, the want of ones is the opening
        yield opening("subtract", left, right)
    if not right:
        yield step("subtract.zero", turn=END)
        return
    *columns, last = _columns(left, right)
    yield from (*columns, finished(last))
    if small:
        yield jump("back", left % 10, left - left % 10, right)
    yield step("subtract.check")


def _columns(left: int, right: int) -> Iterator[Step]:
    held, written, regrouped = digits_of(left), length(left - right), False
    for place, bottom in enumerate(digits_of(right)):
        if place >= written and place < length(right) - 1:
            yield step("subtract.nothing_left", place=place)
            return
        if held[place] < bottom:
            yield from _regrouping(held, place, bottom, again=regrouped)
            regrouped = True
        kind = "subtract.column" if place < written else "subtract.front"
        top = held[place]
        yield step(kind, place=place, top=top, bottom=bottom, digit=top - bottom, turn=turn(place))
    if (place := length(right)) < written:
        kind = "subtract.stay" if place == written - 1 else "subtract.rest"
        yield step(kind, place=place, have=held[place])


def _regrouping(held: list[int], place: int, bottom: int, again: bool) -> Iterator[Step]:
    """The second time, a child needs no step of its own to see that a column is short."""
    short = {"top": held[place], "bottom": bottom}
    across = not held[place + 1]
    if across or not again:
        kind = "short_across" if across else "short" if held[place] else "none"
        before = turn(place, 0) if place else START
        yield step(f"subtract.{kind}", place=place, turn=before, **short)
    for count, (at, gain) in enumerate(regroup(held, place)):
        held[at] += gain
        if gain > 0:
            kind = "subtract.regroup_again" if again and not across else "subtract.regroup"
            yield step(kind, place=at, have=held[at], turn=turn(place, 1 + count // 2), **short)
