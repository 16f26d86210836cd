"""The planner's judgement of a play, from the odds of the cards that it cannot see."""

from collections import Counter, defaultdict

from chalkdeck.arithmetic.rules.game import matches
from chalkdeck.arithmetic.rules.moves import PlayCard
from chalkdeck.arithmetic.rules.settings import Mode
from chalkdeck.arithmetic.rules.view import View
from chalkdeck.core.number_cards import Card
from chalkdeck.sums.calculation import Limits, results_of

# Weights, against 1 for the certainty of being stuck on the next turn.
KEEPING_AWKWARD = 0.3
BLOCKING_NEXT = 0.8
MATCHING = 0.6


def best_play(view: View, plays: list[PlayCard]) -> PlayCard:
    """Shed awkward cards, stay able to play, and leave the next player a hard number."""
    unseen = Counter(view.settings.deck) - Counter(view.hand + view.played)
    held_by_next = view.players[(view.seat + view.direction) % len(view.players)].cards

    def worth(play: PlayCard) -> float:
        number = view.attempt(play.card).reached
        replies = _replies(number, view.limits, unseen)
        playable_share = sum(replies.values())
        kept = list(view.hand)
        kept.remove(play.card)
        stuck = sum(
            share
            for reply, share in replies.items()
            if kept and all(results_of(card, view.limits)[reply] is None for card in kept)
        )
        return (
            KEEPING_AWKWARD * results_of(play.card, view.limits).count(None) / view.limits.ceiling
            + BLOCKING_NEXT * (1 - playable_share) ** held_by_next
            + MATCHING * (view.settings.mode is Mode.UNO and matches(play.card, view.played))
            - stuck
        )

    return max(dict.fromkeys(plays), key=worth)


def _replies(number: int, limits: Limits, unseen: Counter[Card]) -> dict[int, float]:
    """Where one unseen card would take `number`, with the share of cards that lead there."""
    shares: dict[int, float] = defaultdict(float)
    total = unseen.total()
    for card, copies in unseen.items():
        if (reply := results_of(card, limits)[number]) is not None:
            shares[reply] += copies / total
    return shares
