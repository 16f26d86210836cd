"""The engine against figures that were worked out independently, from 1,500 deals each."""

from itertools import product
from math import sqrt

import pytest

from chalkdeck.arithmetic import Operator
from chalkdeck.arithmetic.bots import Bot
from chalkdeck.arithmetic.rules.settings import Mode, Settings
from chalkdeck.arithmetic.simulation import matches, summarise
from chalkdeck.games import many_games
from tests.support.repeats import mostly_full

pytestmark = pytest.mark.slow

REFERENCE_DEALS = 1500
CARDS_PLAYED = {2: 47.7, 3: 46.3, 4: 42.7, 5: 39.3, 6: 41.2}
CARDS_PLAYED_DEVIATION = 7
RANDOM_GRADUATES = {2: 0.006, 3: 0.008, 4: 0.001, 5: 0.001, 6: 0.001}
GREEDY_GRADUATES = {2: 0.43, 3: 0.19, 4: 0.13, 5: 0.09, 6: 0.05}
WEAK, STRONG = (Bot.RANDOM, Bot.GREEDY), (Bot.GREEDY, Bot.PLANNER)


def figures(settings, bots, games):
    return summarise(matches(settings, bots, games, seed=1), settings.players)


def margin(deviation, games):
    """Three standard errors of the difference between our sample and the reference."""
    return 3 * deviation * sqrt(1 / games + 1 / REFERENCE_DEALS)


@pytest.fixture
def first_rounds_only(monkeypatch):
    monkeypatch.setattr(many_games, "MOVE_LIMIT", 55)  # a first round is never longer


@pytest.mark.usefixtures("first_rounds_only")
@pytest.mark.parametrize("games", [200, pytest.param(1500, marks=pytest.mark.full)])
@pytest.mark.parametrize("players", mostly_full(range(2, 7), 2, 5))
def test_first_rounds_match_the_reference(players, games):
    even = figures(Settings(players), [Bot.RANDOM] * players, games)
    greedy = figures(Settings(players), [Bot.GREEDY] * players, games)

    spread = margin(CARDS_PLAYED_DEVIATION, games)
    assert even.first_round_mean_cards == pytest.approx(CARDS_PLAYED[players], abs=spread)
    for summary, rate in ((even, RANDOM_GRADUATES[players]), (greedy, GREEDY_GRADUATES[players])):
        spread = margin(sqrt(rate * (1 - rate)), games)
        assert summary.first_round_graduation_rate == pytest.approx(rate, abs=spread)


@pytest.mark.usefixtures("first_rounds_only")
@pytest.mark.parametrize(
    ("signs", "lowest", "highest"), [("+−×", 0.4, 0.6), ("+−", 0.95, 1), ("+", 0, 0)]
)
def test_smaller_decks_graduate_as_often_as_the_reference(signs, lowest, highest):
    settings = Settings(3, operators=frozenset(map(Operator, signs)))
    assert lowest <= figures(settings, [Bot.RANDOM] * 3, 300).first_round_graduation_rate <= highest


@pytest.mark.parametrize(
    ("mode", "pair"),
    mostly_full(product(Mode, (WEAK, STRONG)), (Mode.UNO, WEAK), (Mode.UNO, STRONG)),
)
def test_the_weaker_bot_loses_more_often(mode, pair):
    weaker, stronger = figures(Settings(2, mode), pair, 100).losses_by_seat
    assert weaker > stronger


def test_a_game_that_cannot_end_is_reported_as_unfinished():
    settings = Settings(2, Mode.ENDLESS, frozenset({Operator.MULTIPLY}))
    assert figures(settings, [Bot.RANDOM] * 2, 2).unfinished == 2
