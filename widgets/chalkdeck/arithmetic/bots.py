"""Computer players. They see only their own view, and always call the right number."""

from enum import StrEnum

from chalkdeck.arithmetic.foresight import best_play
from chalkdeck.arithmetic.rules.function_cards import MainEffect
from chalkdeck.arithmetic.rules.game import matches
from chalkdeck.arithmetic.rules.moves import Move, PlayCard, Use
from chalkdeck.arithmetic.rules.settings import Mode
from chalkdeck.arithmetic.rules.view import View, legal_moves
from chalkdeck.core.chance import Chance
from chalkdeck.core.number_cards import Card, NumberEffect, Operator


class Bot(StrEnum):
    """The three strengths, weakest first."""

    RANDOM = "random"
    """Picks evenly among its playable cards."""
    GREEDY = "greedy"
    """Plays ÷ and then × first, and large digits first. In UNO, a match comes before all."""
    PLANNER = "planner"
    """Weighs what the cards it cannot see may do to the number."""


_URGENCY = {Operator.DIVIDE: 2, Operator.MULTIPLY: 1}
# A number effect changes the number that blocked the bot; a gift rids it of a dead card.
_ESCAPES = (
    NumberEffect.SEVENS,
    MainEffect.SWAP,
    MainEffect.GIFT,
    MainEffect.DOUBLE,
    NumberEffect.UP,
    NumberEffect.DOWN,
)


def choose(bot: Bot, view: View, chance: Chance) -> Move:
    """Play a card if one can be played; save function cards for when none can."""
    moves = legal_moves(view)
    if plays := [move for move in moves if isinstance(move, PlayCard)]:
        match bot:
            case Bot.RANDOM:
                return chance.pick(plays)
            case Bot.GREEDY:
                return max(chance.shuffled(plays), key=lambda play: _appeal(view, play.card))
            case Bot.PLANNER:
                return best_play(view, plays)
    if uses := [move for move in moves if isinstance(move, Use)]:
        return chance.pick(uses) if bot is Bot.RANDOM else min(uses, key=_escape_rank)
    return moves[0]


def _appeal(view: View, card: Card) -> tuple[bool, int, int]:
    saves_a_draw = view.settings.mode is Mode.UNO and matches(card, view.played)
    return saves_a_draw, _URGENCY.get(card.operator, 0), card.digit


def _escape_rank(use: Use) -> tuple[int, int]:
    effect_rank = _ESCAPES.index(use.effect) if use.effect in _ESCAPES else len(_ESCAPES)
    return effect_rank, -_URGENCY.get(use.gift.operator, 0) if use.gift else 0
