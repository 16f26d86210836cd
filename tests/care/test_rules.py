"""The care game's rules and rulings."""

from dataclasses import replace

import pytest

from chalkdeck.care.rules.cards import Case, Event
from chalkdeck.care.rules.game import CARE
from chalkdeck.care.rules.moves import Action
from chalkdeck.care.rules.phases import would_empty_budget
from chalkdeck.care.rules.settings import Settings
from chalkdeck.care.rules.state import Choice, Markers, Outcome
from chalkdeck.core.errors import Refused
from tests.support.care import CASES, NEVER, PACK, after, card, position

FOUR = ("h1 h0", "f2 h2", "m3 hm2", "c4 h3")
PLAY_FOUR = ("play h1", "play f2", "play m3", "play c4")


def kinds(happenings):
    return [happening.step.kind for happening in happenings]


@pytest.mark.parametrize(
    ("level", "budget", "rounds", "public"),
    [
        (2, 60, 5, 3),
        (3, 60, 5, 3),
        (4, 80, 11, 4),
        (5, 80, 11, 4),
        (6, 100, 11, 4),
        (7, 100, 11, 5),
        (8, 100, 11, 5),
    ],
)
def test_set_up_by_level(level, budget, rounds, public):
    state = CARE.start(Settings(PACK, Case("someone", level, (1, 2, 3, 4))), 1)
    assert state.markers == Markers((1, 2, 3, 4), budget, level)
    assert (len(state.events), len(state.public)) == (rounds, public)


@pytest.mark.parametrize(
    ("players", "basics", "services", "refilled", "flipped"),
    [(1, 2, 6, 8, 2), (2, 2, 5, 6, 2), (3, 1, 3, 4, 1), (4, 1, 3, 4, 0)],
)
def test_set_up_and_refill_by_players(players, basics, services, refilled, flipped):
    state = CARE.start(Settings(PACK, CASES["panay"], players), 1)
    assert {(p.basics, p.services) for p in CARE.view(state, 0).players} == {(basics, services)}
    while state.round == 1:
        state, happenings = after(state, f"play {state.hands[state.turn][0].id}")
    assert [len(hand) for hand in state.hands] == [refilled] * players
    assert sum(h.step.kind == "pay" and h.seat is None for h in happenings) == flipped


def test_only_this_cases_exclusive_cards_are_used():
    assert {card.only for card in Settings(PACK, CASES["panay"]).basics} == {None, "panay"}


@pytest.mark.parametrize("kind", ["services", "basics", "events"])
def test_a_pack_too_small_for_the_set_up_is_refused(kind):
    with pytest.raises(Refused, match=f"too_few_{kind}"):
        Settings(replace(PACK, **{kind: getattr(PACK, kind)[:7]}), CASES["panay"], 4)


def test_nothing_is_carried_out_until_all_have_chosen():
    state, happenings = after(position(*FOUR), *PLAY_FOUR[:3])
    assert (state.markers.budget, happenings) == (20, ())
    state, happenings = after(state, PLAY_FOUR[3])
    assert state.markers == Markers((6, 6, 6, 6), 10, 4)
    assert kinds(happenings) == [*["pay", "hit"] * 4, "no_overlap", "refill", "event"]
    assert (state.round, state.turn) == (2, 0)


def test_a_failed_roll_is_still_paid_for_and_still_overlaps():
    state, _ = after(position(*FOUR, faces=NEVER), "play h0", "play h2", "play hm2", "play h3")
    assert state.markers == Markers((5, 5, 5, 5), 20 - 7 - 3, 4)


def test_a_bonus_doubles_a_success_and_statuses_stop_at_ten():
    state = position("hf1!", "m0", "c0", "c0", statuses=(9, 5, 10, 5))
    assert after(state, "play hf1!", "play m0", "play c0", "play c0")[0].markers.statuses == (
        10,
        7,
        10,
        7,
    )


def test_a_card_that_cannot_be_paid_does_nothing_at_all():
    state, happenings = after(
        position("h4", "h1", "m0", "c0", budget=3), "play h4", "play h1", "play m0", "play c0"
    )
    assert (kinds(happenings)[0], state.markers) == ("unpaid", Markers((6, 5, 6, 6), 2, 4))


def test_paying_down_to_zero_loses_at_once():
    state, happenings = after(position(*FOUR, budget=3), *PLAY_FOUR)
    assert (state.outcome, kinds(happenings)) == (Outcome.NO_BUDGET, ["pay", "hit", "pay"])


def test_overlaps_can_empty_the_budget():
    state, happenings = after(position(*["h0"] * 4, budget=2), *["play h0"] * 4)
    assert (state.outcome, state.markers.budget, kinds(happenings)[-1]) == (
        Outcome.NO_BUDGET,
        0,
        "overlaps_ruin",
    )


def test_a_picked_card_is_free_is_not_replaced_and_its_payment_does_not_overlap():
    state, _ = after(position("f3", *FOUR[1:], public="h0 m0"), "pick f3 h0", *PLAY_FOUR[1:])
    assert (state.markers, state.public) == (Markers((6, 6, 6, 6), 11, 4), (card("m0"),))


