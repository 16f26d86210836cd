"""Children's known errors, each a faulty method that gives what the child would write."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import NamedTuple

from chalkdeck.core.number_cards import Operator
from chalkdeck.sums.methods import adding, dividing, multiplying, subtracting
from chalkdeck.sums.methods.writing import Writing
from chalkdeck.sums.sum import operate

Method = Callable[[int, int], Iterable[Writing]]


class KnownError(NamedTuple):
    code: str
    method: Method
    """Takes the two numbers. It may give nothing, or the right answer, where it does no harm."""


def just(*answers: int) -> Iterator[Writing]:
    return (Writing((answer,)) for answer in answers)


def _of_any_sign(sign: Operator, multiplied: Callable[[int], int]) -> tuple[KnownError, ...]:
    """`multiplied` gives the part of a number that × works on."""

    def other_operator(left: int, right: int) -> Iterator[Writing]:
        exact = [left // right] if right and not left % right else []
        return just(left + right, left - right, multiplied(left) * right, *exact)

    def off_by_one(left: int, right: int) -> Iterator[Writing]:
        left = multiplied(left) if sign is Operator.MULTIPLY else left
        # Only small sums are counted out. In a written one, it is a slip like any other.
        if left < 100 and right < 10 and not (sign is Operator.MULTIPLY and left >= 10):
            yield from just(operate(left, sign, right) + 1, operate(left, sign, right) - 1)

    return (
        KnownError("any.other_operator", other_operator),
        KnownError("any.repeats_operand", just),
        KnownError("any.off_by_one", off_by_one),
    )


def _family(name: str, methods: Iterable[Method]) -> tuple[KnownError, ...]:
    return tuple(KnownError(f"{name}.{each.__name__.rstrip('_')}", each) for each in methods)


_OWN = {
    Operator.ADD: _family("add", adding.FAULTY),
    Operator.SUBTRACT: _family("subtract", subtracting.FAULTY),
    Operator.MULTIPLY: _family("multiply", multiplying.FAULTY),
    Operator.DIVIDE: _family("divide", dividing.FAULTY),
}
SUM_ERRORS = {sign: (*own, *_of_any_sign(sign, int)) for sign, own in _OWN.items()}
"""Those of an ordinary sum, by its sign."""

WRONG_WAY = "missing.wrong_way"
"""The two numbers on show are joined by a sign that does not find the missing one."""
PAST_LIMIT, NOT_EXACT = "rule.past_limit", "rule.not_exact"
"""Right arithmetic, on a card that cannot be played."""

_METHODS = {error.code: error.method for own in _OWN.values() for error in own}


def _shared(family: str, *names: str) -> Iterator[KnownError]:
    """A card's error that is a sum's error too: the same method, and so the same habit."""
    for code in (f"{family}.{name}" for name in names):
        method = _METHODS[code]
        yield KnownError(code, partial(_on_ones, method) if family == "multiply" else method)


def _on_ones(method: Method, number: int, digit: int) -> Iterable[Writing]:
    return method(number % 10, digit)


def _rule(name: str, answer: Callable[[int, int, int], int]) -> KnownError:
    """A × card misread. `answer` takes the tens, the ones and the card's digit."""
    return KnownError(
        f"rule.{name}", lambda n, digit: just(answer(*divmod(n, 10), digit)) if n >= 10 else ()
    )


# Lesson codes deal their sheets from these, so neither the errors nor their order may change.
_OF_CARDS = {
    Operator.ADD: (
        *_shared("add", "drops_carry", "whole_sum", "to_tens", "both_columns"),
        *_shared("add", "all_digits", "counts_start"),
    ),
    Operator.SUBTRACT: (
        *_shared("subtract", "zero_minus", "smaller_from_larger", "tens_not_reduced"),
        *_shared("subtract", "writes_zero", "tens_reduced", "counts_start"),
    ),
    Operator.MULTIPLY: (
        _rule("whole_number", lambda tens, ones, digit: (10 * tens + ones) * digit),
        *_shared("multiply", "by_zero", "by_one"),
        _rule("keeps_tens", lambda tens, ones, digit: 10 * tens + ones * digit),
        _rule("tens_digit", lambda tens, _, digit: tens * digit),
        *_shared("multiply", "neighbour", "adds", "reversed"),
    ),
    Operator.DIVIDE: (
        *_shared("divide", "by_one", "by_itself", "digit_by_digit", "subtracts", "neighbour"),
    ),
}
ERRORS = {sign: (*own, *_of_any_sign(sign, lambda n: n % 10)) for sign, own in _OF_CARDS.items()}
"""Those of a card's move, by its sign."""

CODES = (
    *(error.code for own in _OF_CARDS.values() for error in own),
    *(error.code for error in _of_any_sign(Operator.ADD, int)),
    PAST_LIMIT,
    NOT_EXACT,
)
"""Every error of a card's move. Lesson codes name one by its place here."""

ALL_CODES = (*CODES, WRONG_WAY, *(code for code in _METHODS if code not in CODES))
"""Those, then the errors that only a sum has. Lesson codes name these by place too."""
