"""What is agreed before a game. Modes and house rules are values."""

from dataclasses import dataclass
from enum import StrEnum

from chalkdeck.arithmetic.rules.deck import deck, in_order
from chalkdeck.core.errors import Refused
from chalkdeck.core.number_cards import Card, NumberEffect, Operator
from chalkdeck.core.typed import check_within
from chalkdeck.sums.calculation import START, USUAL_LIMITS, Limits, result

PLAYERS = range(2, 7)
PUBLISHED_CLOCK = 5
LONGEST_CLOCK = 600
MOST_CARDS, LARGEST_HAND = 120, 27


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
    start: int = START
    floor: int = USUAL_LIMITS.floor
    ceiling: int = USUAL_LIMITS.ceiling
    cards: tuple[Card, ...] = ()
    """A deck of one's own."""
    whole_number: bool = False
    race: bool = False
    """A card that lands on the ceiling wins the round."""

    def __post_init__(self) -> None:
        check_within(self.players, PLAYERS)
        check_within(self.clock, range(LONGEST_CLOCK + 1))
        check_within(self.first_seat, range(self.players))
        if not self.operators:
            raise Refused("no_operators")
        if not self.floor <= self.start <= self.ceiling or self.floor == self.ceiling:
            raise Refused("start_outside", start=self.start, floor=self.floor, ceiling=self.ceiling)
        if (cards := len(self.deck)) > MOST_CARDS:
            raise Refused("deck_too_large", most=MOST_CARDS)
        needed = self.players * max(self.hand_size, 1) + (self.mode is not Mode.STANDARD)
        if cards < needed:
            raise Refused("deck_too_small", cards=cards, needed=needed)
        if all(result(self.start, card, self.limits) is None for card in self.deck):
            raise Refused("no_first_move", start=self.start)

    @property
    def deck(self) -> tuple[Card, ...]:
        if not self.cards:
            return deck(self.operators)
        return in_order(card for card in self.cards if card.operator in self.operators)

    @property
    def limits(self) -> Limits:
        return Limits(self.floor, self.ceiling, self.floor_binds_all, self.whole_number)

    @property
    def has_house_rules(self) -> bool:
        usual = START, USUAL_LIMITS.floor, USUAL_LIMITS.ceiling
        moved = (self.start, self.floor, self.ceiling) != usual
        return moved or bool(self.cards) or self.whole_number or self.race

    def allows(self, effect: object) -> bool:
        """The function cards never take a game outside the numbers that it was made for."""
        if effect is NumberEffect.WIDEN:
            return self.ceiling >= USUAL_LIMITS.ceiling and not self.race
        return effect is not NumberEffect.SEVENS or self.floor <= 7 * 7 <= self.ceiling

    @property
    def hand_size(self) -> int:
        match self.mode:
            case Mode.STANDARD:
                return min(len(self.deck) // self.players, LARGEST_HAND)
            case Mode.ENDLESS:
                return 3
            case Mode.UNO:
                return 6
