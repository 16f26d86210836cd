"""What a pupil has keyed, and not sent, when a question or practice closes."""

import pytest

from chalkdeck.classroom.store import activities, answers, asking, classes
from chalkdeck.practice import codes
from chalkdeck.practice.problems import Problem
from tests.support.classroom import Pupil


def keying(teacher, db, question, *keyed):
    pupil = Pupil(1)
    teacher.start("ask", question=question)
    for intent, text in keyed:
        pupil.tap(pupil.look().screen.keypad, intent, text)
    return pupil, activities.latest(db, 1)


@pytest.mark.slow
@pytest.mark.parametrize("taps", [["reveal"], ["end"], ["pause", "end"], ["reveal", "end"]])
@pytest.mark.parametrize(
    ("question", "keyed", "counted"),
    [
        ("52 - 17", [("typing", "3"), ("typing", "35")], {1: (35,)}),
        ("52 - 17", [("typing", "3"), ("typing", "")], {}),
        ("52 - 17", [("submit", "45")], {1: (45,)}),
        ("50 ÷ 7", [("submit", "7"), ("typing", "1")], {1: (7, 1)}),
        ("50 ÷ 7", [("typing", "7")], {}),
    ],
)
def test_a_whole_answer_counts_without_enter(teacher, db, taps, question, keyed, counted):
    pupil, activity = keying(teacher, db, question, *keyed)
    for name in taps:
        teacher.look().press(name)
        pupil.look()
    assert asking.given(db, activity) == counted


def test_it_counts_for_its_own_question_when_another_is_asked(teacher, db):
    pupil, first = keying(teacher, db, "52 - 17", ("typing", "35"))
    asking.ask(db, 1, Problem.parse("result 43 −7"))
    pupil.look()
    second = activities.latest(db, 1)
    teacher.look().press("reveal")
    pupil.look()
    assert [asking.given(db, each) for each in (first, second)] == [{1: (35,)}, {}]


def test_nothing_keyed_after_the_reveal_counts(teacher, db):
    pupil, activity = keying(teacher, db, "52 - 17")
    teacher.press("reveal")
    pupil.tap(pupil.look().screen.keypad, "typing", "35")
    teacher.press("end")
    pupil.look()
    assert asking.given(db, activity) == {}


def test_the_next_child_at_a_device_is_not_given_what_the_last_one_keyed(teacher, db):
    pupil, activity = keying(teacher, db, "52 - 17", ("typing", "35"))
    classes.free_seats(db, [1])
    pupil.look().press("seat-2")
    teacher.look().press("reveal")
    pupil.look()
    assert asking.given(db, activity) == {}


@pytest.mark.parametrize("paused", [False, True])
@pytest.mark.parametrize("entered_before", [False, True])
def test_a_number_keyed_in_practice_counts_once_at_the_end(teacher, db, paused, entered_before):
    pupil, first = Pupil(1), codes.read("WAK-9FQ-ZB6").problems[0]
    teacher.start("practice", code="WAK-9FQ-ZB6")
    keypad = pupil.look().screen.problem_view.keypad
    if entered_before:
        pupil.tap(keypad, "submit", "1")
        pupil.press("previous")
    pupil.tap(keypad, "typing", str(first.solution[0]))
    for name in [*["pause"] * paused, "end", "end-now"]:
        teacher.look().press(name)
        pupil.look()
    pupil.press("lang-ja")
    assert [each.attempt.answer for each in answers.entries(db, 1)] == [first.solution]
    assert not pupil.told
