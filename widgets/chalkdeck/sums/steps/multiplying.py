"""Multiplying: a fact as equal groups or an array, and larger numbers split by place."""

from collections.abc import Iterator

from chalkdeck.core.step import Step
from chalkdeck.sums.methods.multiplying import longer_first
from chalkdeck.sums.methods.writing import END, digits_of, turn
from chalkdeck.sums.steps.parts import finished, step

EASY = 5
"""Up to this many groups are counted. More are built from five groups, or from ten."""


def multiplying(left: int, right: int, groups_first: bool) -> Iterator[Step]:
    groups, size = (left, right) if groups_first else (right, left)
    top, by = longer_first(left, right)
    if min(left, right) <= 1:
        kind = {0: "zero", 1: "one"}.get(left) if right > 1 else None
        kind = kind or ("by_one" if right else "by_zero")
        yield step(f"multiply.{kind}", groups=groups, size=size, turn=END)
    elif top < 10:
        yield from _fact(groups, size)
    else:
        if top != left:
            yield step("area.swap")
        yield from _by_one_digit(top, by) if by < 10 else _by_two_digits(top, by)


def _fact(groups: int, size: int) -> Iterator[Step]:
    shape = {"groups": groups, "size": size}
    if groups <= EASY:
        yield step("multiply.groups", **shape)
        yield step("multiply.count", **shape)
        return
    easy = 10 if groups == 9 else EASY
    others = abs(groups - easy)
    shape |= {"easy": easy, "known": easy * size, "others": others, "change": others * size}
    yield step("array.rows", **shape)
    yield step("array.easy", **shape)
    yield step("array.fewer" if easy > groups else "array.more", **shape)


def _by_one_digit(top: int, by: int) -> Iterator[Step]:
    split = bool(top % 10 ** (len(str(top)) - 1))
    yield step("area.split" if split else "area.round", top=top, by=by)
    columns, carry, digits = [], 0, digits_of(top)
    for place, digit in enumerate(digits):
        product = digit * by
        total, last = product + carry, place == len(digits) - 1
        kind = "area.with_carry" if carry else "area.column"
        values = {"digit": digit, "by": by, "product": product, "carried": carry, "total": total}
        carry = 0 if last else total // 10
        if carry:
            kind += "_on"
            values |= {"written": total % 10, "carry": carry}
        when = turn(9) if last else turn(place)
        columns.append(step(kind, place=place, turn=when, **values))
    if split:
        yield from (*columns, step("area.together", turn=END))
    else:
        yield from (*columns[:-1], finished(columns[-1]))


def _by_two_digits(top: int, by: int) -> Iterator[Step]:
    tens, ones = divmod(by, 10)
    values = {"top": top, "by": by, "tens": tens, "ones": ones, "whole_tens": 10 * tens}
    values |= {"first": top * ones, "second": top * tens * 10, "of_tens": top * tens}
    if ones:
        yield step("rows.split", **values)
        yield step("rows.ones", turn=turn(9), **values)
        yield step("rows.shift", turn=turn(0, row=1) - 1, **values)
        yield step("rows.tens", turn=turn(9, row=1), **values)
        yield step("rows.together", turn=END, **values)
    else:
        yield step("rows.round", turn=turn(0) - 1, **values)
        yield step("rows.tens", turn=END, **values)
