"""How good each decision was, judged without hindsight."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import sqrt

import numpy as np

from chalkdeck.care.forecast import planner
from chalkdeck.care.forecast.batch import Batch
from chalkdeck.care.forecast.bots import sight_of
from chalkdeck.care.forecast.card_arrays import Flags, tables
from chalkdeck.care.forecast.worlds import Worlds
from chalkdeck.care.rules.game import CARE, CareMatch
from chalkdeck.care.rules.moves import Action, Move
from chalkdeck.care.rules.view import View, legal_moves
from chalkdeck.core.match import Match, Record

SCOUTING_GAMES = 300
MEASURING_GAMES = 1500
Z_95 = 1.96


@dataclass(frozen=True)
class Estimate:
    """A chance from 0 to 1, give or take `margin` at 95% confidence."""

    chance: float
    margin: float


@dataclass(frozen=True)
class Judgement:
    made: Estimate
    other_move: Move
    other: Estimate
    gap: Estimate
    """How much better the move made is. Both met the same luck, so its margin is the narrower."""

    @property
    def told_apart(self) -> bool:
        return abs(self.gap.chance) > self.gap.margin


@dataclass(frozen=True)
class Decision:
    """A point at which a player had a choice. Their own view comes first."""

    moves_before: int
    views: tuple[View, ...]
    move: Move


def decisions(match: CareMatch, open_hands: bool) -> Iterator[Decision]:
    replay = Match(CARE, Record(match.settings, match.seed))
    for moves_before, turn in enumerate(match.turns):
        others = [
            seat for seat in range(match.settings.players) if open_hands and seat != turn.seat
        ]
        views = tuple(map(replay.view, (turn.seat, *others)))
        if len(legal_moves(views[0])) > 1:
            yield Decision(moves_before, views, turn.move)
        replay.play(turn.move)


def judge(decision: Decision) -> Judgement:
    """Find the best other move, then measure both afresh, so that it is not flattered by luck."""
    views, rng = decision.views, np.random.default_rng(decision.moves_before)
    others = _other_moves(views[0], decision.move)
    other = others[int(wins(views, others, SCOUTING_GAMES, rng).mean(axis=1).argmax())]
    with_made, with_other = wins(views, [decision.move, other], MEASURING_GAMES, rng)

    # Only the worlds in which the two moves end differently tell them apart (McNemar's test).
    better, worse = int((with_made & ~with_other).sum()), int((with_other & ~with_made).sum())
    margin = (Z_95 * sqrt(better + worse) + 1) / MEASURING_GAMES
    gap = Estimate((better - worse) / MEASURING_GAMES, margin)
    return Judgement(_estimate(with_made), other, _estimate(with_other), gap)


def wins(
    views: Sequence[View], moves: Sequence[Move], count: int, rng: np.random.Generator
) -> Flags:
    """By move and world."""
    return Batch(views, Worlds(views, count, len(moves), rng)).wins(moves)


def _other_moves(view: View, made: Move) -> Sequence[Move]:
    """Every other move, but with one discard only: the card that the planner would spare."""
    cards = tables(view.settings)
    spare = view.hand[planner.spare_card(cards, sight_of(cards, view))[0]].id
    others = [move for move in legal_moves(view) if move != made]
    return [m for m in others if m.action not in (Action.PICK, Action.APPLY) or m.card == spare]


def _estimate(wins: Flags) -> Estimate:
    # Agresti and Coull's margin, which does not shrink to nothing at 0% or 100%.
    games = len(wins) + 4
    share = (int(wins.sum()) + 2) / games
    return Estimate(float(wins.mean()), Z_95 * sqrt(share * (1 - share) / games))
