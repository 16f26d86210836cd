from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from chalkdeck.care.forecast.batch import Batch
from chalkdeck.care.forecast.bots import Bot, choose
from chalkdeck.care.forecast.card_arrays import tables
from chalkdeck.care.forecast.odds import Decision, decisions, judge, wins
from chalkdeck.care.forecast.simulation import outcomes, tally
from chalkdeck.care.forecast.worlds import Worlds
from chalkdeck.care.rules.cards import Event
from chalkdeck.care.rules.game import CARE
from chalkdeck.care.rules.settings import Settings
from chalkdeck.core.chance import Chance
from chalkdeck.core.match import Match
from tests.support.care import (
    CASES,
    PACK,
    SMALL_PACK,
    any_settings,
    cards,
    played,
    position,
    random_game,
)
from tests.support.repeats import mostly_full


def win_rate(choices, bot, games):
    return tally(outcome for _, outcome in outcomes(choices, bot, games, seed=1)).wins / games


def every_case(players, low_income=False):
    return [Settings(PACK, case, players, low_income) for case in PACK.cases]


@pytest.mark.slow
@pytest.mark.parametrize("games", [210, pytest.param(1400, marks=pytest.mark.full)])
@pytest.mark.parametrize("players", mostly_full(range(1, 5), 1, 4))
def test_the_pack_is_balanced(players, games):
    by_case = [win_rate([each], Bot.PLANNER, games // 7) for each in every_case(players)]
    assert 0.6 <= np.mean(by_case) <= 0.9
    assert np.mean(by_case) - win_rate(every_case(players), Bot.RANDOM, games) >= 0.25
    assert min(by_case) >= 0.4
    assert win_rate(every_case(players, low_income=True), Bot.PLANNER, games // 2) >= 0.2


@pytest.mark.parametrize("pack", [PACK, SMALL_PACK], ids=["whole", "small"])
def test_every_imagined_world_holds_each_service_once_and_copies_meet_the_same_luck(pack):
    chosen = Settings(pack, CASES["guo-dong"], 3)
    arrays = tables(chosen)
    for state, move in list(random_game(chosen, 1))[:-1:2]:
        views = [CARE.view(state, state.turn)]
        batch = Batch(views, Worlds(views, 20, 2, np.random.default_rng(1)))
        first, second = batch.wins([move, move])
        assert (first == second).all()
        assert (batch.hands[:20] == batch.hands[20:]).all()
        for game, drawn in enumerate(batch.deck.drawn):
            piles = (
                batch.hands[game].flat,
                batch.deck.cards[game, drawn:],
                batch.deck.discards[game],
            )
            rows = np.concatenate(piles)
            assert sorted(rows[arrays.is_service[rows]]) == sorted(arrays.rows(pack.services))
        assert len({tuple(cards) for cards in batch.deck.cards}) > 10


@settings(max_examples=25)
@given(any_settings(), st.integers(0, 10**9), st.booleans())
def test_any_position_can_be_played_on(chosen, seed, open_hands):
    for state, move in list(random_game(chosen, seed))[:-1:3]:
        seats = [state.turn, *(s for s in range(chosen.players) if open_hands and s != state.turn)]
        views = [CARE.view(state, seat) for seat in seats]
        assert choose(Bot.PLANNER, views[0], Chance(0)) in CARE.legal_moves(views[0])
        assert wins(views, [move], 4, np.random.default_rng(0)).shape == (1, 4)


def last_round(hand, move):
    """Family is at 1 and the last event must take 1 from it, so only raising it can win."""
    blow, known = Event("blow", (0, -1, 0, 0)), cards("f1 f2 h1 m1")
    state = position("c1", "c1", "c1", hand, statuses=(5, 1, 5, 5), faces=frozenset({3, 4, 5, 6}))
    pack = replace(state.settings.pack, events=(blow,) * 11, services=known + cards("c1 " * 30))
    state = replace(
        state, settings=replace(state.settings, pack=pack), events=pack.events, round=11
    )
    for _ in range(3):
        state, _ = CARE.apply(state, state.turn, CARE.read_move("play c1"))
    return judge(
        Decision(0, tuple(CARE.view(state, seat) for seat in (3, 0, 1, 2)), CARE.read_move(move))
    )


def test_a_blunder_is_told_from_the_best_move_with_the_true_odds():
    judged = last_round("f1 h1 m1", "play h1")
    assert (judged.made.chance, str(judged.other_move), judged.told_apart) == (0, "play f1", True)
    assert judged.other.chance == pytest.approx(4 / 6, abs=1.5 * judged.other.margin)
    assert 0 < judged.made.margin < judged.other.margin < 0.03


def test_equal_moves_are_not_told_apart():
    judged = last_round("f1 f2 h1", "play f2")
    assert (str(judged.other_move), judged.told_apart) == ("play f1", False)


def test_a_judgement_has_no_hindsight():
    match = played(Settings(PACK, CASES["panay"], 3), seed=4)
    stopped = Match(CARE, replace(match.record, moves=match.record.moves[:5]))
    *earlier, then = decisions(stopped, open_hands=False)
    later = list(decisions(match, open_hands=False))[len(earlier)]
    assert len(later.views) == 1
    assert judge(then) == judge(later)
