"""The lesson kit: its parts, what it saves, and what it says to an author."""

from html import unescape

import pytest
from traitlets import TraitError

from chalkdeck import (
    Budget,
    CareRound,
    CodeLink,
    Exercise,
    Hand,
    Keypad,
    Lesson,
    Play,
    Question,
    RunningNumber,
    SeatPicker,
    StatusTracks,
    Steps,
    Table,
    Text,
    Working,
)
from tests.lesson.small import CASE, PACK, care_round, small_lesson
from tests.lessons.course import Learner


def alone_with(*items):
    lesson = Lesson("One screen")
    lesson.screen("Here", *items)
    lesson.screen("After")
    learner = Learner(lesson)
    learner.press("together")
    return learner


def test_a_tap_meant_for_the_screen_before_does_nothing():
    learner = Learner(small_lesson())
    learner.press("together")
    stale = learner.moment
    for _ in range(2):
        learner.moment = stale
        learner.bar("next")
    assert learner.at == 2


def test_an_answer_and_what_it_reveals_are_hidden_until_asked_for_and_can_be_hidden_again():
    learner = alone_with(
        Question("Why?", [1, 2], right=2, answer="Since.", reveals=Table([["Held"]]))
    )
    for button, shown in (("choice-0", False), ("reveal", True), ("hide", False)):
        learner.press(button)
        assert [each in learner.shown for each in ("Since.", "Held", "-right")] == [shown] * 3


def test_a_clicker_reveals_and_steps_before_it_turns_the_page_and_steps_back_too():
    steps = Steps(["One", "Two"])
    learner, seen = alone_with(Question("Why?", reveals=steps)), []
    for way in ("advance", "advance", "advance", "retreat", "retreat", "retreat"):
        learner.bar(way)
        seen.append((learner.at, steps.index))
    assert seen == [(1, 0), (1, 1), (2, 1), (1, 1), (1, 0), (0, 0)]


def test_a_pupil_alone_gets_no_notes_and_no_answer_key():
    sheets = {}
    for way in ("together", "alone"):
        lesson = Lesson("Sheet")
        lesson.worksheet(["carry"])
        learner = Learner(lesson)
        learner.press(way, "print-worksheet")
        sheets[way] = lesson._bar.notes, "Answer key" in learner.printed[0]
    assert sheets == {"together": (True, True), "alone": (False, False)}


def test_each_sheet_of_a_lesson_is_printed_from_its_own_screen():
    lesson = Lesson("Sheets")
    lesson.handout("Why so?")
    lesson.worksheet(problems=["Ken has 7 shells and finds 2. How many now? (7 + 2)"])
    lesson.worksheet(problems=["Mei has 9 buns and eats 4. How many are left? (9 - 4)"])
    learner = Learner(lesson)
    learner.press("together", "print-handout")
    for _ in range(2):
        learner.bar("next")
        learner.press("print-worksheet")
    words = ["Why so?", "shells", "buns"]
    assert [[w for w in words if w in page] for page in learner.printed] == [[w] for w in words]


def test_the_plan_has_what_the_screens_hide_and_an_authors_words_stay_text():
    lesson = Lesson("<b>Title", goal="<i>Goal")
    question = Question("Why?", ["Yes", "No"], right="No", reveals=Table([["Held", 12]]))
    lesson.screen("First", question, Steps([Text(en="A step", ja="手順")]), notes="<u>Note")
    lesson.screen("Second", "Look.", Working(27, "+8"), Exercise("26 +7"))
    lesson.handout("<s>Why?", [["<s>Card", 3]])
    learner = Learner(lesson, "ja")
    learner.bar("notes")
    learner.press("print-plan", "print-handout")
    plan, handout = learner.printed
    for words in (
        "Look.",
        "(B)",
        "Held · 12",
        "手順",
        "27, +8 → 35",
        "26, +7 → 33",
        "<u>Note",
        "<b>Title",
    ):
        assert words in unescape(plan)
    assert not any(tag in plan + handout for tag in ("<b>T", "<i>G", "<u>", "<s>"))


@pytest.mark.parametrize("seats", [1, 2, 30])
def test_the_picker_calls_every_seat_before_any_again_and_nobody_twice_running(seats):
    picker = SeatPicker(seats)
    calls = [picker.pick() for _ in range(3 * seats)]
    for start in range(0, len(calls), seats):
        assert sorted(calls[start : start + seats]) == list(range(1, seats + 1))
    assert seats == 1 or all(map(int.__ne__, calls, calls[1:]))


