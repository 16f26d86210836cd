"""Adding in columns, with a carry, and on the number line through the next ten."""

from chalkdeck.sums.calculation import Calculation
from chalkdeck.sums.steps.verdicts import Working, against_ceiling


def adding(calculation: Calculation, amount: int) -> Working:
    number = calculation.number
    tens, ones = divmod(number, 10)
    ones_sum, to_ten = ones + amount, 10 - ones

    kinds = ["add.start" if tens else "add.start_small", "add.ones" if number else "add.to_zero"]
    if ones_sum >= 10:
        kinds += ["add.carry", "add.tens" if tens else "add.first_ten"]
    elif tens:
        kinds.append("add.tens_stay")
    kinds.append("jump.forward_twice" if ones_sum > 10 else "jump.forward")
    kinds.append(against_ceiling(calculation, blocked="blocked.sum"))

    return kinds, {
        "amount": amount,
        "ones_sum": ones_sum,
        "first_hop": to_ten,
        "stop": number + to_ten,
        "second_hop": max(amount - to_ten, 0),
    }
