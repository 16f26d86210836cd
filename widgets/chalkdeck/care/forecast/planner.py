"""The planner: it weighs what a card may do for the weakest statuses against its cost."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from chalkdeck.care.forecast.card_arrays import CardArrays, Flags, Real, Whole
from chalkdeck.care.rules.moves import Action, Move
from chalkdeck.care.rules.view import View

ACTIONS = tuple(Action)
PLAY, PICK, APPLY, RETURN, PASS = range(len(ACTIONS))

NEED_HALVES_EVERY = 1.6
"""A point of status is worth half as much for each 1.6 points that it already has."""
MONEY = 0.1
"""A coin's worth, in the same units, when the budget is just enough."""
OVERLAP_RISK = 0.7
"""The chance that another card of the round shows the same icon."""


@dataclass(frozen=True)
class Sight:
    """What one seat sees, in each of many games."""

    hand: Whole
    public: Whole
    statuses: Whole
    budget: Whole
    level: Whole
    coming: Whole
    """The icons of the round's cards that it knows of."""
    due: Whole
    free_subsidies: Whole
    rounds_left: int
    """Counting this one."""
    may_pass: bool


@dataclass(frozen=True)
class Decisions:
    """For each game: the action, and the places of the hand card and the public card it uses."""

    action: Whole
    hand_slot: Whole
    public_slot: Whole


def as_decisions(view: View, moves: Sequence[Move], times: int) -> Decisions:
    hand, public = ([card.id for card in cards] for cards in (view.hand, view.public))
    columns = (
        [ACTIONS.index(move.action) for move in moves],
        [hand.index(move.card) if move.card else 0 for move in moves],
        [public.index(move.public) if move.public else 0 for move in moves],
    )
    return Decisions(*(np.repeat(column, times) for column in columns))


def decide(tables: CardArrays, sight: Sight) -> Decisions:
    coin = _coin(tables, sight)
    cards = np.hstack([sight.hand, sight.public])
    in_hand, in_public = np.hsplit(_worth(tables, sight, cards, coin), [sight.hand.shape[1]])
    subsidy = tables.subsidy_dice[sight.level] * (tables.settings.pack.die_faces + 1) / 2
    may_apply: Flags = (sight.free_subsidies > 0) & (sight.rounds_left > 1)

    worth = np.full((len(coin), len(ACTIONS)), -np.inf)
    worth[:, PLAY] = in_hand.max(axis=1)
    worth[:, PICK] = in_public.max(axis=1) - coin  # a public card could also be kept for later
    worth[:, APPLY] = np.where(may_apply, coin * subsidy / 2, -np.inf)  # it takes two actions
    worth[:, RETURN] = np.where(sight.due > 0, np.inf, -np.inf)
    worth[:, PASS] = 0 if sight.may_pass else -np.inf
    action = worth.argmax(axis=1)
    slot = np.where(action == PLAY, in_hand.argmax(axis=1), _least(in_hand))
    return Decisions(action, slot, in_public.argmax(axis=1))


def best_card(tables: CardArrays, sight: Sight) -> Whole:
    """The place in hand of the card that the planner would play, if it had to play one."""
    return np.asarray(_worth(tables, sight, sight.hand, _coin(tables, sight)).argmax(axis=1))


def spare_card(tables: CardArrays, sight: Sight) -> Whole:
    """The place in hand of the card that the planner would discard."""
    return _least(_worth(tables, sight, sight.hand, _coin(tables, sight)))


def _least(worth: Real) -> Whole:
    return np.asarray(np.where(np.isfinite(worth), worth, np.inf).argmin(axis=1))


def _coin(tables: CardArrays, sight: Sight) -> Real:
    """Money grows precious as the budget falls behind what the rounds to come will cost."""
    a_round = 4 * tables.mean_price + 1
    shortage = (sight.rounds_left * a_round + 6) / np.maximum(sight.budget, 1)
    return np.asarray(MONEY * np.minimum(shortage, 4) ** 3)


def _worth(tables: CardArrays, sight: Sight, cards: Whole, coin: Real) -> Real:
    expected = sight.statuses + sight.coming * tables.success
    need = 4 * 0.5 ** (expected / NEED_HALVES_EVERY) * (expected < tables.settings.pack.top)
    overlap = np.where(sight.coming > 0, 1, OVERLAP_RISK)
    icons = tables.icons.astype(float).take(cards, axis=0)  # far faster than indexing, then casting
    good = np.einsum("gcs,gs->gc", icons, need * tables.success) * tables.gain[cards]
    cost = tables.price[cards] + np.einsum("gcs,gs->gc", icons, overlap)
    return np.asarray(np.where(cards > 0, good - coin[:, None] * cost, -np.inf))
