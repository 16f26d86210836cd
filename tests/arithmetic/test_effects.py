"""The nine effects of the function cards."""

import pytest

from chalkdeck.arithmetic import Limits
from chalkdeck.arithmetic.rules.events import Ending
from chalkdeck.arithmetic.rules.game import ARITHMETIC
from chalkdeck.arithmetic.rules.settings import Mode
from chalkdeck.arithmetic.rules.state import Phase
from chalkdeck.core.errors import Refused
from tests.support.games import after, position, written

HANDS = ("+1 +2", "-1 -2 -3", "x1 x2", "+5 +6")


def holding(effects, hands=HANDS, **others):
    return position(*hands, holding={0: effects}, **others)


def hands(state):
    return [written(hand) for hand in state.hands]


def test_choose_gives_the_turn_and_the_order_goes_on_from_there():
    state = after(holding("choose"), "use 0 choose @2", "+1 25")
    assert (state.turn, state.number) == (2, 25)
    assert after(state, "×2 10").turn == 3


def test_reverse_flips_the_direction():
    state = after(holding("reverse"), "use 0 reverse", "done")
    assert (state.turn, after(state, "+5 29").turn) == (3, 2)


def test_reverse_with_two_players_skips_nobody():
    assert after(holding("reverse", HANDS[:2]), "use 0 reverse", "+1 25").turn == 1


def test_peek_is_one_private_look_after_the_play():
    def seen(state):
        return [ARITHMETIC.view(state, seat).peeked for seat in range(4)]

    declared = after(holding("peek"), "use 0 peek @2")
    looking = after(declared, "+1 25")
    over = after(looking, "done")
    assert seen(declared) == seen(over) == [None] * 4
    assert seen(looking) == [looking.hands[2], None, None, None]
    assert over.turn == 1


def test_double_bites_on_the_targets_next_turn():
    state = after(holding("double"), "use 0 double @2", "done", "−1 23", "×1 3")
    assert (state.turn, state.phase) == (2, Phase.SECOND_PLAY)
    state = after(state, "×2 6")
    assert (state.turn, state.doubled) == (3, frozenset())


def test_each_play_of_a_double_is_drawn_for():
    state = holding("double", ("+1", "-1"), deck="+7 -2 -3", mode=Mode.ENDLESS)
    state = after(state, "use 0 double @1", "done", "−1 23", "−2 21")
    assert (hands(state), state.turn) == (["+1 +7", "−3"], 0)


def test_the_second_play_is_not_due_from_an_empty_hand():
    state = after(holding("double", ("+1", "-1", "+2")), "use 0 double @1", "done", "−1 23")
    assert (state.turn, state.phase, state.doubled) == (2, Phase.TURN, frozenset())


def test_a_function_card_cancels_a_double_but_only_in_place_of_the_first_play():
    doubled = after(position(*HANDS, holding={0: "double", 1: "choose"}), "use 0 double @1", "done")
    state = after(doubled, "use 0 choose @3", "−1 23")
    assert (state.turn, state.doubled) == (3, frozenset())
    with pytest.raises(Refused):
        after(doubled, "−1 23", "use 0 choose @3")


def test_doubles_do_not_stack():
    state = position("+1", "+2", "-1 -2 -3", holding={0: "double", 1: "double"})
    state = after(state, *["use 0 double @2", "done"] * 2, "−1 23", "−2 21")
    assert (state.turn, state.doubled) == (0, frozenset())


def test_a_double_lapses_on_an_empty_hand():
    state = position("+1", "+2", "-1 -2", holding={0: "double", 1: "swap"})
    state = after(state, "use 0 double @2", "done").with_hand(1, ())
    assert not after(state, "use 0 swap @2", "done").doubled


def test_gift_moves_one_card_and_allows_no_play():
    state = after(holding("gift"), "use 0 gift @2 +2")
    assert (hands(state)[0], hands(state)[2], state.turn) == ("+1", "+2 ×1 ×2", 1)


def test_swap_comes_before_the_play_and_leaves_the_function_cards():
    state = after(holding("swap gift"), "use 0 swap @1", "−3 21")
    assert hands(state)[:2] == ["−1 −2", "+1 +2"]
    assert [len(held) for held in state.function_cards] == [2, 0, 0, 0]


@pytest.mark.parametrize(
    ("effect", "number", "limits"),
    [("999", 24, Limits(9, 99)), ("+20", 44, Limits()), ("−20", 4, Limits()), ("77", 49, Limits())],
)
def test_number_effects_take_the_whole_turn(effect, number, limits):
    state = after(holding(effect), f"use 0 {effect}")
    assert (state.number, state.limits, state.turn, hands(state)[0]) == (number, limits, 1, "+1 +2")


def test_999_holds_for_everyone_and_for_the_twenty():
    state = position("+1 +2", "+9", number=49, holding={0: "999 +20"})
    assert after(state, "use 0 999", "+9 58", "use 1 +20").number == 78


@pytest.mark.parametrize(
    ("state", "moves"),
    [
        (holding("+20", number=31), ["use 0 +20"]),
        (holding("−20", number=20), ["use 0 −20"]),
        (holding("999 −20", HANDS[:2], number=29), ["use 0 999", "−1 28", "use 1 −20"]),
        (holding("choose"), ["use 0 choose @0"]),
        (holding("choose"), ["use 0 choose"]),
        (holding("choose"), ["use 0 swap @1"]),
        (holding("choose", ("+1", "", "+2")), ["use 0 choose @1"]),
        (holding("double", ("+1", "", "+2")), ["use 0 double @1"]),
        (holding("gift"), ["use 0 gift @1 ÷9"]),
        (holding("gift", ("+1", "+2"), mode=Mode.UNO), ["use 0 gift @1 +1"]),
        (holding("choose peek"), ["use 0 choose @1", "use 1 peek @1"]),
        (holding("77", HANDS[:2]), ["use 0 77", "−1 48", "use 0 77"]),
    ],
)
def test_uses_that_are_refused(state, moves):
    state = after(state, *moves[:-1])
    with pytest.raises(Refused, match="not_now"):
        after(state, moves[-1])


def test_a_stuck_player_may_use_a_function_card_instead():
    assert after(holding("reverse", ("/5", "+1")), "use 0 reverse", "done").outcome is None


def test_a_play_that_ends_the_round_cancels_its_effect_but_spends_the_card():
    state = after(holding("choose", strict=True), "use 0 choose @2", "+1 99")
    assert (state.outcome.ending, state.turn) == (Ending.WRONG_CALL, 0)
    assert state.function_cards[0][0].used


@pytest.mark.parametrize(
    ("mode", "moves", "held"),
    [
        (Mode.STANDARD, ["use 0 reverse", "done"], 2),
        (Mode.ENDLESS, ["use 0 reverse", "done"], 3),
        (Mode.ENDLESS, ["use 0 reverse", "+1 25"], 2),
        (Mode.ENDLESS, ["use 0 999"], 3),
        (Mode.ENDLESS, ["use 1 gift @1 +1"], 2),
        (Mode.UNO, ["use 0 reverse", "done"], 2),
        (Mode.UNO, ["use 0 reverse", "+1 25"], 2),
        (Mode.UNO, ["use 1 gift @1 +1"], 1),
    ],
)
def test_what_a_function_card_turn_draws(mode, moves, held):
    assert len(after(holding("reverse gift", deck="+7 +8", mode=mode), *moves).hands[0]) == held
