"""What the notebook about bots says of its results is what they are."""

from math import comb

import pytest

from chalkdeck import GameTable
from tests.lessons.course import run

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def notebook():
    names = {}
    return names, run("write-a-bot", names)


def test_the_lazy_bot_is_worse_than_guessing_and_the_keen_one_better(notebook):
    names, shown = notebook
    lazy, keen = (each for each in shown if isinstance(each, int))
    assert [names["verdict"](4 * won, 25) for won in (lazy, keen)] == ["worse", "better"]


@pytest.mark.parametrize("games", [25, 100, 400])
def test_equal_bots_stay_within_the_margin_about_19_times_in_20(notebook, games):
    verdict = notebook[0]["verdict"]
    lucky = (n for n in range(games + 1) if verdict(100 * n / games, games) == "could be luck")
    assert 0.94 < sum(comb(games, n) for n in lucky) / 2**games < 0.98


def test_it_plots_every_rival_and_ends_at_a_table(notebook):
    names, (*_, plot, verdicts, table) = notebook
    assert all(f"{rival}: {won:.0f}%" in plot.data for rival, won in names["percent"].items())
    assert "could be luck" in verdicts.values()
    assert isinstance(table, GameTable)
