"""What the care lessons say of the pack and the rules is what the engine does."""

from fractions import Fraction

import pytest

from chalkdeck import (
    Budget,
    CareRound,
    CaseCard,
    CodeLink,
    GameTable,
    Hand,
    StatusTracks,
    Steps,
    Table,
    load_pack,
)
from chalkdeck.care.description import CARE_GAME
from chalkdeck.care.rules.cards import Status
from chalkdeck.care.rules.game import CARE
from chalkdeck.care.rules.ledger import Ledger
from chalkdeck.care.rules.settings import BY_LEVEL, Settings
from chalkdeck.care.rules.state import Markers, Phase
from chalkdeck.text.catalogue import catalogue
from chalkdeck.text.languages import LANGUAGES
from tests.lessons.course import COURSE, Learner, lesson_in
from tests.support.care import card, played
from tests.support.games import dealt_by

PACK = load_pack()
PEOPLE = {"08-care-person": "shu-fen", "09-care-budget": "panay", "10-care-case": "de-ming"}


def ledger_for(case, *rolls):
    settings = Settings(PACK, PACK.case(case))
    start = Markers(settings.case.statuses, settings.by_level.budget, settings.case.level)
    return Ledger(settings, start, iter([*rolls, *[1] * 9]).__next__)


def at_screen(name, at):
    learner = Learner(lesson_in(name))
    learner.go_to(at)
    return learner


def budgets_step_by_step(learner):
    (steps,), (budget,) = learner.find(Steps), learner.find(Budget)
    seen = [budget.value]
    for _ in steps.slides[1:]:
        learner.bar("advance")
        seen.append(budget.value)
    return seen


def test_every_die_succeeds_on_three_to_six_and_no_event_takes_more_than_two():
    assert (set(PACK.satisfaction), PACK.die_faces, PACK.top) == ({frozenset({3, 4, 5, 6})}, 6, 10)
    assert min(change for event in PACK.events for change in event.statuses) == -2
    miss = Fraction(2, 6)
    assert [round(100 * p) for p in ((1 - miss) ** 2, 1 - miss, 1 - miss**2)] == [44, 67, 89]


def test_the_worked_service_moves_the_markers_as_the_rules_do():
    learner, ledger = at_screen("08-care-person", 4), ledger_for("shu-fen", 2, 5)
    ledger.serve(PACK.card("non-slip-floor"), 0)
    assert budgets_step_by_step(learner) == [60, *(h.markers.budget for h in ledger.happenings)]
    (tracks,) = learner.find(StatusTracks)
    assert tuple(track.value for track in tracks.tracks) == ledger.markers.statuses == (3, 3, 3, 5)


def test_the_table_of_budgets_is_the_rules():
    (table,) = at_screen("09-care-budget", 1).find(Table)
    for levels, *numbers in table.rows[1:]:
        for level in map(BY_LEVEL.get, range(int(levels[0]), int(levels[-1]) + 1)):
            assert numbers == [level.budget, level.rounds, level.subsidy_dice]


def test_the_worked_round_is_costed_as_the_rules_cost_it():
    ledger = ledger_for("panay", *[1] * 5, 3, 4)
    for name in ("foot-care", "medical-escort", "home-cooking"):
        ledger.serve(PACK.card(name), 0)
    ledger.charge_overlaps()
    ledger.subsidise(3)
    paid, overlapped, subsidised = (h.markers.budget for h in ledger.happenings[-3:])
    shown = budgets_step_by_step(at_screen("09-care-budget", 3))
    assert shown == [80, paid, overlapped, overlapped, subsidised]


@pytest.mark.parametrize(
    ("cards", "cost"),
    [
        ([PACK.card("foot-care"), PACK.card("medical-escort")], 5),
        ([card("m1")] * 3, 5),
        ([card("hf2"), card("hm2"), card("m2")], 8),
    ],
    ids=["notes", "exit check", "handout"],
)
def test_the_answers_about_overlaps(cards, cost):
    ledger = ledger_for("panay")
    for service in cards:
        ledger.serve(service, 0)
    ledger.charge_overlaps()
    assert 80 - ledger.markers.budget == cost


def test_real_amounts_come_with_their_year_and_the_helpline():
    learner = Learner(lesson_in("09-care-budget"))
    for language in LANGUAGES:
        learner.bar("menu")
        learner.press(f"lang-{language}", "close")
        dated = []
        for at in range(1, len(learner.screens) + 1):
            learner.go_to(at)
            if any(amount in learner.shown for amount in ("18,580", "× 310", "325")):
                dated.append("2025" in learner.shown and "1966" in learner.shown)
        assert dated == [True] * 3


def test_the_code_and_both_tables_deal_a_winnable_case_with_the_events_that_the_notes_name():
    learner = at_screen("10-care-case", 7)
    deals = [dealt_by(CARE_GAME, link.code) for link in learner.find(CodeLink)]
    tables = [p.match._played for s in learner.screens for p in s.parts if isinstance(p, GameTable)]
    assert [table.code for table in tables] == ["C3C-KC2", "C3C-GCB"]
    deals += [table.match for table in tables]
    assert [(deal.settings.players, deal.seed) for deal in deals] == [(4, 27), (4, 27), (1, 27)]
    for deal in deals:
        settings = deal.settings
        events = CARE.start(settings, deal.seed).events
        assert (settings.case.id, settings.by_level.budget, len(events)) == ("de-ming", 60, 5)
        assert sum(event.statuses[list(Status).index(Status.COMFORT)] for event in events) == -4
        assert played(settings, deal.seed).view(0).outcome == "won"
        for language, notes in learner.page._outline.screens[6].expect.words.items():
            places = [notes.index(event.name[language]) for event in events]
            assert places == sorted(places)


