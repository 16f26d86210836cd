"""What is agreed before a game, and the set-up that follows from it."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from chalkdeck.care.rules.cards import Case, Pack, Service
from chalkdeck.core.chance import Chance
from chalkdeck.core.errors import Refused
from chalkdeck.core.typed import check_within

PLAYERS = range(1, 5)
SUBSIDY_CARDS = 2
LOW_INCOME_SURCHARGE = 2


class Mode(StrEnum):
    STANDARD = "standard"
    LOW_INCOME = "low-income"


class ByLevel(NamedTuple):
    budget: int
    rounds: int
    public_cards: int
    subsidy_dice: int


class ByPlayers(NamedTuple):
    basics_dealt: int
    services_dealt: int
    refill_to: int
    actions: int
    flipped: int


BY_LEVEL = {
    **dict.fromkeys((2, 3), ByLevel(60, 5, 3, 1)),
    **dict.fromkeys((4, 5), ByLevel(80, 11, 4, 2)),
    6: ByLevel(100, 11, 4, 3),
    **dict.fromkeys((7, 8), ByLevel(100, 11, 5, 3)),
}
BY_PLAYERS = {
    1: ByPlayers(2, 6, 8, 2, 2),
    2: ByPlayers(2, 5, 6, 1, 2),
    3: ByPlayers(1, 3, 4, 1, 1),
    4: ByPlayers(1, 3, 4, 1, 0),
}


@dataclass(frozen=True)
class Settings:
    """Settings that can be dealt; any others are refused."""

    pack: Pack
    case: Case
    players: int = 1
    low_income: bool = False

    def __post_init__(self) -> None:
        check_within(self.players, PLAYERS)
        if max(self.case.statuses) > self.pack.top:
            raise Refused("above", text=max(self.case.statuses), limit=self.pack.top)
        cards = len(self.pack.services), len(self.basics), len(self.pack.events)
        for refused in shortages(self.case.level, self.players, *cards):
            raise refused

    @property
    def by_level(self) -> ByLevel:
        return BY_LEVEL[self.case.level]

    @property
    def by_players(self) -> ByPlayers:
        return BY_PLAYERS[self.players]

    @property
    def basics(self) -> tuple[Service, ...]:
        return tuple(card for card in self.pack.basics if card.only in (None, self.case.id))

    def price(self, card: Service) -> int:
        return card.cost + LOW_INCOME_SURCHARGE * (self.low_income and not card.basic)

    def gain(self, card: Service) -> int:
        """How far one success with this card moves a marker."""
        return 2 if card.bonus == self.case.id else 1


def shortages(level: int, players: int, services: int, basics: int, events: int) -> list[Refused]:
    """Each kind of card of which there are too few for a game."""
    case, seats = BY_LEVEL[level], BY_PLAYERS[players]
    needs = (
        ("services", services, players * seats.refill_to + seats.flipped),
        ("basics", basics, players * seats.basics_dealt + case.public_cards),
        ("events", events, case.rounds),
    )
    return [
        Refused(f"too_few_{kind}", cards=cards, needed=needed)
        for kind, cards, needed in needs
        if cards < needed
    ]


def drawn_case(pack: Pack, seed: int) -> Case:
    return Chance(seed, "case").pick(pack.cases)
