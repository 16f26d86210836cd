"""Whether a child's wrong answers come from a habit, weighed against plain slips.

For each sign the hypotheses are "only slips" and "one known error, and slips besides". Cards and
ordinary sums are weighed together, so an error that they share is one habit.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import islice, zip_longest
from math import prod

from chalkdeck.core.number_cards import Operator
from chalkdeck.practice.marking import Evidence
from chalkdeck.practice.practised import solution_of
from chalkdeck.sums.known_errors import ERRORS, NOT_EXACT, PAST_LIMIT, SUM_ERRORS, WRONG_WAY

SLIPS = "slips"
# Cox (1974) found systematic errors in 5 to 13% of children, by operation.
HABIT_PRIOR = 0.1
SLIP_RATES = (0.04, 0.12, 0.35)
HABIT_STRENGTHS = (0.5, 0.85)
NEAR_MISSES = {1: 0.22, 2: 0.08, 10: 0.08, 100: 0.08, 1000: 0.08}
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
    found: dict[str, tuple[Evidence, ...]] = {}
    for operator in Operator:
        recent = _recent(evidence, operator)
        chances = weigh(recent, operator)
        code = max(chances, key=chances.__getitem__)
        tests = [each for each in recent if code in each.errors]
        seen = tuple(each for each in tests if each.given in each.errors[code])
        mended = all(each.right for each in tests[-MENDED_AFTER:])
        if chances[code] >= SURE and len(seen) >= LEAST_SIGHTINGS and not mended:
            found[code] = found.get(code, ()) + seen
    return [Habit(code, seen) for code, seen in found.items()]


def weigh(evidence: Sequence[Evidence], operator: Operator) -> dict[str, float]:
    """The chance of `SLIPS` and of each error, given the recent work with one sign."""
    recent, codes = _recent(evidence, operator), _codes(operator)
    priors = {SLIPS: 1 - HABIT_PRIOR} | dict.fromkeys(codes, HABIT_PRIOR / len(codes))
    shown = {code for each in recent for code in each.errors}
    likelihoods = {code: _likelihood(recent, code) for code in (SLIPS, *shown)}
    weights = {code: p * likelihoods.get(code, likelihoods[SLIPS]) for code, p in priors.items()}
    total = sum(weights.values())
    return {code: weight / total for code, weight in weights.items()}


def _likelihood(recent: Sequence[Evidence], code: str) -> float:
    by_pupil = list(map(prod, zip(*(_chances(e, code) for e in recent), strict=True))) or [1]
    return sum(by_pupil) / len(by_pupil)


@cache
def _codes(operator: Operator) -> list[str]:
    rule = NOT_EXACT if operator is Operator.DIVIDE else PAST_LIMIT
    own = (error.code for error in (*ERRORS[operator], *SUM_ERRORS[operator]))
    return [*dict.fromkeys(own), rule, WRONG_WAY]


def _recent(evidence: Sequence[Evidence], operator: Operator) -> list[Evidence]:
    """Numbers that were given, and cards that were rightly left alone."""
    own = (each for each in reversed(evidence) if each.operator is operator)
    telling = (e for e in own if e.call is not None or (e.right and not solution_of(e.sum)))
    return list(islice(telling, REMEMBERED))[::-1]


@lru_cache(maxsize=16384)
def _chances(seen: Evidence, code: str) -> tuple[float, ...]:
    """The chance of this answer from each sort of pupil with the error."""
    right, gives = solution_of(seen.sum), seen.errors.get(code, ())
    if not right or seen.call is None:  # the child only chose whether to play the card
        landing, gives = 1.0, gives * (code in (PAST_LIMIT, NOT_EXACT))
    else:
        gaps = [abs(a - b) for a, b in zip_longest(seen.given, right, fillvalue=0) if a != b]
        landing = NEAR_MISSES.get(gaps[0], FAR_MISS) if len(gaps) == 1 else FAR_MISS
    unaided = [1 - rate if seen.right else rate * landing for rate in SLIP_RATES]
    fit = (seen.given in gives) / len(gives) if gives else 0
    strengths = [strength * bool(gives) for strength in HABIT_STRENGTHS]
    return tuple(s * fit + (1 - s) * chance for s in strengths for chance in unaided)
