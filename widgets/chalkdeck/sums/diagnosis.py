"""Which known errors would give a child's answer."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import lru_cache

from chalkdeck.core.number_cards import Card, Operator
from chalkdeck.core.typed import tidy, whole_number
from chalkdeck.sums.calculation import (
    HIGHEST,
    HIGHEST_CALL,
    USUAL_LIMITS,
    Calculation,
    Limits,
    Obstacle,
    calculate,
)
from chalkdeck.sums.known_errors import (
    ERRORS,
    NOT_EXACT,
    PAST_LIMIT,
    SUM_ERRORS,
    WRONG_WAY,
    just,
)
from chalkdeck.sums.methods.writing import Writing
from chalkdeck.sums.sum import Blank, Sum, as_sum, operate
from chalkdeck.sums.typed_sums import read_answer

Given = int | str | tuple[int, ...] | None
"""A child's answer: a number, typed text, a quotient with its remainder, or nothing."""
_Ways = Iterator[tuple[str, Iterable[Writing]]]

_UNDOES = dict(zip("+−×÷", map(Operator, "−+÷×"), strict=True))


@dataclass(frozen=True)
class Cause:
    """One way to come to an answer. It is a guess: most wrong answers are plain slips."""

    code: str
    asked: Sum | Calculation
    writing: Writing = field(repr=False)
    """The child's likely working."""

    @property
    def answer(self) -> int:
        return self.writing.solution[0]


def diagnose(
    number: int | Sum | str,
    card: Card | Given = None,
    answer: Given = None,
    limits: Limits = USUAL_LIMITS,
) -> list[Cause]:
    """The likely causes of `answer`, best first. Empty if it is right or blank, or none fits.

    Takes a sum, as in `diagnose("50 ÷ 7", "6 r 8")`, or a number and a card.
    Raises `ValueError` for a sum, number, card or typed answer that cannot be read.
    """
    asked: Sum | Calculation
    if isinstance(number, Sum | str):
        if isinstance(card, Card) or None not in (card, answer):
            raise ValueError("a sum takes no card: give a whole number with the card")
        asked, answer = as_sum(number), card if answer is None else answer
        answer = read_answer(answer) if isinstance(answer, str) else answer
    else:
        asked = calculate(number, Card.parse_any(str(card)), limits)
        if isinstance(answer, str):
            answer = whole_number(answer, 0, HIGHEST_CALL) if tidy(answer) else None
    if answer is None:
        return []
    given = tuple(answer) if isinstance(answer, tuple | list) else (answer,)
    given = given[:1] if given[1:] == (0,) else given
    found = _writings(asked).items()
    return [Cause(code, asked, by_answer[given]) for code, by_answer in found if given in by_answer]


@lru_cache(maxsize=4096)
def wrong_solutions(asked: Sum) -> Mapping[str, tuple[tuple[int, ...], ...]]:
    """The errors that matter in a sum, the more telling first, each with what it gives."""
    return {code: tuple(by_answer) for code, by_answer in _writings(asked).items()}


@lru_cache(maxsize=4096)
def wrong_answers(
    number: int, card: Card, limits: Limits = USUAL_LIMITS
) -> Mapping[str, tuple[int, ...]]:
    """The same for a card's move, where an answer is one number."""
    found = _writings(calculate(number, card, limits)).items()
    return {code: tuple(sorted(a[0] for a in each if len(a) == 1)) for code, each in found}


@lru_cache(maxsize=1024)
def _writings(asked: Sum | Calculation) -> dict[str, dict[tuple[int, ...], Writing]]:
    right: tuple[int | None, ...]
    if isinstance(asked, Sum):
        right, ways = asked.solution, _in_a_sum(asked)
    else:
        unfinished = asked.obstacle in (Obstacle.TOO_FEW, Obstacle.REMAINDER)
        right, ways = (None if unfinished else asked.reached,), _in_a_move(asked)
    found: dict[str, dict[tuple[int, ...], Writing]] = {}
    for code, writings in ways:
        for each in writings:
            if each.solution[0] >= 0 and (each.solution != right or code == PAST_LIMIT):
                found.setdefault(code, {}).setdefault(each.solution, each)
    return found


def _in_a_sum(asked: Sum) -> _Ways:
    left, sign, right = asked.inverse
    if asked.blank is not Blank.RESULT:
        if asked.remainder or asked.blank is Blank.REMAINDER:
            yield from _with_a_remainder(asked)
            return
        other = _UNDOES[sign]
        larger, smaller = max(left, right), min(left, right)
        if other is not Operator.DIVIDE or (smaller and not larger % smaller):
            yield WRONG_WAY, just(operate(larger, other, smaller))
    for error in SUM_ERRORS[sign]:
        writings = error.method(left, right)
        whole = asked.blank is not Blank.RESULT  # a blank holds one number
        yield error.code, (each for each in writings if not (whole and each.solution[1:]))


def _with_a_remainder(asked: Sum) -> _Ways:
    if asked.blank is Blank.LEFT:
        yield "divide.drops_remainder", just(asked.left - asked.remainder)
    elif asked.blank is Blank.RIGHT:
        product = asked.left * asked.result
        yield WRONG_WAY, just(product, product + asked.remainder)


def _in_a_move(move: Calculation) -> _Ways:
    number, card = move.number, move.action
    assert isinstance(card, Card)
    if move.obstacle is Obstacle.TOO_FEW:
        # With no right answer to be near, only one error makes sense.
        yield "subtract.smaller_from_larger", just(card.digit - number)
    elif move.obstacle is Obstacle.REMAINDER:
        yield NOT_EXACT, just(move.reached)
        yield "divide.subtracts", just(number - card.digit)
    else:
        if move.obstacle:
            yield PAST_LIMIT, just(move.reached)
        errors, left = ERRORS[card.operator], number
        multiplies = card.operator is Operator.MULTIPLY
        if move.limits.whole_number if multiplies else number > HIGHEST or card.digit > 9:
            errors = SUM_ERRORS[card.operator]  # under house rules, it is a written sum
        elif multiplies and number > HIGHEST:
            yield "rule.whole_number", just(number * card.digit)
            left = number % 10
        yield from ((each.code, each.method(left, card.digit)) for each in errors)