def test_each_class_gets_its_own_order_of_seats():
    orders = set()
    for _ in range(2):
        picker = SeatPicker(30)
        alone_with(picker)
        orders.add(tuple(picker.pick() for _ in range(30)))
    assert len(orders) == 2


@pytest.mark.parametrize(
    ("typed", "seats"), [("２６", 26), (" 4", 4), ("", 30), ("0", 30), ("x", 30)]
)
def test_the_size_of_the_class_is_typed_at_the_board(typed, seats):
    picker = SeatPicker(30)
    alone_with(picker).tap(*picker.kit_widgets(), "change", {"name": "seats", "text": typed})
    assert picker.seats == seats


def test_a_wrong_call_leaves_the_number_and_a_right_one_moves_it_until_undone():
    number, hand = RunningNumber(43), Hand(["+8", "+7"])
    learner = alone_with([number, hand], Play(number, hand))
    (keypad,) = learner.find(Keypad)
    learner.tap(hand, "pick", 0)
    assert (keypad.enabled, list(map(str, hand.crossed))) == (False, ["+8"])
    learner.tap(hand, "pick", 1)
    learner.tap(keypad, "submit", "40")
    assert number.value == 43
    learner.tap(keypad, "submit", "50")
    assert (number.value, len(hand.cards)) == (50, 1)
    learner.press("undo")
    assert (number.value, len(hand.cards)) == (43, 2)


def test_playing_again_can_be_undone():
    number, hand = RunningNumber(43), Hand(["+7"])
    learner = alone_with([number, hand], Play(number, hand))
    learner.tap(hand, "pick", 0)
    learner.press("reveal", "again")
    assert number.value == 43
    learner.press("undo")
    assert (number.value, hand.cards) == (50, [])


def test_prepared_hands_keep_their_order_draw_while_the_pile_lasts_and_skip_the_empty():
    number, hands = RunningNumber(40), [Hand(["999", "-9", "+1"]), Hand(["+20"])]
    learner, seen = alone_with([number, *hands], Play(number, *hands, draw=["77"])), []
    for seat, at in ((0, 0), (1, 0), (0, 2), (0, 0), (0, 0)):
        learner.tap(hands[seat], "pick", at)
        learner.press("reveal")
        seen.append((number.value, " ".join(map(str, hands[0].cards))))
    assert seen == [(40, "−9 +1 77"), (60, "−9 +1 77"), (49, "−9 +1"), (40, "+1"), (41, "")]
    learner.press("undo", "undo")
    assert (number.value, number.ceiling) == (49, 99)


def carry_out(learner, *positions):
    """Plays a round with the clicker, and gives its sentences."""
    for position in positions:
        learner.tap(*learner.find(Hand), "pick", position)
    learner.press("carry-out")
    (steps,) = learner.find(Steps)
    learner.bar(*["advance"] * (len(steps.slides) - 1))
    sentences = [slide.sentence for slide in steps.slides]
    learner.press("next-round")
    return sentences


def test_a_care_round_charges_overlaps_and_starts_again():
    learner = alone_with(*care_round())
    (budget,), (hand,) = learner.find(Budget), learner.find(Hand)
    assert "57 − 1 = 56" in carry_out(learner, 0, 1)[-1]
    assert (budget.value, len(hand.cards)) == (56, 1)
    learner.press("start-again")
    assert (budget.value, len(hand.cards)) == (60, 3)


def test_starting_a_care_round_again_keeps_every_earlier_try():
    learner, seen = alone_with(*care_round()), []
    (hand,) = learner.find(Hand)
    for played in ([0], [0, 1]):
        carry_out(learner, *played)
        learner.press("start-again")
    carry_out(learner, 0, 1, 2)
    for _ in range(3):
        learner.press("earlier-try")
        seen.append(len(hand.cards))
    assert seen == [1, 2, 0]


@pytest.mark.parametrize("events", [[], [PACK.event("temple-fund")]])
def test_a_round_of_one_card_has_its_overlaps_and_takes_the_taps_saved_without_them(events):
    learner = alone_with(*care_round(most=1, events=events))
    (hand,), (steps,) = learner.find(Hand), learner.find(Steps)
    learner.tap(hand, "pick", 0)
    learner.press("carry-out")
    assert sum("came up twice" in slide.sentence for slide in steps.slides) == 1
    learner.bar(*["advance"] * (len(steps.slides) - 2))
    learner.press("next-round")
    assert len(hand.cards) == 2


