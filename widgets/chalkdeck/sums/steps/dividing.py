"""Dividing: by the times tables, or beyond them by sharing the tens and then the ones."""

from chalkdeck.sums.calculation import Calculation
from chalkdeck.sums.steps.verdicts import Working


def dividing(calculation: Calculation, amount: int, groups_first: bool) -> Working:
    number, quotient = calculation.number, calculation.reached
    tens, ones = divmod(number, 10)
    left_over, spare_tens = number % amount, tens % amount
    # The picture shows amount × quotient the way that the language reads it.
    groups, size = (amount, quotient) if groups_first else (quotient, amount)
    values = {
        "amount": amount,
        "groups": groups,
        "size": size,
        "shared": number - left_over,
        "left_over": left_over,
        "spare_tens": spare_tens,
        "ones_ready": 10 * spare_tens + ones,
    }

    if number == 0:
        kinds = ["divide.zero"]
    elif amount == 1:
        kinds = ["divide.by_one"]
    elif number == amount:
        kinds = ["divide.ask", "divide.itself"]
    elif number < amount:
        return ["divide.ask", "blocked.too_small"], values
    elif quotient < 10:
        kinds = ["divide.ask", "divide.groups"]
        if left_over:
            return [*kinds, "blocked.remainder"], values
        kinds.append("divide.exact")
    else:
        kinds = ["share.start", "share.tens"]
        if spare_tens:
            kinds.append("share.regroup")
        if values["ones_ready"] >= amount:
            kinds.append("share.ones")
        if left_over:
            return [*kinds, "blocked.share"], values
        kinds.append("share.exact")
    return [*kinds, "allowed.exact"], values
