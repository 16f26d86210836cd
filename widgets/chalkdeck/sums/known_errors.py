"""Children's known errors, each as a small procedure that gives the child's answer."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from chalkdeck.core.number_cards import Operator


class Parts(NamedTuple):
    number: int
    tens: int
    ones: int
    digit: int
    reached: int
    """What correct arithmetic gives, before any limit."""


@dataclass(frozen=True)
class KnownError:
    code: str
    applies: Callable[[Parts], object]
    answers: Callable[[Parts], list[int]]


def _always(_: Parts) -> bool:
    return True


def _carries(p: Parts) -> bool:
    return p.ones + p.digit >= 10


def _borrows(p: Parts) -> bool:
    return p.tens > 0 and p.ones < p.digit


def _has_tens(p: Parts) -> bool:
    return p.tens > 0


def _neighbouring_products(p: Parts) -> list[int]:
    return [p.reached + way * factor for factor in (p.ones, p.digit) for way in (1, -1)]


def _other_operators(p: Parts) -> list[int]:
    exact = [] if p.number % p.digit else [p.number // p.digit]
    return [p.number + p.digit, p.number - p.digit, p.ones * p.digit, *exact]


# In each list the more telling come first, which is the order in which causes are offered.
_OWN = {
    Operator.ADD: [
        KnownError("add.drops_carry", _carries, lambda p: [p.reached - 10]),
        KnownError(
            "add.whole_sum",
            lambda p: p.tens and _carries(p),
            lambda p: [100 * p.tens + p.ones + p.digit],
        ),
        KnownError("add.to_tens", _has_tens, lambda p: [p.number + 10 * p.digit]),
        KnownError("add.both_columns", _has_tens, lambda p: [p.number + 11 * p.digit]),
        KnownError("add.all_digits", _has_tens, lambda p: [p.tens + p.ones + p.digit]),
        KnownError("add.counts_start", _always, lambda p: [p.reached - 1]),
    ],
    Operator.SUBTRACT: [
        KnownError(
            "subtract.zero_minus", lambda p: p.tens and not p.ones, lambda p: [p.number + p.digit]
        ),
        KnownError(
            "subtract.smaller_from_larger", _borrows, lambda p: [10 * p.tens + p.digit - p.ones]
        ),
        KnownError("subtract.tens_not_reduced", _borrows, lambda p: [p.reached + 10]),
        KnownError("subtract.writes_zero", _borrows, lambda p: [10 * p.tens]),
        KnownError(
            "subtract.tens_reduced",
            lambda p: p.tens and not _borrows(p),
            lambda p: [p.reached - 10],
        ),
        KnownError(
            "subtract.counts_start", lambda p: p.number >= p.digit, lambda p: [p.reached + 1]
        ),
    ],
    Operator.MULTIPLY: [
        KnownError("rule.whole_number", _has_tens, lambda p: [p.number * p.digit]),
        KnownError("multiply.by_zero", lambda p: not p.ones, lambda p: [p.digit]),
        KnownError("multiply.by_one", lambda p: p.ones and 1 in (p.ones, p.digit), lambda p: [1]),
        KnownError("rule.keeps_tens", _has_tens, lambda p: [10 * p.tens + p.reached]),
        KnownError("rule.tens_digit", _has_tens, lambda p: [p.tens * p.digit]),
        KnownError(
            "multiply.neighbour", lambda p: min(p.ones, p.digit) > 1, _neighbouring_products
        ),
        KnownError("multiply.adds", _always, lambda p: [p.ones + p.digit]),
        KnownError(
            "multiply.reversed",
            lambda p: p.reached > 10 and p.reached % 10,
            lambda p: [int(str(p.reached)[::-1])],
        ),
    ],
    Operator.DIVIDE: [
        KnownError("divide.by_one", lambda p: p.digit == 1 and p.number, lambda p: [1]),
        KnownError("divide.by_itself", lambda p: p.number == p.digit, lambda p: [0]),
        KnownError(
            "divide.digit_by_digit",
            lambda p: p.tens >= p.digit,
            lambda p: [p.tens // p.digit * 10 + p.ones // p.digit],
        ),
        KnownError("divide.subtracts", _always, lambda p: [p.number - p.digit]),
        KnownError(
            "divide.neighbour",
            lambda p: p.number > p.digit > 1,
            lambda p: [p.reached + 1, p.reached - 1],
        ),
    ],
}
_ANY = [
    KnownError("any.other_operator", _always, _other_operators),
    KnownError("any.repeats_operand", _always, lambda p: [p.number, p.digit]),
    KnownError("any.off_by_one", _always, lambda p: [p.reached + 1, p.reached - 1]),
]
ERRORS = {operator: (*own, *_ANY) for operator, own in _OWN.items()}

PAST_LIMIT, NOT_EXACT = "rule.past_limit", "rule.not_exact"
"""Right arithmetic, on a card that cannot be played."""

CODES = (
    *(error.code for own in _OWN.values() for error in own),
    *(error.code for error in _ANY),
    PAST_LIMIT,
    NOT_EXACT,
)
"""Lesson codes name an error by its place here."""
