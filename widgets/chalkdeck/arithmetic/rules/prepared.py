"""Play from prepared hands: any number, any cards, and no rounds to lose."""

from dataclasses import dataclass, replace

from chalkdeck.core.number_cards import Action
from chalkdeck.sums.calculation import Calculation, Limits, calculate


@dataclass(frozen=True)
class Position:
    number: int
    limits: Limits
    hands: tuple[tuple[Action, ...], ...]
    pile: tuple[Action, ...] = ()
    """While it lasts, a card is drawn for each one played."""
    turn: int = 0
    last: Calculation | None = None

    @property
    def cleared(self) -> bool:
        return not any(self.hands)

    @property
    def stuck(self) -> bool:
        hand = self.hands[self.turn]
        return bool(hand) and all(self.attempt(card).obstacle for card in hand)

    def attempt(self, card: Action) -> Calculation:
        return calculate(self.number, card, self.limits)

    def after(self, card: Action) -> "Position":
        """The card must be playable, and in the hand whose turn it is. Empty hands are skipped."""
        played, hands = self.attempt(card), list(self.hands)
        kept = list(hands[self.turn])
        kept.remove(card)
        hands[self.turn] = (*kept, *self.pile[:1])
        seats = ((self.turn + far) % len(hands) for far in range(1, len(hands) + 1))
        return replace(
            self,
            number=played.reached,
            limits=played.limits_after,
            hands=tuple(hands),
            pile=self.pile[1:],
            turn=next((seat for seat in seats if hands[seat]), self.turn),
            last=played,
        )
