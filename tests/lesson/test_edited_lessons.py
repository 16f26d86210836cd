"""Saved work follows its screens when their author edits the lesson."""

from itertools import permutations

import pytest

from chalkdeck import (
    CardMap,
    Lesson,
    SeatPicker,
    Text,
)
from tests.lesson.quiz import answered, chosen, everything, quiz
from tests.lesson.small import care_round, small_lesson, worked_through
from tests.lessons.course import Learner, looks


@pytest.mark.parametrize("order", [*permutations(["a", "b", "c", "new"])], ids="-".join)
def test_work_and_place_follow_their_screens_through_any_insertion_and_order(order):
    again = answered("a", "b", "c").reloaded(quiz(*order))
    assert chosen(again) == {"a": 0, "b": 1, "c": 2, "new": None}
    assert (again.at, again.told) == (order.index("c") + 1, "")


@pytest.mark.parametrize(
    ("before", "after", "work"),
    [
        ("a b c", "a x c", {"a": 0, "x": 1, "c": 2}),
        ("a b c", "x y z", {"x": 0, "y": 1, "z": 2}),
        ("a b c", "new a b x", {"new": None, "a": 0, "b": 1, "x": 2}),
        ("a b c", "b c", {"b": 1, "c": 2}),
        ("a b c", "b c new", {"b": 1, "c": 2, "new": None}),
        ("a A b", "B x A y", {"x": 0, "y": 1}),
    ],
)
def test_a_reworded_screen_is_known_by_its_neighbours(before, after, work):
    assert chosen(answered(*before.split()).reloaded(quiz(*after.split()))) == work


def test_screens_are_found_after_a_translation_and_in_another_language():
    saved = answered("a", "b").saved
    translated = quiz(Text(en="b", ja="い"), Text(en="a", ja="あ"))
    assert chosen(Learner(translated, "ja", saved=saved, unfinished=True)) == {"a": 0, "b": 1}


def test_seats_and_dice_stay_when_screens_are_added_around_them():
    def lesson(extra):
        made, picker = Lesson("Dice"), SeatPicker(99)
        for title in ["Before"] * extra + ["Care"] + ["After"] * extra:
            made.screen(title, *care_round() if title == "Care" else (), picker)
        return made

    learner = Learner(lesson(0))
    learner.press("together", "pick-seat")
    for at in range(3):
        learner.tap(learner.screens[0].kit_widgets[4], "pick", at)
    learner.press("carry-out")
    slides = learner.screens[0].parts[-1]._steps.slides
    again = learner.reloaded(lesson(1))
    assert (again.shown, again.screens[1].parts[-1]._steps.slides) == (learner.shown, slides)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("change", "changed"),
    [
        ({"right": "No"}, 0),
        ({"cards": ["+5", "+9", "+1"]}, 1),
        ({"cards": ["+6", "+9"]}, 1),
        ({"start": 9}, 1),
        ({"service": "day-care"}, 3),
    ],
    ids=str,
)
def test_a_changed_screens_work_is_set_aside_in_so_many_words_and_comes_back(change, changed):
    learner = worked_through()
    edited = learner.reloaded(small_lesson(**change))
    assert "The work on 1 screen no longer fits" in edited.told
    blank = Learner(small_lesson(**change)).screens[changed]
    assert looks(edited.screens[changed].children[-1]) == looks(blank.children[-1])
    edited.tap(*edited.find(CardMap), "pick", 49)
    edited.bar("menu")
    assert "no longer fits" in looks(edited.page._modal)
    assert everything(edited.reloaded(small_lesson())) == everything(learner)


@pytest.mark.parametrize(("after", "at"), [("A B a D", 4), ("A", 1), ("D", 1)])
def test_a_run_whose_screen_has_gone_opens_where_that_was(after, at):
    assert answered("A", "a", "C").reloaded(quiz(*after.split())).at == at
