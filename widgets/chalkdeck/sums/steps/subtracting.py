"""Subtracting in columns, with regrouping, and on the number line back through a ten."""

from chalkdeck.sums.calculation import Calculation, Obstacle
from chalkdeck.sums.steps.verdicts import Working, against_floor


def subtracting(calculation: Calculation, amount: int) -> Working:
    number = calculation.number
    tens, ones = divmod(number, 10)
    regroups = ones < amount
    values = {
        "amount": amount,
        "ones_ready": ones + 10 * regroups,
        "first_hop": ones,
        "stop": number - ones,
        "second_hop": max(amount - ones, 0),
    }

    if calculation.obstacle is Obstacle.TOO_FEW:
        return ["subtract.start_small", "blocked.too_few"], values

    if regroups:
        kinds = ["subtract.short" if ones else "subtract.no_ones", "subtract.regroup"]
        kinds += ["subtract.ones", "subtract.tens" if tens > 1 else "subtract.no_tens"]
    elif tens:
        kinds = ["subtract.start", "subtract.ones", "subtract.tens_stay"]
    else:
        kinds = ["subtract.start_small", "subtract.ones"]
    kinds.append("jump.back_twice" if regroups and ones else "jump.back")
    kinds.append(against_floor(calculation))
    if not calculation.obstacle:
        kinds.append("subtract.check")
    return kinds, values
