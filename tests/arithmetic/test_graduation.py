import pytest

from chalkdeck.arithmetic import perfect_run
from chalkdeck.arithmetic.graduation import search
from chalkdeck.arithmetic.rules.events import Ending
from chalkdeck.arithmetic.rules.game import ARITHMETIC
from chalkdeck.arithmetic.rules.settings import Settings
from tests.support.games import after, cards


@pytest.mark.slow
@pytest.mark.parametrize("deals", [100, pytest.param(1000, marks=pytest.mark.full)])
@pytest.mark.parametrize("players", range(2, 7))
def test_nearly_every_deal_has_a_run_that_the_rules_accept(players, deals):
    found = 0
    for seed in range(deals):
        state = ARITHMETIC.start(Settings(players, strict=True), seed)
        if run := perfect_run(state.hands):
            found += 1
            assert (
                after(state, *(f"{card} right" for card in run)).outcome.ending is Ending.GRADUATED
            )
    assert found >= 0.99 * deals


def test_an_empty_hand_is_skipped():
    assert perfect_run([cards("/5 +1"), [], cards("+5")]) == list(cards("+1 +5 /5"))
    assert perfect_run([[], []]) == []


def test_a_search_says_whether_it_tried_everything():
    assert search([cards("/5 +1"), cards("/7")]).complete
    hopeless = search(
        [cards("+1 +2 +3 +4 +5 +6 +7 +8 +9") * 2] * 2 + [cards("-1 -2 -3 -4 -5 -6 -7 -8 -9")]
    )
    assert (hopeless.run, hopeless.complete) == (None, False)
