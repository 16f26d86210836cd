from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from chalkdeck.care.debrief.accounts import accounts
from chalkdeck.care.pictures import faces
from chalkdeck.care.pictures.slides import slide
from chalkdeck.care.rules.game import CARE
from chalkdeck.care.rules.moves import Action
from chalkdeck.care.rules.settings import Settings, drawn_case
from chalkdeck.core.chance import Chance
from chalkdeck.core.match import Match, Record
from chalkdeck.text.catalogue import catalogue
from chalkdeck.text.languages import LANGUAGES
from tests.support.care import PACK, any_settings, random_game
from tests.support.equations import EQUATION, is_true

any_game = given(any_settings(), st.integers(0, 10**9))


def as_match(settings, seed):
    moves = tuple(str(move) for _, move in random_game(settings, seed) if move)
    return Match(CARE, Record(settings, seed, moves))


def in_play(state):
    chosen = tuple(choice.card for choice in state.choices if choice.card)
    return Counter(sum(state.hands, state.deck + state.public + state.discards + chosen))


def assert_sound(state, dealt):
    assert in_play(state) == dealt
    assert all(0 <= value <= 10 for value in state.markers.statuses)
    assert state.markers.budget >= 0
    assert 0 <= CARE.view(state, 0).free_subsidies <= 2


@any_game
def test_cards_are_conserved_and_markers_stay_on_their_tracks(settings, seed):
    dealt = in_play(CARE.start(settings, seed))
    for state, _ in random_game(settings, seed):
        assert_sound(state, dealt)


@any_game
def test_hidden_cards_and_coming_events_never_change_a_view(settings, seed):
    chance = Chance(seed, "secrets")

    def another(card):
        return chance.pick(settings.basics if card.basic else settings.pack.services)

    for state, _ in random_game(settings, seed):
        seat = chance.below(settings.players)
        other = replace(
            state,
            seed=seed + 1,
            deck=tuple(map(another, state.deck)),
            events=state.events[: state.round - 1]
            + PACK.events[: len(state.events) - state.round + 1],
            hands=tuple(
                hand if at == seat else tuple(map(another, hand))
                for at, hand in enumerate(state.hands)
            ),
            choices=tuple(
                replace(each, card=another(each.card))
                if each.action is Action.PLAY and each.seat != seat
                else each
                for each in state.choices
            ),
        )
        assert CARE.view(other, seat) == CARE.view(state, seat)


@pytest.mark.slow
@given(st.integers(0, 10**9))
def test_every_team_meets_the_same_case_and_events(seed):
    teams = [Settings(PACK, drawn_case(PACK, seed), players, players == 2) for players in (1, 2, 4)]
    met = [as_match(team, seed).view(0).past_events for team in teams]
    shortest = min(map(len, met))
    assert len({events[:shortest] for events in met}) == 1


@pytest.mark.slow
@any_game
def test_every_change_has_its_step_and_every_equation_is_true(settings, seed):
    match = as_match(settings, seed)
    before = CARE.start(settings, seed).markers
    for happening in (each for turn in match.turns for each in turn.events):
        now, values = happening.markers, happening.step.values
        pairs = zip(
            (*before.statuses, before.budget, before.level),
            (*now.statuses, now.budget, now.level),
            strict=True,
        )
        changes = [pair for pair in pairs if pair[0] != pair[1]]
        assert changes in ([], [(values.get("before"), values.get("after"))])
        before = now
        for language in LANGUAGES:
            sentence = slide(catalogue(language), settings, happening, "ABCD").sentence
            equations = EQUATION.findall(sentence)
            assert len(equations) == sentence.count("="), sentence
            assert all(map(is_true, equations)), sentence
    assert before == match.view(0).markers
    assert all(faces.ending(catalogue(language), match.view(0))[1] for language in LANGUAGES)


@any_game
def test_the_accounts_balance(settings, seed):
    match = as_match(settings, seed)
    money = accounts(match)
    income, spent = (
        money.start + money.subsidies + money.gifts,
        money.services + money.overlaps + money.events,
    )
    assert income - spent == money.left == match.view(0).markers.budget
    assert 0 <= money.paid_for_failures <= money.services
