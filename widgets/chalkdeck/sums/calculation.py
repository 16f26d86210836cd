"""What a card does to the running number. Rules, bots and explanations all ask here."""

from dataclasses import dataclass, replace
from enum import StrEnum
from functools import lru_cache

from chalkdeck.core.errors import Refused
from chalkdeck.core.number_cards import Action, Card, NumberEffect, Operator
from chalkdeck.sums.sum import Sum

START = 24
HIGHEST = 99
"""Under the published rules."""
HIGHEST_CEILING = 999
HIGHEST_CALL = 999
"""Of a number that a child gives for a card."""


@dataclass(frozen=True, slots=True)
class Limits:
    """The ceiling binds + and ×. The floor binds − alone, unless the house rule is on."""

    floor: int = 1
    ceiling: int = 50
    floor_binds_all: bool = False
    whole_number: bool = False
    """× works on the whole number, not on its ones digit."""

    def __post_init__(self) -> None:
        if not 0 <= self.floor <= self.ceiling <= HIGHEST_CEILING:
            raise Refused("bad_limits", floor=self.floor, ceiling=self.ceiling)

    def widened(self) -> "Limits":
        """The limits under the 999 card."""
        if self.ceiling > HIGHEST:
            return replace(self, ceiling=HIGHEST_CEILING)
        return replace(self, floor=9, ceiling=HIGHEST)

    def multiplied(self, number: int) -> int:
        """The part of a number that × works on."""
        return number if self.whole_number else number % 10


USUAL_LIMITS = Limits()


class Obstacle(StrEnum):
    """Why a card cannot be played."""

    CEILING = "ceiling"
    FLOOR = "floor"
    TOO_FEW = "too_few"
    REMAINDER = "remainder"


@dataclass(frozen=True, slots=True)
class Calculation:
    """One action tried on one number. `reached` is where it leads, whether or not it may."""

    number: int
    action: Action
    limits: Limits
    reached: int
    obstacle: Obstacle | None

    @property
    def result(self) -> int | None:
        return None if self.obstacle else self.reached

    @property
    def sum(self) -> Sum | None:
        """The ordinary sum inside the move, if it has one."""
        match self.action:
            case _ if self.obstacle is Obstacle.TOO_FEW:
                return None
            case Card(Operator.MULTIPLY, digit):
                return Sum(self.limits.multiplied(self.number), Operator.MULTIPLY, digit)
            case Card(operator, digit):
                return Sum(self.number, operator, digit)
            case NumberEffect.UP | NumberEffect.DOWN:
                return Sum(self.number, Operator(self.action[0]), 20)
        return None

    @property
    def limits_after(self) -> Limits:
        return self.limits.widened() if self.action is NumberEffect.WIDEN else self.limits


@lru_cache(maxsize=8192, typed=True)  # marking a class's year asks for the same few again
def result(number: int, card: Card, limits: Limits = USUAL_LIMITS) -> int | None:
    """The new running number, or None where the card cannot be played."""
    return calculate(number, card, limits).result


@lru_cache(maxsize=256)
def results_of(card: Card, limits: Limits) -> tuple[int | None, ...]:
    """What the card gives on each number from 0 to the ceiling."""
    return tuple(result(number, card, limits) for number in range(limits.ceiling + 1))


def calculate(number: int, action: Action, limits: Limits = USUAL_LIMITS) -> Calculation:
    highest = max(HIGHEST, limits.ceiling)
    if not isinstance(number, int) or not 0 <= number <= highest:
        raise Refused("bad_number", text=str(number), lowest=0, highest=highest)
    match action:
        case Card(operator, digit):
            outcome = _operate(number, operator, digit, limits)
        case NumberEffect.UP:
            outcome = _operate(number, Operator.ADD, 20, limits)
        case NumberEffect.DOWN:
            outcome = _operate(number, Operator.SUBTRACT, 20, limits)
        case NumberEffect.SEVENS:
            outcome = (7 * 7, None)
        case NumberEffect.WIDEN:
            outcome = (number, None)
        case _:
            raise TypeError(f"{action!r} is not a card: read text with Card.parse()")
    return Calculation(number, action, limits, *outcome)


def _operate(
    number: int, operator: Operator, amount: int, limits: Limits
) -> tuple[int, Obstacle | None]:
    match operator:
        case Operator.ADD:
            reached = number + amount
        case Operator.SUBTRACT:
            if amount > number:
                return 0, Obstacle.TOO_FEW
            reached = number - amount
        case Operator.MULTIPLY:
            reached = limits.multiplied(number) * amount
        case Operator.DIVIDE:
            reached, left_over = divmod(number, amount)
            if left_over:
                return reached, Obstacle.REMAINDER

    if reached > limits.ceiling and operator in (Operator.ADD, Operator.MULTIPLY):
        return reached, Obstacle.CEILING
    if reached < limits.floor and (operator is Operator.SUBTRACT or limits.floor_binds_all):
        return reached, Obstacle.FLOOR
    return reached, None
