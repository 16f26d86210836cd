"""Dealing, the three modes, and the ways in which a round and a game end."""

import pytest

from chalkdeck.arithmetic import Limits, Operator
from chalkdeck.arithmetic.rules.events import Ending, Outcome
from chalkdeck.arithmetic.rules.game import ARITHMETIC
from chalkdeck.arithmetic.rules.settings import Mode, Settings
from chalkdeck.core.errors import Refused
from tests.support.games import after, position, written

ENDLESS, UNO = {"mode": Mode.ENDLESS}, {"mode": Mode.UNO}


def function_cards(state):
    return [len(held) for held in state.function_cards]


@pytest.mark.parametrize(
    ("mode", "players", "each"),
    [
        *((Mode.STANDARD, *deal) for deal in [(2, 27), (3, 18), (4, 13), (5, 10), (6, 9)]),
        (Mode.ENDLESS, 6, 3),
        (Mode.UNO, 6, 6),
    ],
)
def test_the_deal(mode, players, each):
    state = ARITHMETIC.start(Settings(players, mode, first_seat=1), seed=1)
    assert [len(hand) for hand in state.hands] == [each] * players
    assert (state.number, state.turn, function_cards(state)) == (24, 1, [0] * players)


def test_removed_operators_are_not_dealt():
    state = ARITHMETIC.start(Settings(3, operators=frozenset(Operator) - {Operator.DIVIDE}), 1)
    dealt = written(card for hand in state.hands for card in hand)
    assert len(dealt.split()) == 45
    assert "÷" not in dealt


@pytest.mark.parametrize(
    ("players", "mode", "signs", "code"),
    [
        (2, Mode.STANDARD, "", "no_operators"),
        (3, Mode.ENDLESS, "×", "deck_too_small"),  # nine cards, and none to spare
        (3, Mode.UNO, "+", "deck_too_small"),
        (1, Mode.STANDARD, "+", "bad_number"),
        (7, Mode.STANDARD, "+", "bad_number"),
    ],
)
def test_a_deck_that_cannot_be_dealt_is_refused(players, mode, signs, code):
    with pytest.raises(Refused, match=code):
        Settings(players, mode, frozenset(map(Operator, signs)))


@pytest.mark.parametrize(
    ("hand", "settings", "moves", "ending"),
    [
        ("x3", {"strict": True}, ["×3 72"], Ending.WRONG_CALL),
        ("x3", {"strict": True}, ["×3 wrong"], Ending.WRONG_CALL),
        ("x3 +1", {}, ["×3 72", "+1 26"], Ending.WRONG_CALL),
        ("/5 +1", {"strict": True}, ["÷5 4"], Ending.UNPLAYABLE),
        ("/5 +1", {"strict": True}, ["÷5 right"], Ending.UNPLAYABLE),
        ("/5 /7", {}, ["stuck"], Ending.STUCK),
        ("/5 +1", {"strict": True}, ["stuck"], Ending.OVERLOOKED),
        *(("+1", {"clock": 5, "mode": mode}, ["timeout"], Ending.TIME_OUT) for mode in Mode),
    ],
)
def test_whoever_loses_a_round_draws_a_function_card_and_starts_the_next(
    hand, settings, moves, ending
):
    state = after(position("+1", hand, "+2", first_seat=1, **settings), *moves)
    assert state.outcome == Outcome(ending, seat=1)
    assert function_cards(state) == [0, 1, 0]
    assert after(state, "deal").turn == 1


@pytest.mark.parametrize(
    ("move", "code"),
    [
        ("÷5 4", "unplayable"),
        ("stuck", "can_play: card='\\+1'"),
        ("+9 33", "not_in_hand"),
        ("timeout", "not_now"),  # there is no clock
        ("done", "not_now"),  # there is no passing
        ("deal", "not_now"),
        ("use 0 reverse", "not_now"),
    ],
)
def test_guided_play_refuses(move, code):
    with pytest.raises(Refused, match=code):
        after(position("/5 +1", "+2"), move)


