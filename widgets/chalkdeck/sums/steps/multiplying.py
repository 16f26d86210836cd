"""Multiplying the ones digit, as equal groups that are skip counted."""

from chalkdeck.sums.calculation import Calculation
from chalkdeck.sums.steps.verdicts import Working, against_ceiling


def multiplying(calculation: Calculation, amount: int, groups_first: bool) -> Working:
    tens, ones = divmod(calculation.number, 10)
    groups, size = (ones, amount) if groups_first else (amount, ones)

    kinds = ["multiply.ones_digit", "multiply.drop_tens"] if tens else ["multiply.only_digit"]
    if ones == 0:
        kinds.append("multiply.zero")
    elif amount == 1:
        kinds.append("multiply.by_one")
    elif ones == 1:
        kinds.append("multiply.one")
    else:
        kinds += ["multiply.groups", "multiply.count"]
    kinds.append(against_ceiling(calculation, blocked="blocked.product"))
    return kinds, {"amount": amount, "groups": groups, "size": size, "left_over": 0}
