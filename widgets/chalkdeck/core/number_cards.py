"""The cards that act on a number, and how people type them."""

import re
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
HOUSE_AMOUNTS = range(1, 100)
"""What a + or − card may have in a deck of one's own."""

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


def with_true_signs(text: str) -> str:
    """`text` with no spaces, and each operator written as it is printed on the cards."""
    return tidy(text).translate(_TO_SIGNS)


@dataclass(frozen=True, slots=True)
class Card:
    """An operator and a digit from 1 to 9. In a deck of one's own, + and − go up to 99."""

    operator: Operator
    digit: int

    def __post_init__(self) -> None:
        amounts = HOUSE_AMOUNTS if self.operator in (Operator.ADD, Operator.SUBTRACT) else DIGITS
        if not isinstance(self.operator, Operator) or self.digit not in amounts:
            raise Refused("bad_card", text=str(self))

    def __str__(self) -> str:
        return f"{self.operator}{self.digit}"

    def __repr__(self) -> str:
        if self.digit not in DIGITS:
            return f"Card(Operator.{self.operator.name}, {self.digit})"
        return f"Card.parse({str(self)!r})"

    @classmethod
    def parse(cls, text: str) -> Self:
        """Read "×3", "x3", "*3", "－７" or "/6". Raises `ValueError` for anything else."""
        match list(with_true_signs(text)):
            case [sign, digit] if sign in tuple(Operator) and digit in "123456789":
                return cls(Operator(sign), int(digit))
        raise Refused("bad_card", text=excerpt(text))

    @classmethod
    def parse_any(cls, text: str) -> Self:
        """Also "+25". Where a sum might be meant instead, `parse` is the one to ask."""
        if found := re.fullmatch("([+−])([1-9][0-9]?)|([×÷])([1-9])", with_true_signs(text)):
            return cls(Operator(found[1] or found[3]), int(found[2] or found[4]))
        raise Refused("bad_house_card", text=excerpt(text))


CARDS = tuple(Card(operator, digit) for operator in Operator for digit in DIGITS)
"""One of each."""


class NumberEffect(StrEnum):
    """What the number half of a function card does."""

    WIDEN = "999"
    UP = "+20"
    DOWN = "−20"
    SEVENS = "77"


Action = Card | NumberEffect
"""Anything that acts on the running number."""


def read_action(text: str) -> Action:
    """Read a card, or one of the number effects "+20", "−20", "999" and "77"."""
    plain = with_true_signs(text).replace("七", "7")
    return NumberEffect(plain) if plain in tuple(NumberEffect) else Card.parse_any(text)


def face(action: Action) -> str:
    """What is printed on a card. "77" would read as a number, so seven sevens is "7×7"."""
    return "7×7" if action is NumberEffect.SEVENS else str(action)
