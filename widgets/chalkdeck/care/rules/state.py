"""Everything about a game at one moment, and the changes that lead from one moment to the next."""

from dataclasses import dataclass
from enum import StrEnum

from chalkdeck.care.rules.cards import Event, Service
from chalkdeck.care.rules.moves import Action
from chalkdeck.care.rules.settings import Settings
from chalkdeck.core.step import Step


@dataclass(frozen=True, slots=True)
class Markers:
    statuses: tuple[int, ...]
    budget: int
    level: int

    @classmethod
    def at_start(cls, settings: Settings) -> "Markers":
        return cls(settings.case.statuses, settings.by_level.budget, settings.case.level)


@dataclass(frozen=True, slots=True)
class Choice:
    """An action that waits to be carried out. A played card is None to those who can't see it."""

    seat: int
    action: Action
    card: Service | None = None
    discarded: Service | None = None
    """What was given up for it, face up."""


class Phase(StrEnum):
    CHOOSE = "choose"
    CARRY_OUT = "carry_out"
    OVERLAPS = "overlaps"
    REFILL = "refill"
    EVENT = "event"


@dataclass(frozen=True, slots=True)
class Happening:
    """One step of a round being played out, with the markers as it leaves them."""

    phase: Phase
    step: Step
    markers: Markers
    card: Service | Event | None = None
    seat: int | None = None
    """Whose action it is; None for a flipped card and for the later phases."""
    dice: tuple[int, ...] = ()


class Outcome(StrEnum):
    WON = "won"
    NO_BUDGET = "no_budget"
    STATUS_AT_ZERO = "status_at_zero"


@dataclass(frozen=True, slots=True)
class State:
    settings: Settings
    seed: int
    markers: Markers
    hands: tuple[tuple[Service, ...], ...]
    public: tuple[Service, ...]
    deck: tuple[Service, ...]
    events: tuple[Event, ...]
    """All of the game's events, one a round."""
    due: tuple[int, ...]
    """For each seat, the subsidy cards that it must still return this round."""
    round: int = 1
    choices: tuple[Choice, ...] = ()
    discards: tuple[Service, ...] = ()
    """Face up. Basic cards stay here when the deck is rebuilt."""
    reshuffles: int = 0
    outcome: Outcome | None = None

    @property
    def turn(self) -> int:
        return len(self.choices) // self.settings.by_players.actions
