"""A card's move and an ordinary sum alike: the skill, the solution and the errors of each."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

from chalkdeck.core.number_cards import Operator
from chalkdeck.practice.skills import CardSum, Skill, sums_for
from chalkdeck.practice.sum_pools import pool_of, signs_of
from chalkdeck.practice.sum_skills import SumSkill, skill_for
from chalkdeck.sums.calculation import Calculation, calculate
from chalkdeck.sums.diagnosis import wrong_answers, wrong_solutions
from chalkdeck.sums.sum import Sum

Practised = CardSum | Sum
AnySkill = Skill | SumSkill
SKILLS: dict[str, AnySkill] = {each.value: each for each in [*Skill, *SumSkill]}
"""By name: those of the cards, then those of sums by grade."""


def in_order(skills: Iterable[AnySkill]) -> list[AnySkill]:
    return sorted(skills, key=list(SKILLS).index)


def exercising(skill: AnySkill) -> Sequence[Practised]:
    return sums_for(skill) if isinstance(skill, Skill) else pool_of(skill)


def signs_in(skill: AnySkill) -> frozenset[Operator]:
    return frozenset({skill.operator}) if isinstance(skill, Skill) else signs_of(skill)


def skill_of(asked: Practised) -> AnySkill:
    return skill_for(asked) if isinstance(asked, Sum) else asked.skill


def terms_of(asked: Practised) -> tuple[int, Operator, int]:
    """What the child works out. For a missing number, that is the inverse."""
    if isinstance(asked, Sum):
        return asked.inverse
    return asked.number, asked.card.operator, asked.card.digit


def solution_of(asked: Practised) -> tuple[int, ...]:
    """Empty for a card that cannot be played."""
    if isinstance(asked, Sum):
        return asked.solution
    return () if asked.result is None else (asked.result,)


def explained(asked: Practised) -> Sum | Calculation:
    """As the steps take it."""
    return asked if isinstance(asked, Sum) else calculate(*asked)


@lru_cache(maxsize=8192)
def errors_in(asked: Practised) -> Mapping[str, tuple[tuple[int, ...], ...]]:
    """The known errors that would show, the more telling first, each with its answers."""
    if isinstance(asked, Sum):
        return wrong_solutions(asked)
    return {code: tuple((n,) for n in each) for code, each in wrong_answers(*asked).items()}
