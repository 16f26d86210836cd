"""Computer players for the care game. They see only their own view."""

from enum import StrEnum

import numpy as np

from chalkdeck.care.forecast import planner
from chalkdeck.care.forecast.card_arrays import PUBLIC_SLOTS, CardArrays, tables
from chalkdeck.care.rules.moves import Action, Move
from chalkdeck.care.rules.view import View, legal_moves
from chalkdeck.core.chance import Chance


class Bot(StrEnum):
    RANDOM = "random"
    """Picks evenly among the legal moves."""
    PLANNER = "planner"


def choose(bot: Bot, view: View, chance: Chance) -> Move:
    if bot is Bot.RANDOM:
        return chance.pick(legal_moves(view))
    cards = tables(view.settings)
    decided = planner.decide(cards, sight_of(cards, view))
    action = planner.ACTIONS[decided.action[0]]
    if action in (Action.RETURN, Action.PASS):
        return Move(action)
    public = view.public[decided.public_slot[0]].id if action is Action.PICK else ""
    return Move(action, view.hand[decided.hand_slot[0]].id, public)


def sight_of(cards: CardArrays, view: View) -> planner.Sight:
    """One view, as a batch of one game."""
    coming = cards.rows(choice.card for choice in view.choices if choice.card)
    return planner.Sight(
        hand=cards.rows(view.hand, cards.hand_slots)[None],
        public=cards.rows(view.public, PUBLIC_SLOTS)[None],
        statuses=np.array([view.markers.statuses]),
        budget=np.array([view.markers.budget]),
        level=np.array([view.markers.level]),
        coming=cards.icons[coming].sum(axis=0)[None],
        due=np.array([view.players[view.seat].due]),
        free_subsidies=np.array([view.free_subsidies]),
        rounds_left=view.settings.by_level.rounds - view.round + 1,
        may_pass=view.actions_left < view.settings.by_players.actions,
    )
