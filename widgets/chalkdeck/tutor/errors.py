"""Children's known errors, each as a small procedure that gives the child's answer."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from chalkdeck.arithmetic.cards import Operator


class Parts(NamedTuple):
    number: int
    tens: int
    ones: int
    digit: int
    reached: int
    """What correct arithmetic gives, before any limit."""


@dataclass(frozen=True)
class Error:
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
        Error("add.drops_carry", _carries, lambda p: [p.reached - 10]),
        Error(
            "add.whole_sum",
            lambda p: p.tens and _carries(p),
            lambda p: [100 * p.tens + p.ones + p.digit],
        ),
        Error("add.to_tens", _has_tens, lambda p: [p.number + 10 * p.digit]),
        Error("add.both_columns", _has_tens, lambda p: [p.number + 11 * p.digit]),
        Error("add.all_digits", _has_tens, lambda p: [p.tens + p.ones + p.digit]),
        Error("add.counts_start", _always, lambda p: [p.reached - 1]),
    ],
    Operator.SUBTRACT: [
        Error(
            "subtract.zero_minus", lambda p: p.tens and not p.ones, lambda p: [p.number + p.digit]
        ),
        Error("subtract.smaller_from_larger", _borrows, lambda p: [10 * p.tens + p.digit - p.ones]),
        Error("subtract.tens_not_reduced", _borrows, lambda p: [p.reached + 10]),
        Error("subtract.writes_zero", _borrows, lambda p: [10 * p.tens]),
        Error(
            "subtract.tens_reduced",
            lambda p: p.tens and not _borrows(p),
            lambda p: [p.reached - 10],
        ),
        Error("subtract.counts_start", lambda p: p.number >= p.digit, lambda p: [p.reached + 1]),
    ],
    Operator.MULTIPLY: [
        Error("rule.whole_number", _has_tens, lambda p: [p.number * p.digit]),
        Error("multiply.by_zero", lambda p: not p.ones, lambda p: [p.digit]),
        Error("multiply.by_one", lambda p: p.ones and 1 in (p.ones, p.digit), lambda p: [1]),
        Error("rule.keeps_tens", _has_tens, lambda p: [10 * p.tens + p.reached]),
        Error("rule.tens_digit", _has_tens, lambda p: [p.tens * p.digit]),
        Error("multiply.neighbour", lambda p: min(p.ones, p.digit) > 1, _neighbouring_products),
        Error("multiply.adds", _always, lambda p: [p.ones + p.digit]),
        Error(
            "multiply.reversed",
            lambda p: p.reached > 10 and p.reached % 10,
            lambda p: [int(str(p.reached)[::-1])],
        ),
    ],
    Operator.DIVIDE: [
        Error("divide.by_one", lambda p: p.digit == 1 and p.number, lambda p: [1]),
        Error("divide.by_itself", lambda p: p.number == p.digit, lambda p: [0]),
        Error(
            "divide.digit_by_digit",
            lambda p: p.tens >= p.digit,
            lambda p: [p.tens // p.digit * 10 + p.ones // p.digit],
        ),
        Error("divide.subtracts", _always, lambda p: [p.number - p.digit]),
        Error(
            "divide.neighbour",
            lambda p: p.number > p.digit > 1,
            lambda p: [p.reached + 1, p.reached - 1],
        ),
    ],
}
_ANY = [
    Error("any.other_operator", _always, _other_operators),
    Error("any.repeats_operand", _always, lambda p: [p.number, p.digit]),
    Error("any.off_by_one", _always, lambda p: [p.reached + 1, p.reached - 1]),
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
