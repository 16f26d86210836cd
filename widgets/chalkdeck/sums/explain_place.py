"""Where the step-by-step page is: its question and its step, as stored and as addressed."""

import re
from dataclasses import dataclass, replace
from typing import Any, Self

from chalkdeck.core import stored
from chalkdeck.core.errors import Refused
from chalkdeck.core.number_cards import Action, Card, Operator, read_action
from chalkdeck.core.typed import whole_number
from chalkdeck.sums.calculation import HIGHEST, START, USUAL_LIMITS, Calculation, calculate
from chalkdeck.sums.sum import Sum

FORMAT = 2
_SWITCHES = ("cards", "wide", "hiding", "revealed", "looking")
_FIRST_CARD, _FIRST_SUM = Card(Operator.ADD, 8), Sum(38, Operator.ADD, 25)


@dataclass(frozen=True)
class ExplainPlace:
    """Both a card and a sum are kept, so that switching between them loses neither."""

    number: int = START
    action: Action = _FIRST_CARD
    sum: Sum = _FIRST_SUM
    cards: bool = True
    wide: bool = False
    """The teacher's own choice of the 999 card's limits."""
    hiding: bool = False
    """Whether each result is held back until it is `revealed`."""
    revealed: bool = False
    looking: bool = False
    """Whether the working has the screen to itself."""
    step: int = 0

    @property
    def move(self) -> Calculation:
        """A number past 50 can only arise under the 999 card."""
        wide = self.wide or self.number > USUAL_LIMITS.ceiling
        return calculate(self.number, self.action, USUAL_LIMITS.widened() if wide else USUAL_LIMITS)

    @property
    def asked(self) -> Sum | Calculation:
        return self.move if self.cards else self.sum

    def asking(self, **changes: Any) -> Self:
        """Another question, from its first step."""
        return replace(self, step=0, revealed=False, **changes)

    def saved(self) -> str:
        question = {"number": self.number, "card": str(self.action), "sum": str(self.sum)}
        switches = {name: getattr(self, name) for name in _SWITCHES}
        return stored.write("explain", FORMAT, {**question, **switches, "step": self.step})


def read_place(saved: str) -> ExplainPlace:
    match saved.split(" ", 5):
        case ["1", typed, card, ceiling, step]:
            number = whole_number(typed, 0, HIGHEST)
            wide = ceiling == str(HIGHEST) and number <= USUAL_LIMITS.ceiling
            place = ExplainPlace(number, read_action(card), wide=wide)
            return replace(place, step=whole_number(step, 0, HIGHEST))
    return stored.read(saved, "explain", FORMAT, _from_json)


def sum_in_an_address(text: str) -> Sum:
    """A + that was typed into an address arrives as a space."""
    try:
        return Sum.parse(text)
    except Refused as refused:
        if refused.code != "bad_sum" or " " not in text.strip():
            raise
    return Sum.parse(re.sub(" +", "+", text.strip(), count=1))


def _from_json(saved: Any) -> ExplainPlace:
    question = [saved[name] for name in ("number", "card", "sum", "step")]
    number, card, typed, step = stored.checked(tuple[int, str, str, int], question)
    return ExplainPlace(
        whole_number(str(number), 0, HIGHEST),
        read_action(card),
        Sum.parse(typed),
        step=whole_number(str(step), 0, HIGHEST),
        **{name: stored.checked(bool, saved[name]) for name in _SWITCHES},
    )
