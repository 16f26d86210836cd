"""A missing number: the parts and the whole as a bar, then the sum that undoes this one."""

from collections.abc import Iterator

from chalkdeck.core.number_cards import Operator
from chalkdeck.core.step import Step
from chalkdeck.sums.steps.parts import step
from chalkdeck.sums.sum import Blank, Sum


def missing(asked: Sum, groups_first: bool) -> Iterator[Step]:
    first, sign, second = asked.inverse
    values = {"first": first, "second": second, "answer": asked.answer}
    match asked.operator, sign:
        case _ if asked.blank is Blank.REMAINDER:
            kinds = ["used", "subtract"]
        case _, Operator.ADD:
            kinds = ["whole", "choose_add", "add"]
        case _, Operator.SUBTRACT:
            kinds = ["part", "choose_subtract", "subtract"]
        case _, Operator.MULTIPLY:
            kinds = ["all", "choose_multiply", "multiply", *["put_back"] * bool(asked.remainder)]
            values["product"] = first * second
        case _:
            counts = counts_groups(asked, groups_first)
            kinds = ["how_many" if counts else "how_big", "choose_divide", "divide"]
            if asked.remainder:
                kinds.insert(0, "set_aside")
    yield from (step(f"missing.{kind}", **values) for kind in kinds)
    yield step("missing.check", **values)


def counts_groups(asked: Sum, groups_first: bool) -> bool:
    """Whether a missing factor or divisor is the number of groups, and not their size."""
    return asked.operator is Operator.DIVIDE or (asked.blank is Blank.LEFT) == groups_first