@pytest.mark.parametrize("name", [name for name in COURSE if "care" in name])
def test_every_card_track_and_budget_on_every_screen_is_that_of_the_lessons_person(name):
    learner, settings = Learner(lesson_in(name)), Settings(PACK, PACK.case(PEOPLE[name]))
    case, cards = settings.case, 0
    for at in range(1, len(learner.screens) + 1):
        learner.go_to(at)
        assert {each.case for each in learner.find(CaseCard)} <= {case}
        for face in (face for hand in learner.find(Hand) for face in hand._faces):
            service, cards = PACK.card(face["key"]), cards + 1
            assert service.only in (None, case.id)
            assert face["cost"] == str(settings.price(service))
            assert face["badge"] == "×2" * (settings.gain(service) == 2), (at, service.id)
            assert [mark["name"].lower() for mark in face["marks"]] == list(service.icons)
        for tracks in learner.find(StatusTracks):
            assert tuple(track.value for track in tracks.tracks) == case.statuses
        for budget in learner.find(Budget):
            assert budget.value <= budget.start == settings.by_level.budget
            assert budget.level in (None, case.level)
    assert cards >= 5


def test_the_briefing_names_the_five_phases_in_order():
    (table,) = at_screen("10-care-case", 3).find(Table)
    for say in map(catalogue, LANGUAGES):
        assert [say.text(row[0]) for row in table.rows[1:]] == [
            say(f"care.phase.{p}") for p in Phase
        ]


def test_what_the_notes_say_of_the_prepared_hands_and_their_events():
    def prepared(name, at):
        (part,) = at_screen(name, at).find(CareRound)
        changes = [sum(each) for each in zip(*(e.statuses for e in part._events), strict=True)]
        raising = {s: [card.id for card in part._dealt if s in card.icons] for s in Status}
        return raising, changes

    assert prepared("08-care-person", 6)[0][Status.HEALTH] == ["bathing"]
    raising, changes = prepared("09-care-budget", 4)
    assert raising[Status.COMFORT] == ["errands", "medical-transport"]
    assert (changes[-1], PACK.case("panay").statuses[-1] <= 4) == (-4, True)
    assert prepared("10-care-case", 6)[1] == [0, -2, -2, 0]


def a_round(learner, *taps):
    """The kinds of its steps."""
    (part,), (hand,) = learner.find(CareRound), learner.find(Hand)
    for tap in taps:
        if isinstance(tap, int):
            learner.tap(hand, "pick", tap)
        else:
            learner.tap(part._bar, "press", {"name": tap})
    learner.press("carry-out")
    kinds = [each.step.kind for each in part._now.happenings]
    learner.bar(*["advance"] * (len(kinds) - 1))
    learner.press("next-round")
    return kinds


@pytest.mark.parametrize("applications", [0, 1, 2, 3])
def test_a_subsidy_is_paid_once_for_each_of_two_cards_and_the_round_after_applying(applications):
    learner = at_screen("09-care-budget", 4)
    assert "apply" not in learner.buttons()
    first = a_round(learner, 0, *[tap for at in range(applications) for tap in (at, "apply")][1:])
    cards = min(applications, 2)
    assert [first.count(kind) for kind in ("discard", "apply", "subsidy")] == [cards, cards, 0]
    second = a_round(learner, 0, "apply")
    assert [second.count(kind) for kind in ("subsidy", "apply_late")] == [cards, 1]


def test_returning_a_subsidy_card_takes_one_of_the_rounds_actions():
    learner = at_screen("09-care-budget", 4)
    a_round(learner, 0, "apply")
    assert a_round(learner, 0, 1, 2).count("pay") == 2


def test_a_save_with_the_older_subsidy_button_opens_as_it_was_left():
    learner = at_screen("09-care-budget", 4)
    assert "subsidy" not in learner.buttons()
    assert a_round(learner, "subsidy")[0] == "subsidy"
    assert learner.reloaded(lesson_in("09-care-budget")).shown == learner.shown


def test_a_prepared_round_warns_before_it_empties_the_budget():
    learner = at_screen("09-care-budget", 4)
    (hand,) = learner.find(Hand)
    warned = []
    for at in (0, 1, 3):
        learner.tap(hand, "pick", at)
        warned.append("budget to 0" in learner.shown)
    assert warned == [False, False, True]


def test_the_grids_of_dice_tick_as_many_ways_as_their_sentences_count():
    (steps,) = at_screen("10-care-case", 5).find(Steps)
    shapes = (slide.figure.shapes for slide in steps.slides)
    ticks = [sum(getattr(shape, "text", "") == "✓" for shape in each) for each in shapes]
    assert ticks == [0, 24, 32, 32]
    assert all(f"= {ticks[at]} times" in steps.slides[at].sentence.words["en"] for at in (1, 2))
