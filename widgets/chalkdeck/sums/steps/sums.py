"""The steps of an ordinary sum."""

from chalkdeck.core.number_cards import Operator
from chalkdeck.core.step import Step
from chalkdeck.sums.steps.adding import adding
from chalkdeck.sums.steps.dividing import dividing
from chalkdeck.sums.steps.missing import missing
from chalkdeck.sums.steps.multiplying import multiplying
from chalkdeck.sums.steps.subtracting import subtracting
from chalkdeck.sums.sum import Blank, Sum


def steps_of(asked: Sum, groups_first: bool) -> list[Step]:
    """With `groups_first`, 4 × 3 is four groups of three; without, three groups of four."""
    left, right = asked.left, asked.right
    match asked.operator:
        case _ if asked.blank is not Blank.RESULT:
            steps = missing(asked, groups_first)
        case Operator.ADD:
            steps = adding(left, right)
        case Operator.SUBTRACT:
            steps = subtracting(left, right)
        case Operator.MULTIPLY:
            steps = multiplying(left, right, groups_first)
        case Operator.DIVIDE:
            steps = dividing(left, right, groups_first)
    whole = {"left": left, "right": right, "result": asked.result, "remainder": asked.remainder}
    return [Step(each.kind, {**whole, **each.values}) for each in steps]
