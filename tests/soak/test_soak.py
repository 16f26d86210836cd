from collections import Counter

import pytest

from tests.soak import games
from tests.soak.sums import sums


@pytest.mark.parametrize("play", [games.arithmetic, games.care])
def test_the_soak_makes_both_legal_and_illegal_moves(play):
    tallies = [play(seed) for seed in range(10)]
    for what in ("moves", "refused", "played to the end"):
        assert any(tally[what] for tally in tallies)


@pytest.mark.parametrize("count", [40, pytest.param(2000, marks=pytest.mark.full)])
def test_the_soak_works_sums_in_every_way(count):
    tally = sum(map(sums, range(count)), Counter())
    for what in ("equations", "written answers", "blocks and areas", "mistakes", "in columns"):
        assert tally[what] > count / 3
