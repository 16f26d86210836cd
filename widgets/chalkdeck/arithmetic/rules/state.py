"""Everything about a game at one moment, hidden cards included."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Self

from chalkdeck.arithmetic.rules.deck import in_order
from chalkdeck.arithmetic.rules.events import Outcome
from chalkdeck.arithmetic.rules.function_cards import FunctionCard
from chalkdeck.arithmetic.rules.moves import Use
from chalkdeck.arithmetic.rules.settings import Settings
from chalkdeck.core.number_cards import Card
from chalkdeck.sums.calculation import START, Limits


class Phase(StrEnum):
    TURN = "turn"
    SECOND_PLAY = "second_play"
    """The second card of a Double is due."""
    OPTIONAL_PLAY = "optional_play"
    """A function card is turned over, and a card may go with it."""
    LOOK = "look"
    ROUND_OVER = "round_over"
    GAME_OVER = "game_over"


PLAYING = (Phase.TURN, Phase.SECOND_PLAY, Phase.OPTIONAL_PLAY)


@dataclass(frozen=True, slots=True)
class State:
    settings: Settings
    seed: int
    function_deck: tuple[FunctionCard, ...]
    function_cards: tuple[tuple[FunctionCard, ...], ...]

    # The rest starts afresh with each round.
    round: int
    turn: int
    limits: Limits
    hands: tuple[tuple[Card, ...], ...]
    deck: tuple[Card, ...]
    """The cards to draw; in Standard mode, the leftovers that are set aside."""
    played: tuple[Card, ...] = ()
    reshuffles: int = 0
    number: int = START
    direction: int = 1
    phase: Phase = Phase.TURN
    pending: Use | None = None
    """The function card whose effect waits for the optional play, or is being looked through."""
    doubled: frozenset[int] = frozenset()
    missed: bool = False
    """Guided play's one wrong call has been spent on this play."""
    outcome: Outcome | None = None

    def with_hand(self, seat: int, cards: tuple[Card, ...]) -> Self:
        hands = (*self.hands[:seat], in_order(cards), *self.hands[seat + 1 :])
        return replace(self, hands=hands)

    def without_card(self, seat: int, card: Card) -> Self:
        hand = list(self.hands[seat])
        hand.remove(card)
        return self.with_hand(seat, tuple(hand))

    def with_function_cards(self, seat: int, cards: tuple[FunctionCard, ...]) -> Self:
        held = self.function_cards
        return replace(self, function_cards=(*held[:seat], cards, *held[seat + 1 :]))
