"""What every game promises. A new game adds one line to `GAMES`."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from chalkdeck.arithmetic.rules.game import ARITHMETIC
from chalkdeck.care.rules.game import CARE
from chalkdeck.core.errors import Refused
from chalkdeck.core.match import Match, Record
from tests.support import care, games, nim

GAMES = {
    "arithmetic": (ARITHMETIC, games.any_settings(), games.careless_game),
    "care": (CARE, care.any_settings(), care.random_game),
    "nim": (nim.NIM.rules, nim.any_settings(), nim.random_game),
}


def for_any_game(test):
    def run(name, data):
        game, any_settings, play_out = GAMES[name]
        chosen, seed = data.draw(any_settings), data.draw(st.integers(0, 10**9))
        test(game, Record(chosen, seed), list(play_out(chosen, seed)))

    run.__name__ = test.__name__
    return pytest.mark.parametrize("name", GAMES)(
        settings(max_examples=60)(given(data=st.data())(run))
    )


@pytest.mark.slow
@for_any_game
def test_a_record_replays_to_the_same_state(game, start, history):
    moves = tuple(str(move) for _, move in history[:-1])
    match = Match(game, Record(start.settings, start.seed, moves))
    final = history[-1][0]
    assert match.record.moves == moves
    assert match.to_move == game.to_move(final)
    for seat in range(start.settings.players):
        assert match.view(seat) == game.view(final, seat)

    match.rewind(len(moves) // 2)
    for seat in range(start.settings.players):
        assert match.view(seat) == game.view(history[len(moves) // 2][0], seat)


@for_any_game
def test_a_game_can_always_go_on_or_has_ended(game, start, history):
    for state, _ in history:
        seat = game.to_move(state)
        able = [
            each
            for each in range(start.settings.players)
            if game.legal_moves(game.view(state, each))
        ]
        assert able == ([] if seat is None else [seat])


@pytest.mark.slow
@for_any_game
def test_every_legal_move_is_accepted_and_can_be_written_down(game, start, history):
    for state, _ in history[:-1:5]:
        seat = game.to_move(state)
        for move in game.legal_moves(game.view(state, seat)):
            assert game.apply(state, seat, move)[0] != state
            assert game.read_move(str(move)) == move


@for_any_game
def test_a_move_out_of_turn_is_refused(game, start, history):
    for state, move in history[:-1]:
        with pytest.raises(Refused, match="out_of_turn"):
            game.apply(state, game.to_move(state) + 1, move)
