"""Whether a child's wrong answers come from a habit, weighed against plain slips.

For each sign the hypotheses are "only slips" and "one known error, and slips besides".
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import prod

from chalkdeck.core.number_cards import Operator
from chalkdeck.practice.marking import Evidence
from chalkdeck.sums.diagnosis import wrong_answers
from chalkdeck.sums.known_errors import ERRORS, NOT_EXACT, PAST_LIMIT

SLIPS = "slips"
# Cox (1974) found systematic errors in 5 to 13% of children, by operation.
HABIT_PRIOR = 0.1
SLIP_RATES = (0.04, 0.12, 0.35)
HABIT_STRENGTHS = (0.5, 0.85)
NEAR_MISSES = {1: 0.22, 2: 0.08, 10: 0.08}
"""A slip's chance of landing this far above the right answer, and as much below."""
FAR_MISS = 0.004

SURE = 0.95
LEAST_SIGHTINGS = 3
MENDED_AFTER = 5
REMEMBERED = 40


@dataclass(frozen=True)
class Habit:
    code: str
    sightings: tuple[Evidence, ...]


def habits(evidence: Sequence[Evidence]) -> list[Habit]:
    """At most one a sign. It needs repeated sightings, and goes once it has stopped showing."""
    found = []
    for operator in Operator:
        recent, chances = _recent(evidence, operator), weigh(evidence, operator)
        code = max(chances, key=chances.__getitem__)
        tests = [each for each in recent if code in wrong_answers(*each.sum)]
        seen = tuple(each for each in tests if each.call in wrong_answers(*each.sum)[code])
        mended = all(each.right for each in tests[-MENDED_AFTER:])
        if chances[code] >= SURE and len(seen) >= LEAST_SIGHTINGS and not mended:
            found.append(Habit(code, seen))
    return found


def weigh(evidence: Sequence[Evidence], operator: Operator) -> dict[str, float]:
    """The chance of `SLIPS` and of each error, given the recent work with one sign."""
    recent, codes = _recent(evidence, operator), _codes(operator)
    priors = {SLIPS: 1 - HABIT_PRIOR} | dict.fromkeys(codes, HABIT_PRIOR / len(codes))
    weights = {}
    for code, prior in priors.items():
        by_pupil = list(map(prod, zip(*(_chances(e, code) for e in recent), strict=True))) or [1]
        weights[code] = prior * sum(by_pupil) / len(by_pupil)
    total = sum(weights.values())
    return {code: weight / total for code, weight in weights.items()}


def _codes(operator: Operator) -> list[str]:
    rule = NOT_EXACT if operator is Operator.DIVIDE else PAST_LIMIT
    return [*(error.code for error in ERRORS[operator]), rule]


def _recent(evidence: Iterable[Evidence], operator: Operator) -> list[Evidence]:
    """Numbers that were given, and cards that were rightly left alone."""
    own = (each for each in evidence if each.sum.card.operator is operator)
    telling = [e for e in own if e.call is not None or (e.right and e.sum.result is None)]
    return telling[-REMEMBERED:]


@lru_cache(maxsize=16384)
def _chances(seen: Evidence, code: str) -> tuple[float, ...]:
    """The chance of this answer from each sort of pupil with the error."""
    right, gives = seen.sum.result, wrong_answers(*seen.sum).get(code, ())
    if right is None or seen.call is None:  # the child only chose whether to play the card
        landing, gives = 1.0, gives * (code in (PAST_LIMIT, NOT_EXACT))
    else:
        landing = NEAR_MISSES.get(abs(seen.call - right), FAR_MISS)
    unaided = [1 - rate if seen.right else rate * landing for rate in SLIP_RATES]
    fit = (seen.call in gives) / len(gives) if gives else 0
    strengths = [strength * bool(gives) for strength in HABIT_STRENGTHS]
    return tuple(s * fit + (1 - s) * chance for s in strengths for chance in unaided)
