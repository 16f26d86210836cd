"""The 54 number cards."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from enum import StrEnum
from typing import Self

from chalkdeck.core.errors import Refused
from chalkdeck.core.typed import excerpt, tidy


class Operator(StrEnum):
    ADD = "+"
    SUBTRACT = "−"
    MULTIPLY = "×"
    DIVIDE = "÷"


DIGITS = range(1, 10)
COPIES = {Operator.ADD: 2, Operator.SUBTRACT: 2, Operator.MULTIPLY: 1, Operator.DIVIDE: 1}

# What keyboards, input methods and word processors give for each sign.
_SPELLINGS = {
    Operator.ADD: "➕",
    Operator.SUBTRACT: "-‐‒–—―ー─➖",
    Operator.MULTIPLY: "x*✕✖∗",
    Operator.DIVIDE: "/∕➗",
}
_TO_SIGNS = str.maketrans(
    {char: sign.value for sign, chars in _SPELLINGS.items() for char in chars}
    | dict.fromkeys(" \N{VARIATION SELECTOR-16}", "")
)
_RANK = {operator: rank for rank, operator in enumerate(Operator)}


def with_true_signs(text: str) -> str:
    """`text` with no spaces, and each operator written as it is printed on the cards."""
    return tidy(text).translate(_TO_SIGNS)


@dataclass(frozen=True, slots=True)
class Card:
    """An operator and a digit from 1 to 9."""

    operator: Operator
    digit: int

    def __post_init__(self) -> None:
        if not isinstance(self.operator, Operator) or self.digit not in DIGITS:
            raise Refused("bad_card", text=str(self))

    def __str__(self) -> str:
        return f"{self.operator}{self.digit}"

    def __repr__(self) -> str:
        return f"Card.parse({str(self)!r})"

    @classmethod
    def parse(cls, text: str) -> Self:
        """Read "×3", "x3", "*3", "－７" or "/6". Raises `ValueError` for anything else."""
        match list(with_true_signs(text)):
            case [sign, digit] if sign in _RANK and digit in "123456789":
                return cls(Operator(sign), int(digit))
        raise Refused("bad_card", text=excerpt(text))


def deck(operators: Collection[Operator] = tuple(Operator)) -> tuple[Card, ...]:
    """Every card with one of these operators, in order."""
    return tuple(
        Card(operator, digit)
        for operator in Operator
        if operator in operators
        for digit in DIGITS
        for _ in range(COPIES[operator])
    )


def in_order(cards: Iterable[Card]) -> tuple[Card, ...]:
    """Sorted as a child would hold them: by operator, then by digit."""
    return tuple(sorted(cards, key=lambda card: (_RANK[card.operator], card.digit)))