def test_guided_play_gives_each_play_one_second_try():
    state = after(position("x3 +1", "+2 +3"), "×3 72")
    assert (state.turn, state.number, written(state.hands[0])) == (0, 24, "+1 ×3")
    state = after(state, "×3 12", "+2 15", "+2 right")
    assert (state.turn, state.number, state.outcome) == (0, 14, None)


def test_a_new_round_resets_everything_but_the_function_cards():
    state = position("+1", "+2", "+3", clock=5, holding={0: "999", 1: "reverse", 2: "double"})
    state = after(state, "use 0 999", "use 0 reverse", "done", "+1 25", "use 0 double @1", "done")
    state = after(state, "timeout", "deal")
    assert (state.round, state.number, state.direction, state.limits) == (2, 24, 1, Limits())
    assert not state.doubled
    assert [len(hand) for hand in state.hands] == [18, 18, 18]
    assert [[card.used for card in held] for held in state.function_cards] == [
        [True],
        [True, False],
        [True],
    ]


def test_a_third_function_card_ends_the_game_even_if_the_others_were_used():
    state = after(position("/7", "+1", holding={0: "999 peek"}), "use 0 999", "+1 25", "stuck")
    assert state.outcome.losers == (0,)
    assert ARITHMETIC.to_move(state) is None
    with pytest.raises(Refused, match="game_over"):
        after(state, "deal")


def test_standard_skips_an_empty_hand_and_graduates_with_no_loser():
    state = after(position("+1 +2", "", "+3", deck="/5 /7"), "+1 25")
    assert (state.turn, written(state.hands[0])) == (2, "+2")
    state = after(state, "+3 28", "+2 30")
    assert state.outcome == Outcome(Ending.GRADUATED, seat=0)
    assert (ARITHMETIC.to_move(state), function_cards(state)) == (None, [0, 0, 0])


def test_endless_draws_after_each_play_and_rebuilds_its_deck():
    state = after(position("+1", "+2", deck="-3", **ENDLESS), "+1 25")
    assert written(state.hands[0]) == "−3"
    state = after(state, "+2 27")
    assert sorted(map(str, state.hands[1] + state.deck)) == ["+1", "+2"]
    assert (len(state.hands[1]), state.played) == (1, ())


def test_a_draw_with_nothing_to_draw_is_skipped():
    state = after(position("+1", "+2", holding={0: "77"}, **ENDLESS), "use 0 77")
    assert (written(state.hands[0]), state.turn) == ("+1", 1)


@pytest.mark.parametrize(
    ("top", "left"),
    [("+5", "−9"), ("x3", "−9"), ("-4", "−9 ÷2"), ("", "−9 ÷2"), ("+3 -4", "−9 ÷2")],
)
def test_uno_draws_unless_the_card_matches_the_one_on_the_table(top, left):
    state = after(position("+3 -9", "+1", played=top, deck="/2", **UNO), "+3 27")
    assert written(state.hands[0]) == left


def test_an_uno_reshuffle_leaves_the_top_card():
    state = after(position("+3", "+1", played="-4", **UNO), "+3 27")
    assert (written(state.played), written(state.hands[0])) == ("+3", "−4")


def test_an_empty_hand_wins_nothing_while_a_draw_is_due():
    state = after(position("+3", "+1", **UNO), "+3 27")
    assert (state.hands[0], state.outcome, state.turn) == ((), None, 1)


def test_an_uno_win_costs_everyone_else_a_card_and_the_next_player_starts():
    state = after(position("+3", "+1", "+2", played="+4", **UNO), "+3 27")
    assert state.outcome == Outcome(Ending.WON, seat=0)
    assert function_cards(state) == [0, 1, 1]
    assert after(state, "deal").turn == 1


def test_all_who_reach_three_together_lose():
    holding = {1: "peek gift", 2: "peek", 3: "swap 77"}
    state = after(position("+3", "+1", "+2", "+2", played="+4", holding=holding, **UNO), "+3 27")
    assert state.outcome.losers == (1, 3)
