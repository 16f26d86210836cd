"""Which known errors would give a child's answer."""

from dataclasses import dataclass

from chalkdeck.arithmetic.calculation import USUAL_LIMITS, Calculation, Limits, Obstacle, calculate
from chalkdeck.arithmetic.cards import Card
from chalkdeck.arithmetic.moves import HIGHEST_CALL
from chalkdeck.core.typed import tidy, whole_number
from chalkdeck.tutor.errors import ERRORS, Problem

_IGNORED = {
    Obstacle.CEILING: "rule.past_limit",
    Obstacle.FLOOR: "rule.past_limit",
    Obstacle.REMAINDER: "rule.not_exact",
}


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
    if answer is None or answer < 0 or answer == calculation.result:
        return []

    if calculation.obstacle is Obstacle.TOO_FEW:
        # With no right answer to be near, only one error makes sense.
        codes = ["subtract.smaller_from_larger"] * (answer == card.digit - number)
    elif calculation.obstacle and answer == calculation.reached:
        codes = [_IGNORED[calculation.obstacle]]
    elif calculation.obstacle is Obstacle.REMAINDER:
        codes = ["divide.subtracts"] * (answer == number - card.digit)
    else:
        problem = Problem(number, *divmod(number, 10), card.digit, calculation.reached)
        errors = (error for error in ERRORS[card.operator] if error.applies(problem))
        codes = [error.code for error in errors if answer in error.answers(problem)]
    return [Cause(code, calculation, answer) for code in codes]
