from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from chalkdeck.arithmetic.bots import Bot, choose
from chalkdeck.arithmetic.rules.function_cards import FUNCTION_DECK
from chalkdeck.arithmetic.rules.game import ARITHMETIC
from chalkdeck.arithmetic.rules.state import Phase
from chalkdeck.core.chance import Chance
from tests.support.games import any_settings, careless_game

any_game = given(any_settings(), st.integers(0, 10**9))


def with_secrets_shuffled(state, seat, chance):
    """A state that differs in everything which `seat` may not know."""
    known = {seat}
    if state.phase is Phase.LOOK and state.turn == seat:
        known.add(state.pending.target)
    unknown = [card for each, hand in enumerate(state.hands) if each not in known for card in hand]
    pile = iter(chance.shuffled([*unknown, *state.deck]))
    hands = [
        hand if each in known else tuple(next(pile) for _ in hand)
        for each, hand in enumerate(state.hands)
    ]
    function_cards = [
        tuple(card if each == seat or card.used else chance.pick(FUNCTION_DECK) for card in held)
        for each, held in enumerate(state.function_cards)
    ]
    return replace(
        state,
        seed=state.seed + 1,
        hands=tuple(hands),
        deck=tuple(pile),
        function_cards=tuple(function_cards),
        function_deck=chance.shuffled(state.function_deck),
    )


def assert_sound(state):
    cards = sum(state.hands, state.deck + state.played)
    assert Counter(cards) == Counter(state.settings.deck)
    function_cards = sum(state.function_cards, state.function_deck)
    assert Counter(replace(card, used=False) for card in function_cards) == Counter(FUNCTION_DECK)
    assert 0 <= state.number <= state.limits.ceiling


@pytest.mark.slow
@any_game
def test_cards_are_conserved_and_the_number_stays_in_bounds(chosen, seed):
    for state, _ in careless_game(chosen, seed):
        assert_sound(state)


@pytest.mark.slow
@settings(max_examples=40)
@any_game
def test_hidden_cards_never_change_another_seats_view(chosen, seed):
    chance = Chance(seed, "secrets")
    for state, _ in careless_game(chosen, seed):
        for seat in range(chosen.players):
            other = with_secrets_shuffled(state, seat, chance)
            assert ARITHMETIC.view(other, seat) == ARITHMETIC.view(state, seat)


@pytest.mark.slow
@pytest.mark.parametrize("bot", Bot)
@settings(max_examples=25)
@any_game
def test_a_bot_can_take_over_any_seat_at_any_moment(bot, chosen, seed):
    for state, move in careless_game(chosen, seed):
        if move:
            view = ARITHMETIC.view(state, state.turn)
            assert choose(bot, view, Chance(seed)) in ARITHMETIC.legal_moves(view)
