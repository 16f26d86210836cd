"""What is agreed before a game. Modes and house rules are values."""

from dataclasses import dataclass
from enum import StrEnum

from chalkdeck.arithmetic.rules.deck import deck
from chalkdeck.core.errors import Refused
from chalkdeck.core.number_cards import Operator

PLAYERS = range(2, 7)
PUBLISHED_CLOCK = 5
LONGEST_CLOCK = 600


class Mode(StrEnum):
    STANDARD = "standard"
    ENDLESS = "endless"
    UNO = "uno"


@dataclass(frozen=True, slots=True)
class Settings:
    """Settings that can be dealt; any others are refused."""

    players: int = 2
    mode: Mode = Mode.STANDARD
    operators: frozenset[Operator] = frozenset(Operator)
    strict: bool = False
    clock: int = 0
    """Seconds to choose a card, and again to call. 0 is off."""
    first_seat: int = 0
    floor_binds_all: bool = False

    def __post_init__(self) -> None:
        for value, allowed in (
            (self.players, PLAYERS),
            (self.clock, range(LONGEST_CLOCK + 1)),
            (self.first_seat, range(self.players)),
        ):
            if value not in allowed:
                raise Refused("bad_number", text=value, lowest=allowed[0], highest=allowed[-1])
        if not self.operators:
            raise Refused("no_operators")
        cards = len(deck(self.operators))
        needed = self.players * self.hand_size + (self.mode is not Mode.STANDARD)
        if cards < needed:
            raise Refused("deck_too_small", cards=cards, needed=needed)

    @property
    def hand_size(self) -> int:
        match self.mode:
            case Mode.STANDARD:
                return len(deck(self.operators)) // self.players
            case Mode.ENDLESS:
                return 3
            case Mode.UNO:
                return 6