def test_low_income_adds_two_to_services_and_flipped_cards_but_not_to_basics_or_overlaps():
    state = position("h1", "h0", deck="f1! m2 " * 9, low_income=True)
    assert after(state, "play h1", "play h0")[0].markers == Markers(
        (7, 7, 6, 5), 20 - 3 - 3 - 4 - 1, 4
    )


@pytest.mark.parametrize(("level", "dice"), [(2, 1), (3, 1), (4, 2), (5, 2), (6, 3), (8, 3)])
def test_a_subsidy_must_be_returned_next_round_and_rolls_by_level(level, dice):
    state, _ = after(position(*FOUR, level=level, budget=50), "apply h1", *PLAY_FOUR[1:])
    assert list(map(str, CARE.legal_moves(CARE.view(state, 0)))) == ["return"]
    _, (subsidy, *_) = after(state, "return", "play h2", "play hm2", "play h3")
    assert (len(subsidy.dice), subsidy.markers.budget) == (dice, 41 + sum(subsidy.dice))


def test_there_are_two_subsidy_cards_and_one_just_returned_can_be_taken():
    state, _ = after(position(*FOUR), "apply h1", "apply f2")
    with pytest.raises(Refused):
        after(state, "apply m3")
    state, _ = after(state, "play m3", "play c4", "return", "return", "apply hm2", "apply h3")
    assert state.due == (0, 0, 1, 1)


@pytest.mark.parametrize(
    ("moves", "open_next"),
    [
        ([], {"play", "apply"}),
        (["play h1"], {"play", "apply", "pass"}),
        (["apply h1", "pass"], {"play", "apply", "return"}),
        (["apply h1", "pass", "play f1"], {"return"}),
        (["apply h1", "pass", "return"], {"play", "apply", "pass"}),
        (["apply h1", "apply f1"], {"return"}),
        (["apply h1", "apply f1", "return"], {"return"}),
    ],
)
def test_solo_actions(moves, open_next):
    state, _ = after(position("h1 f1 m1"), *moves)
    assert {move.action for move in CARE.legal_moves(CARE.view(state, 0))} == open_next


@pytest.mark.parametrize("move", ["pass", "return", "play m3", "pick h1 h0"])
def test_moves_that_are_refused(move):
    with pytest.raises(Refused, match="not_now"):
        after(position(*FOUR), move)


def test_an_event_moves_the_level_within_its_range_and_nothing_is_set_up_again():
    events = (Event("worse", level=5, budget=4), Event("quiet"))
    state, _ = after(position(*FOUR, events=events), "apply h1", *PLAY_FOUR[1:])
    assert (state.markers.level, state.markers.budget, len(state.events)) == (8, 15, 2)
    assert len(after(state, "return", "play h2", "play hm2", "play h3")[1][0].dice) == 3


@pytest.mark.parametrize(
    ("last", "outcome", "statuses"),
    [
        (Event("quiet"), Outcome.WON, (6, 6, 6, 6)),
        (Event("fall", (-9, 1, 0, 0)), Outcome.STATUS_AT_ZERO, (0, 7, 6, 6)),
        (Event("bill", (0, 0, 0, -1), budget=-10), Outcome.NO_BUDGET, (6, 6, 6, 5)),
    ],
)
def test_the_last_event_is_applied_in_full_and_a_loss_comes_before_a_win(last, outcome, statuses):
    state, _ = after(position(*FOUR, events=(last,)), *PLAY_FOUR)
    assert (state.outcome, state.markers.statuses, CARE.to_move(state)) == (outcome, statuses, None)


def test_an_empty_deck_is_rebuilt_from_discarded_services():
    state = position(*["h1 f0 f0 f0"] * 3, "m0 f0 f0 f0", deck="c2")
    state, _ = after(state, *["play h1"] * 3, "play m0")
    assert sorted(hand[-1].id for hand in state.hands) == ["c2", "h1", "h1", "h1"]
    assert state.discards == (card("m0"),)


@pytest.mark.parametrize(
    ("budget", "names", "empties"),
    [(3, ["h3"], True), (4, ["h3"], False), (2, ["h3"], False), (4, ["h1", "h2"], True)],
)
def test_the_warning_foresees_payments_and_overlaps(budget, names, empties):
    state = position("h1", budget=budget)
    choices = [Choice(0, Action.PLAY, card(name)) for name in names]
    assert would_empty_budget(state.settings, state.markers, choices) is empties


def test_the_warning_knows_that_a_higher_subsidy_can_be_the_fatal_one():
    state = position(*FOUR, budget=1, level=2)
    choices = [Choice(0, Action.RETURN), Choice(1, Action.PLAY, card("h4"))]
    assert would_empty_budget(state.settings, state.markers, choices)


def test_a_discard_is_face_up_and_a_last_application_promises_nothing():
    state, _ = after(position(*FOUR, events=(Event("quiet"),)), "apply h1")
    assert CARE.view(state, 2).choices[0].discarded == card("h1")
    assert kinds(after(state, *PLAY_FOUR[1:])[1])[:2] == ["discard", "apply_late"]
