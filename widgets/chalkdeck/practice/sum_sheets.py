"""Dealing a sheet of ordinary sums.

Lesson codes depend on every draw made here. A change needs a new version of the code.
"""

from collections.abc import Iterable
from functools import cache
from itertools import cycle, islice

from chalkdeck.core.chance import Chance
from chalkdeck.practice.sum_pools import has_a_blank, pool_of, signs_of
from chalkdeck.practice.sum_skills import SUM_GRADES, SumSkill
from chalkdeck.sums.diagnosis import wrong_solutions
from chalkdeck.sums.known_errors import SUM_ERRORS, WRONG_WAY
from chalkdeck.sums.sum import Sum

SAMPLED = 80
"""Of a skill's sums, to see whether an error shows in it."""


def deal_sums(
    skills: frozenset[SumSkill], error: str | None, count: int, seed: int, purpose: str = "problems"
) -> list[Sum]:
    """An equal share for each skill, in their order. None repeats while there are others."""
    chance, ordered = Chance(seed, "sums", purpose), [each for each in SumSkill if each in skills]
    shares = list(islice(cycle(chance.shuffled(ordered)), count))
    dealt: list[Sum] = []
    for skill in ordered:
        pool = dict.fromkeys(chance.shuffled(pool_of(skill)))
        offers = (each for each in pool if not error or error in wrong_solutions(each))
        dealt += _unrelated(offers, shares.count(skill), dealt)
    return dealt


def skills_showing(error: str, wanted: frozenset[SumSkill]) -> frozenset[SumSkill]:
    """Those of `wanted` in which the error shows; or else those of the first grade that has any."""
    choices = (wanted, *SUM_GRADES.values())
    return next(filter(None, (frozenset(s for s in c if _shows(error, s)) for c in choices)))


@cache
def _shows(error: str, skill: SumSkill) -> bool:
    own = {each.code for sign in signs_of(skill) for each in SUM_ERRORS[sign]}
    possible = error == WRONG_WAY if has_a_blank(skill) else error in own
    return possible and any(error in wrong_solutions(each) for each in pool_of(skill)[:SAMPLED])


def _unrelated(offers: Iterable[Sum], count: int, dealt: list[Sum]) -> list[Sum]:
    """7 + 8 gives 8 + 7 and 15 − 7 away, so those come only when nothing else is left."""
    families, chosen, related = set(map(family_of, dealt)), list[Sum](), list[Sum]()
    for each in offers:
        if len(chosen) == count:
            break
        (related if family_of(each) in families else chosen).append(each)
        families.add(family_of(each))
    return list(islice(cycle([*chosen, *related]), count))


def family_of(asked: Sum) -> tuple[int, ...]:
    return tuple(sorted((asked.left, asked.right, asked.result)))
