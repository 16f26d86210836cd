"""The three number effects of the function cards."""

from chalkdeck.core.number_cards import NumberEffect
from chalkdeck.sums.calculation import Calculation, Obstacle
from chalkdeck.sums.steps.verdicts import Working, against_ceiling, against_floor


def twenty(calculation: Calculation) -> Working:
    if calculation.action is NumberEffect.UP:
        verdict = against_ceiling(calculation, blocked="blocked.sum")
        kinds = ["twenty.up", "twenty.up_tens", "twenty.forward", verdict]
    elif calculation.obstacle is Obstacle.TOO_FEW:
        kinds = ["twenty.down", "blocked.too_few"]
    else:
        kinds = ["twenty.down", "twenty.down_tens", "twenty.back", against_floor(calculation)]
    return kinds, {"amount": 20}


def widening(calculation: Calculation) -> Working:
    floor = "widen.house_rule" if calculation.limits.floor_binds_all else "widen.floor"
    return ["widen.ceiling", floor, "widen.stay"], {}


def sevens() -> Working:
    return ["sevens.groups", "sevens.jump"], {"groups": 7, "size": 7, "left_over": 0}
