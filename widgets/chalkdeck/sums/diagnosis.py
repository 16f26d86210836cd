"""Which known errors would give a child's answer."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from chalkdeck.core.number_cards import Card
from chalkdeck.core.typed import tidy, whole_number
from chalkdeck.sums.calculation import (
    HIGHEST_CALL,
    USUAL_LIMITS,
    Calculation,
    Limits,
    Obstacle,
    calculate,
)
from chalkdeck.sums.known_errors import ERRORS, NOT_EXACT, PAST_LIMIT, Parts


@dataclass(frozen=True)
class Cause:
    """One way to come to an answer. It is a guess: most wrong answers are plain slips."""

    code: str
    calculation: Calculation
    answer: int


def diagnose(
    number: int, card: Card | str, answer: int | str | None, limits: Limits = USUAL_LIMITS
) -> list[Cause]:
    """The likely causes of `answer`, best first. Empty if it is right or blank, or none fits.

    Raises `ValueError` for a number, card or typed answer that cannot be read.
    """
    card = Card.parse(str(card))
    calculation = calculate(number, card, limits)
    if isinstance(answer, str):
        answer = whole_number(answer, 0, HIGHEST_CALL) if tidy(answer) else None
    if answer is None:
        return []
    known = wrong_answers(number, card, limits).items()
    return [Cause(code, calculation, answer) for code, answers in known if answer in answers]


@lru_cache(maxsize=4096)
def wrong_answers(
    number: int, card: Card, limits: Limits = USUAL_LIMITS
) -> Mapping[str, tuple[int, ...]]:
    """The errors that matter here, the more telling first, each with the answers that it gives."""
    calculation = calculate(number, card, limits)
    reached, digit = calculation.reached, card.digit
    if calculation.obstacle is Obstacle.TOO_FEW:
        # With no right answer to be near, only one error makes sense.
        given = {"subtract.smaller_from_larger": [digit - number]}
    elif calculation.obstacle is Obstacle.REMAINDER:
        given = {NOT_EXACT: [reached], "divide.subtracts": [number - digit]}
    else:
        parts = Parts(number, *divmod(number, 10), digit, reached)
        errors = (error for error in ERRORS[card.operator] if error.applies(parts))
        given = {e.code: [a for a in e.answers(parts) if a != reached] for e in errors}
        if calculation.obstacle:
            given = {PAST_LIMIT: [reached], **given}
    sound = {code: tuple(sorted({a for a in each if a >= 0})) for code, each in given.items()}
    return {code: answers for code, answers in sound.items() if answers}
