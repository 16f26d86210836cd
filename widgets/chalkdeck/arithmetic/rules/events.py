"""What everyone at the table sees happen. No event names a hidden card."""

from dataclasses import dataclass
from enum import StrEnum

from chalkdeck.arithmetic.rules.function_cards import Effect
from chalkdeck.arithmetic.rules.moves import Verdict
from chalkdeck.sums.calculation import Calculation


@dataclass(frozen=True, slots=True)
class Called:
    """A card was played and its number called, rightly or not."""

    calculation: Calculation
    call: int | Verdict

    @property
    def right(self) -> bool:
        result = self.calculation.result
        return result is not None and self.call in (result, Verdict.RIGHT)


@dataclass(frozen=True, slots=True)
class Used:
    """A function card was turned over. A number effect comes with its calculation."""

    effect: Effect
    target: int | None = None
    calculation: Calculation | None = None


@dataclass(frozen=True, slots=True)
class Matched:
    """In UNO, the card matched the one on the table, so none is drawn."""


class Ending(StrEnum):
    WRONG_CALL = "wrong_call"
    UNPLAYABLE = "unplayable"
    STUCK = "stuck"
    OVERLOOKED = "overlooked"
    """The player gave up while holding a playable card."""
    TIME_OUT = "time_out"
    WON = "won"
    GRADUATED = "graduated"


@dataclass(frozen=True, slots=True)
class Outcome:
    """How a round ended, on whose move, and who thereby lost the game."""

    ending: Ending
    seat: int
    losers: tuple[int, ...] = ()

    @property
    def ends_game(self) -> bool:
        return bool(self.losers) or self.ending is Ending.GRADUATED


Event = Called | Used | Matched | Outcome
