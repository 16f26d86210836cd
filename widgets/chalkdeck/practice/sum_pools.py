"""The sums that exercise each skill, with numbers such as a textbook would choose.

Lesson codes depend on every draw made here. A change needs a new version of the code.
"""

from functools import cache
from typing import NamedTuple

from chalkdeck.core.chance import Chance
from chalkdeck.core.number_cards import Operator
from chalkdeck.practice.sum_skills import SumSkill, skill_for
from chalkdeck.sums.sum import LARGEST, Blank, Sum, operate

POOL = 600


class Recipe(NamedTuple):
    sign: str
    left: range
    """For ÷, the quotient."""
    right: range
    most: int = LARGEST
    """Of a sum's or a product's result."""
    remainder: bool = False


_DIGIT, _FACTOR = range(1, 10), range(2, 10)
_TEENS, _TENS = range(11, 21), range(11, 100)
_HUNDREDS, _THOUSANDS = range(100, 1000), range(1000, 10_000)
_TO_99 = range(2, 100)

# A recipe that is listed twice comes twice as often.
_RECIPES = {
    SumSkill.ADD_TO_10: [*[Recipe("+", _DIGIT, _DIGIT)] * 9, Recipe("+", _DIGIT, range(1))],
    SumSkill.SUBTRACT_TO_10: [Recipe("−", range(2, 11), _DIGIT)],
    SumSkill.ADD_TO_20: [*[Recipe("+", _FACTOR, _FACTOR)] * 2, Recipe("+", _TEENS, _DIGIT)],
    SumSkill.SUBTRACT_TO_20: [Recipe("−", _TEENS, _FACTOR)],
    SumSkill.MISSING_TO_20: [Recipe("+", _DIGIT, _DIGIT), Recipe("−", range(4, 19), _DIGIT)],
    SumSkill.ADD_TO_100: [*[Recipe("+", _TENS, _TENS)] * 7, Recipe("+", _TENS, _DIGIT)],
    SumSkill.CARRY_TO_100: [
        *[Recipe("+", _TENS, _TENS, 100)] * 7,
        Recipe("+", _TENS, _FACTOR, 100),
    ],
    SumSkill.SUBTRACT_TO_100: [*[Recipe("−", _TENS, _TENS)] * 7, Recipe("−", _TENS, _DIGIT)],
    SumSkill.REGROUP_TO_100: [
        *[Recipe("−", range(21, 101), _TENS)] * 7,
        Recipe("−", _TENS, _FACTOR),
    ],
    SumSkill.TABLES: [
        *[Recipe("×", _FACTOR, _FACTOR)] * 16,
        Recipe("×", range(2), _FACTOR),
        Recipe("×", _FACTOR, range(2)),
    ],
    SumSkill.MISSING_TO_100: [Recipe("+", _TO_99, _TO_99, 100), Recipe("−", _TENS, _TO_99)],
    SumSkill.ADD_LARGE: [
        *[Recipe("+", _HUNDREDS, _HUNDREDS)] * 2,
        Recipe("+", _HUNDREDS, _TENS),
        Recipe("+", _THOUSANDS, _HUNDREDS),
        *[Recipe("+", _THOUSANDS, _THOUSANDS)] * 2,
    ],
    SumSkill.SUBTRACT_LARGE: [
        *[Recipe("−", _HUNDREDS, _HUNDREDS)] * 4,
        Recipe("−", _HUNDREDS, _TENS),
        Recipe("−", _THOUSANDS, _HUNDREDS),
        *[Recipe("−", _THOUSANDS, _THOUSANDS)] * 2,
    ],
    SumSkill.ACROSS_ZEROS: [
        *[Recipe("−", _HUNDREDS, range(11, 900))] * 8,
        *[Recipe("−", _THOUSANDS, range(101, 9000))] * 3,
        Recipe("−", range(200, 1001, 100), range(11, 1000)),
        Recipe("−", range(2004, 10_000, 1001), range(101, 9000)),
    ],
    SumSkill.TIMES_1_DIGIT: [Recipe("×", _TENS, _FACTOR), Recipe("×", _HUNDREDS, _FACTOR)],
    SumSkill.DIVIDE_TABLES: [
        *[Recipe("÷", _DIGIT, _FACTOR)] * 12,
        Recipe("÷", _FACTOR, range(1, 2)),
    ],
    SumSkill.REMAINDERS: [Recipe("÷", _DIGIT, _FACTOR, remainder=True)],
    SumSkill.DIVIDE_1_DIGIT: [Recipe("÷", _TENS, _FACTOR, remainder=r) for r in (False, True)],
    SumSkill.MISSING_FACTOR: [Recipe(sign, _FACTOR, _FACTOR) for sign in "×÷"],
    SumSkill.TIMES_LARGE: [Recipe("×", _THOUSANDS, _FACTOR, 99_999)],
    SumSkill.TIMES_2_DIGITS: [Recipe("×", top, _TENS, 99_999) for top in (_TENS, _TENS, _HUNDREDS)],
    SumSkill.DIVIDE_LARGE: [
        Recipe("÷", quotient, _FACTOR, remainder=r)
        for quotient in (_TENS, range(111, 500), range(111, 2500))
        for r in (False, True)
    ],
    SumSkill.QUOTIENT_ZEROS: [
        Recipe("÷", quotient, _FACTOR, remainder=r)
        for quotient in (range(101, 500), range(101, 1500))
        for r in (False, True)
    ],
    SumSkill.DIVIDE_2_DIGITS: [
        Recipe("÷", quotient, by, remainder=r)
        for quotient, by in ((_FACTOR, _TENS), (range(11, 50), _TENS), (_TO_99, range(11, 40)))
        for r in (False, True)
    ],
    SumSkill.MISSING_LARGE: [
        *(Recipe(sign, _HUNDREDS, _HUNDREDS) for sign in "+−"),
        *(Recipe(sign, _TENS, _FACTOR) for sign in "×÷"),
    ],
}


def signs_of(skill: SumSkill) -> frozenset[Operator]:
    return frozenset(Operator(recipe.sign) for recipe in _RECIPES[skill])


def has_a_blank(skill: SumSkill) -> bool:
    return skill.startswith("missing")


@cache
def pool_of(skill: SumSkill) -> tuple[Sum, ...]:
    """Where a skill has few sums, each is here many times."""
    chance, pool = Chance(0, "sums", skill), list[Sum]()
    blanks = (Blank.LEFT, Blank.RIGHT) if has_a_blank(skill) else (Blank.RESULT,)
    while len(pool) < POOL:
        drawn = _draw(chance, chance.pick(_RECIPES[skill]), chance.pick(blanks))
        if drawn and skill_for(drawn) is skill:
            pool.append(drawn)
    return tuple(pool)


def _draw(chance: Chance, recipe: Recipe, blank: Blank) -> Sum | None:
    sign, left, right = Operator(recipe.sign), chance.pick(recipe.left), chance.pick(recipe.right)
    if sign is Operator.DIVIDE:
        left = left * right + (1 + chance.below(right - 1) if recipe.remainder else 0)
    lowest = sign is Operator.SUBTRACT and left > 10  # 57 − 57 practises nothing
    sound = left <= LARGEST and lowest <= operate(left, sign, right) <= recipe.most
    return Sum(left, sign, right, blank) if sound else None
