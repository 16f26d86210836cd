"""The skills that a card can call for, and the sums that exercise each."""

from collections.abc import Collection
from enum import StrEnum
from functools import cache
from typing import NamedTuple

from chalkdeck.core.number_cards import CARDS, Card, Operator
from chalkdeck.sums.calculation import USUAL_LIMITS, result

NUMBERS = range(1, USUAL_LIMITS.ceiling + 1)


class Skill(StrEnum):
    ADD = "add"
    CARRY = "carry"
    SUBTRACT = "subtract"
    REGROUP = "regroup"
    MULTIPLY = "multiply"
    ZERO_ONE = "zero_one"
    DIVIDE = "divide"
    SHARE = "share"
    """Dividing beyond the tables, such as 48 ÷ 2."""

    @property
    def operator(self) -> Operator:
        return list(Operator)[list(Skill).index(self) // 2]


def skills_with(operators: Collection[Operator]) -> frozenset[Skill]:
    return frozenset(skill for skill in Skill if skill.operator in operators)


GRADE_2 = skills_with((Operator.ADD, Operator.SUBTRACT, Operator.MULTIPLY))
GRADE_3 = frozenset(Skill)
CARD_GRADES = {2: GRADE_2, 3: GRADE_3}


class CardSum(NamedTuple):
    """One card on one number, whatever its sign."""

    number: int
    card: Card

    @property
    def result(self) -> int | None:
        return result(self.number, self.card)

    @property
    def skill(self) -> Skill:
        ones, digit = self.number % 10, self.card.digit
        match self.card.operator:
            case Operator.ADD:
                return Skill.CARRY if ones + digit >= 10 else Skill.ADD
            case Operator.SUBTRACT:
                return Skill.REGROUP if ones < digit < self.number else Skill.SUBTRACT
            case Operator.MULTIPLY:
                return Skill.MULTIPLY if min(ones, digit) > 1 else Skill.ZERO_ONE
            case Operator.DIVIDE:
                return Skill.SHARE if digit > 1 and self.number >= 10 * digit else Skill.DIVIDE


@cache
def sums_for(skill: Skill) -> tuple[CardSum, ...]:
    """Every sum with this skill that can be played."""
    every = (CardSum(number, card) for card in CARDS for number in NUMBERS)
    return tuple(each for each in every if each.skill is skill and each.result is not None)
