"""A calculation, worked out in the steps that a child is taught.

Each module gives the kinds of its steps, and the numbers that their sentences and pictures share.
"""

from chalkdeck.core.number_cards import Card, NumberEffect, Operator
from chalkdeck.core.step import Step
from chalkdeck.sums.calculation import Calculation, Obstacle
from chalkdeck.sums.steps.adding import adding
from chalkdeck.sums.steps.dividing import dividing
from chalkdeck.sums.steps.effects import sevens, twenty, widening
from chalkdeck.sums.steps.multiplying import multiplying
from chalkdeck.sums.steps.subtracting import subtracting


def work_out(calculation: Calculation, *, groups_first: bool) -> list[Step]:
    """The steps. Where the card cannot be played, the last one gives the whole reason.

    With `groups_first`, 4 × 3 is four groups of three; without, three groups of four.
    """
    match calculation.action:
        case Card(Operator.ADD, digit):
            kinds, values = adding(calculation, digit)
        case Card(Operator.SUBTRACT, digit):
            kinds, values = subtracting(calculation, digit)
        case Card(Operator.MULTIPLY, digit):
            kinds, values = multiplying(calculation, digit, groups_first)
        case Card(_, digit):
            kinds, values = dividing(calculation, digit, groups_first)
        case NumberEffect.WIDEN:
            kinds, values = widening(calculation)
        case NumberEffect.SEVENS:
            kinds, values = sevens()
        case _:
            kinds, values = twenty(calculation)

    if calculation.obstacle is Obstacle.FLOOR and kinds[-1] != "blocked.floor":
        kinds[-1] = "blocked.house_rule"

    limits = calculation.limits_after
    values |= {"number": calculation.number, "reached": calculation.reached}
    values |= {"floor": limits.floor, "ceiling": limits.ceiling}
    values["tens"], values["ones"] = divmod(calculation.number, 10)
    values["new_tens"], values["new_ones"] = divmod(calculation.reached, 10)
    return [Step(kind, values) for kind in kinds]