def test_one_choice_too_many_puts_the_earliest_back():
    learner = alone_with(*care_round(most=1))
    carry_out(learner, 0, 1)
    assert learner.find(Budget)[0].value == 60 - PACK.card("outing").cost


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"budget": 2}, "The budget ran out"),
        ({"events": [PACK.event("temple-fund")]}, "The plan held"),
        ({"cards": ["outing"]}, "This try has ended"),
    ],
)
def test_a_care_round_says_how_it_ended(options, words):
    learner = alone_with(*care_round(**options))
    carry_out(learner, 0)
    assert words in learner.shown
    assert "carry-out" not in learner.shown


def test_a_status_at_zero_ends_a_care_round_though_events_remain():
    learner = alone_with(*care_round(events=[PACK.event("money-quarrel")] * 3))
    carry_out(learner, 2)
    carry_out(learner, 0)
    assert "The plan broke down in round 2" in learner.shown


@pytest.mark.parametrize(
    ("given", "shown"),
    [
        ({"zh_Hant": "中", "en": "E", "ja": "日"}, ["中", "E", "日"]),
        ({"zh_Hant": "中", "en": "E"}, ["中", "E", "E"]),
        ({"zh_Hant": "中", "ja": "日"}, ["中", "中", "日"]),
        ({"ja": "日", "en": ""}, ["日", "日", "日"]),
    ],
)
def test_text_follows_the_language_and_falls_back(given, shown):
    learner = alone_with(Text(**{tag: words and f"«{words}»" for tag, words in given.items()}))
    for language, words in zip(("zh-Hant", "en", "ja"), shown, strict=True):
        learner.bar("menu")
        learner.press(f"lang-{language}", "close")
        assert f"«{words}»" in learner.shown


MISTAKES = [
    (lambda: Text(), "Text needs words"),
    (lambda: Text(en=3), "Text needs words"),
    (lambda: Lesson("A", game="chess"), '"arithmetic" or "care"'),
    (lambda: Lesson("A", readings={"進位數": "a b"}), "3 characters, but 2 readings"),
    (lambda: Lesson("A").screen("B", 24), "text and widgets, not 24"),
    (lambda: Lesson("A").screen("B", Hand), "text and widgets"),
    (lambda: Lesson("A").screen(Hand(["+1"])), "begins with its title"),
    (lambda: Lesson("A").worksheet(["carrying"]), "carrying.*add, carry"),
    (lambda: Lesson("A").worksheet(["carry"], ["sums"]), "sums.*result"),
    (lambda: Lesson("A").handout("Why?", ["a", "b"]), "list of rows"),
    (lambda: Question("Why?", ["Yes"], right="yes"), "not one of the choices"),
    (lambda: Question("Why?", "Yes"), "a list"),
    (lambda: Question("Why?", range(7)), "at most 6"),
    (lambda: Question("Why?", reveals="Since."), "answer="),
    (lambda: Exercise(), "needs problems"),
    (lambda: Exercise("49, +8 →"), r"49, \+8"),
    (lambda: Play(RunningNumber(), Hand()), "at least one hand"),
    (lambda: Play(Hand(["+1"]), RunningNumber()), "RunningNumber, and then"),
    (lambda: Working(27, "+8", wrong=1), "no known error gives 1"),
    (lambda: SeatPicker(0), "from 1 to 99"),
    (lambda: CodeLink("AW8-762-2H9"), "AW8-762-2H9"),
    (lambda: Table(["Card", "On 24"]), "list of rows"),
    (lambda: care_round(["bath"]), "bathing"),
    (lambda: care_round(most=0), "most must be"),
    (lambda: CareRound(PACK, CASE, Hand(["+1"]), StatusTracks.of(CASE), Budget()), "of services"),
    (
        lambda: CareRound(PACK, CASE, Hand(PACK.services[:1]), StatusTracks({"A": 1}), Budget()),
        r"StatusTracks\.of",
    ),
]


@pytest.mark.parametrize(("mistake", "words"), MISTAKES, ids=[words for _, words in MISTAKES])
def test_an_authors_mistake_is_named_in_its_own_cell(mistake, words):
    with pytest.raises((ValueError, TypeError, TraitError), match=words):
        mistake()
