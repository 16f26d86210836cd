"""Dividing: by the times tables, or beyond them by long division, a place at a time."""

from collections.abc import Iterator

from chalkdeck.core.step import Step
from chalkdeck.sums.layout import BRING_DOWN, ESTIMATE, SUBTRACT
from chalkdeck.sums.methods.dividing import divide
from chalkdeck.sums.methods.writing import END, length, turn
from chalkdeck.sums.steps.parts import step


def dividing(left: int, right: int, groups_first: bool) -> Iterator[Step]:
    quotient, remainder = divmod(left, right)
    # The picture shows right × quotient the way that the language reads it.
    groups, size = (right, quotient) if groups_first else (quotient, right)
    shape = {"groups": groups, "size": size, "shared": left - remainder, "turn": END}
    if not left:
        yield step("divide.zero", **shape)
    elif right == 1:
        yield step("divide.by_one", **shape)
    elif left <= right:
        yield step("divide.ask" if left == right else "divide.ask_nearest")
        yield step("divide.itself" if left == right else "divide.too_few", **shape)
    elif max(right, quotient) < 10:
        yield step("divide.ask_nearest" if remainder else "divide.ask")
        yield step("divide.groups", **shape)
        yield step("divide.left_over" if remainder else "divide.exact", **shape)
        if remainder:
            yield step("divide.check", **shape)
    else:
        yield from _long(left, right)
        if remainder:
            yield step("share.remainder", turn=END)
        yield step("share.check" if remainder else "share.exact_check", **shape)


def _long(left: int, right: int) -> Iterator[Step]:
    shares = divide(left, right).shares
    first = shares[0]
    kind = "share.start" if first.place == length(left) - 1 else "share.start_later"
    yield step(kind, place=first.place, have=first.part)
    for index, (place, part, digit, spare) in enumerate(shares):
        values = {"place": place, "have": part, "part": part, "digit": digit, "gets": digit}
        values |= {"product": digit * right, "spare": spare, "next_product": (digit + 1) * right}
        if not digit:
            yield step("share.none", turn=turn(index, SUBTRACT), **values)
        else:
            kind = "share.each" if right < 10 else "share.estimate"
            yield step(kind, turn=turn(index, ESTIMATE), **values)
            if place or spare:
                yield step("share.subtract", turn=turn(index, SUBTRACT), **values)
        if place:
            part = shares[index + 1].part
            kind = "share.regroup" if spare else "share.bring_down"
            down = {"have": part, "spares": spare, "down": part % 10}
            yield step(kind, place=place - 1, turn=turn(index, BRING_DOWN), **down)
        elif not spare:
            yield step("share.exact" if digit else "share.done", turn=END, **values)
