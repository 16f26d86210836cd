import pytest

from tests.soak import games


@pytest.mark.parametrize("play", [games.arithmetic, games.care])
def test_the_soak_makes_both_legal_and_illegal_moves(play):
    tallies = [play(seed) for seed in range(10)]
    for what in ("moves", "refused", "played to the end"):
        assert any(tally[what] for tally in tallies)
