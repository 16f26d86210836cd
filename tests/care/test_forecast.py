from dataclasses import replace
from math import sqrt

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from chalkdeck.care.forecast.batch import Batch
from chalkdeck.care.forecast.bots import Bot, choose
from chalkdeck.care.forecast.odds import Decision, decisions, judge
from chalkdeck.care.forecast.simulation import play_games, tally
from chalkdeck.care.rules.cards import Event
from chalkdeck.care.rules.game import CARE
from chalkdeck.care.rules.settings import Settings
from chalkdeck.core.chance import Chance
from chalkdeck.core.match import Match
from tests.support.care import CASES, PACK, any_settings, cards, played, position, random_game


def win_rate(choices, bot, games):
    return tally(outcome for _, outcome in play_games(choices, bot, games, seed=1)).wins / games


def every_case(players, low_income=False):
    return [Settings(PACK, case, players, low_income) for case in PACK.cases]


@pytest.mark.parametrize("games", [210, pytest.param(1400, marks=pytest.mark.full)])
@pytest.mark.parametrize("players", range(1, 5))
def test_the_pack_is_balanced(players, games):
    by_case = [win_rate([each], Bot.PLANNER, games // 7) for each in every_case(players)]
    assert 0.6 <= np.mean(by_case) <= 0.9
    assert np.mean(by_case) - win_rate(every_case(players), Bot.RANDOM, games) >= 0.25
    assert min(by_case) >= 0.4
    assert win_rate(every_case(players, low_income=True), Bot.PLANNER, games // 2) >= 0.2


@pytest.mark.parametrize("games", [250, pytest.param(2000, marks=pytest.mark.full)])
@pytest.mark.parametrize("players", range(1, 5))
def test_the_arrays_win_as_often_as_the_real_rules(players, games):
    """In low-income mode, where the budget and the statuses both decide games."""
    chosen = Settings(PACK, CASES["guo-dong"], players, low_income=True)
    rng, forecasts = np.random.default_rng(1), []
    for seed in range(games // 10):
        view = CARE.view(CARE.start(chosen, seed), 0)
        forecasts.append(Batch([view], [choose(Bot.PLANNER, view, None)], 100, rng).wins().mean())
    error = sqrt(0.25 / games + np.var(forecasts) / len(forecasts))
    assert np.mean(forecasts) == pytest.approx(
        win_rate([chosen], Bot.PLANNER, games), abs=3 * error
    )


@settings(max_examples=25)
@given(any_settings(), st.integers(0, 10**9), st.booleans())
def test_any_position_can_be_played_on(chosen, seed, open_hands):
    for state, move in list(random_game(chosen, seed))[:-1:3]:
        seats = [state.turn, *(s for s in range(chosen.players) if open_hands and s != state.turn)]
        views = [CARE.view(state, seat) for seat in seats]
        assert choose(Bot.PLANNER, views[0], Chance(0)) in CARE.legal_moves(views[0])
        assert Batch(views, [move], 4, np.random.default_rng(0)).wins().shape == (1, 4)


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
