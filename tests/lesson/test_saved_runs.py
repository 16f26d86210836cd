"""What a browser keeps of a lesson: several runs, through reloads and other tabs."""

import json
import time
from pathlib import Path

import pytest

from chalkdeck import (
    CardMap,
    Exercise,
    Keypad,
    Lesson,
    Question,
    RunningNumber,
    SeatPicker,
    StatusTracks,
)
from chalkdeck.lesson import tap_history
from chalkdeck.lesson.kept_runs import MOST_RUNS
from tests.lesson.quiz import answered, chosen, everything, quiz, runs
from tests.lesson.small import small_lesson, worked_through
from tests.lessons.course import Learner, lesson_in
from tests.support.kernel import tap
from tests.test_released import sample, work_on_each_screen

SAMPLES = Path(__file__).parents[1] / "samples"


def test_a_reload_restores_each_screen_with_its_callbacks_seats_and_dice():
    learner = worked_through()
    again = learner.reloaded(small_lesson())
    assert (again.at, again.saved, everything(again)) == (5, learner.saved, everything(learner))
    again.go_to(3)
    assert again.find(RunningNumber)[0].value == 1 + 3 + 4


@pytest.mark.parametrize("way", ["together", "alone"])
def test_a_fresh_start_keeps_the_earlier_run_and_says_when_and_how_far_it_was(way, monkeypatch):
    first = worked_through()
    later = time.time() + 2 * 3600 + 5
    monkeypatch.setattr(time, "time", lambda: later)
    second = Learner(small_lesson(), saved=first.saved)
    assert (second.at, second.saved) == (0, first.saved)
    assert "With the class · 2 hours ago\\nScreen 5 of 6" in second.shown
    second.press(way)
    assert (second.at, second.find(Question)[0].chosen) == (1, None)
    second.press("choice-0")

    third = Learner(small_lesson(), saved=second.saved)
    third.press(f"run-{runs(first)[0].id}")
    assert (third.at, everything(third), len(runs(third))) == (5, everything(first), 2)


@pytest.mark.parametrize("button", ["together", "alone", "earlier"])
def test_the_cover_of_a_lesson_under_way_opens_another_run_by_a_reload(button):
    first = answered("a", "b")
    learner = Learner(quiz("a", "b"), saved=first.saved)
    learner.press("together", "choice-2")
    learner.bar("back")
    learner.press(f"run-{runs(first)[0].id}" if button == "earlier" else button)
    assert "Run all the cells again" in learner.shown
    again = learner.reloaded(quiz("a", "b"))
    wanted = (2, {"a": 0, "b": 1}) if button == "earlier" else (1, {"a": None, "b": None})
    assert (again.at, chosen(again)) == wanted
    assert again.page._bar.notes == (button != "alone")
    assert sorted(len(run.taps) for run in runs(again) if run.has_work) == [1, 2]


def test_the_way_of_working_is_put_right_in_the_menu_with_the_work_kept():
    learner = answered("a")
    learner.bar("menu")
    learner.press("way-alone", "close")
    again = learner.reloaded(quiz("a"))
    assert (again.page._bar.notes, chosen(again)) == (False, {"a": 0})


def test_the_oldest_run_goes_only_when_that_is_agreed_to():
    saved = None
    for _ in range(MOST_RUNS):
        learner = Learner(quiz("a"), saved=saved)
        learner.press("together", "choice-0")
        saved = learner.saved
    ids = [run.id for run in runs(learner)]
    learner = Learner(quiz("a"), saved=saved)
    learner.press("all-runs")
    assert learner.buttons().keys() == {"close", *(f"run-{each}" for each in ids)}
    learner.press("close", "alone", "close")
    assert (learner.at, learner.saved) == (0, saved)
    learner.press("alone", "delete-and-start")
    assert (learner.at, [run.id for run in runs(learner)][1:]) == (1, ids[:-1])


def test_two_tabs_that_take_one_run_two_ways_keep_both():
    one = answered("a")
    other = one.reloaded(quiz("a"))
    for mover, follower, choice in ((one, other, 1), (other, one, 2), (one, other, 0)):
        mover.press(f"choice-{choice}")
        follower.saved = None
        tap(follower.page._browser, "saved_elsewhere", mover.saved)
        assert follower.saved is None
        follower.saved = mover.saved
    assert [chosen(each.reloaded(quiz("a"))) for each in (one, other)] == [{"a": 0}, {"a": 2}]
    assert len(runs(one)) == 2


@pytest.mark.parametrize("before", [False, True])
@pytest.mark.parametrize("switched", [False, True])
def test_the_cover_shows_the_readings_as_they_were_and_carrying_on_keeps_them(before, switched):
    first = Learner(quiz("a"), "ja")
    first.bar(*["readings"] * before)
    first.press("together", "choice-0")
    learner = Learner(quiz("a"), "ja", saved=first.saved)
    assert learner.page._bar.readings == before
    learner.bar(*["readings"] * switched)
    learner.press("resume")
    assert learner.reloaded(quiz("a")).page._bar.readings == (before != switched)


@pytest.mark.parametrize(("erased", "answer"), [(False, (33,)), (True, ())])
def test_an_answer_keyed_without_enter_is_marked_on_the_reveal_and_restored(erased, answer):
    def lesson():
        made = Lesson("Keyed")
        made.screen("Check", Exercise("26 +7"))
        return made

    learner = Learner(lesson())
    learner.press("together")
    tap(*learner.find(Keypad), "typing", "33")
    learner.press("hint")
    tap(*learner.find(Keypad), "typing", "" if erased else "33")
    learner.press("reveal")
    for each in (learner, learner.reloaded(lesson())):
        assert each.find(Exercise)[0].attempts[0].answer == answer


def test_a_callback_that_now_fails_locks_nobody_out_and_its_taps_stay():
    learner, lesson = worked_through(), small_lesson()
    lesson._screens[2].kit_widgets[-1].on_submit(lambda _: 1 / 0)
    again = learner.reloaded(lesson)
    assert (again.at, again.saved) == (5, learner.saved)


def test_taps_past_the_limit_work_and_are_said_not_to_be_saved(monkeypatch):
    monkeypatch.setattr(tap_history, "MOST_TAPS", 1)
    learner = answered("a")
    learner.press("choice-2")
    assert (chosen(learner), learner.told[:21]) == ({"a": 2}, "Only the first 1 taps")


@pytest.mark.parametrize("name", ["lesson-1.json", "lesson-2.json"])
def test_the_stored_samples_open(name):
    learner = Learner(small_lesson(), saved=(SAMPLES / name).read_text("utf-8"))
    learner.press("resume")
    assert (learner.at, learner.find(CardMap)[0].number) == (5, 49)
    assert json.loads(learner.saved)["runs"][0]["taps"] == sample("lesson-1.json")["taps"]
    learner.go_to(4)
    assert learner.find(SeatPicker)[0].seat == 12
    assert [track.value for track in learner.find(StatusTracks)[0].tracks] == [4, 3, 4, 3]


def test_the_sample_of_several_runs_holds_the_words_that_its_screens_have_today():
    saved = (SAMPLES / "lesson-2.json").read_text("utf-8")
    learner = Learner(small_lesson(), saved=saved)
    _, other = runs(learner)
    assert [kept.words for kept in other.screens] == [each.words for each in learner.screens]
    learner.press(f"run-{other.id}")
    assert (learner.at, learner.page._bar.notes, len(learner.find(Keypad))) == (2, False, 1)


@pytest.mark.parametrize("name", ["01-adding", "06-graduation", "09-care-budget"])
def test_a_released_save_follows_its_screens_past_one_that_is_inserted(name):
    released, lesson = sample("course-1.json")[name], lesson_in(name)
    lesson.screen("New", "A word first.")
    lesson._screens.insert(1, lesson._screens.pop())
    first, new, *others = work_on_each_screen(Learner(lesson, saved=released["saved"]))
    assert (new, [first, *others]) == ([], released["work"])


@pytest.mark.parametrize(
    ("version", "damage"),
    [
        (1, {"format": 3}),
        (1, {"game": "care"}),
        (1, {"seed": "7"}),
        (1, {"at": -1}),
        (1, {"at": 99}),
        (1, {"screens": None}),
        (1, {"taps": [[0, 1]]}),
        (1, {"taps": [[-1, 0, "press", None]]}),
        (1, {"taps": [7]}),
        (2, {"runs": [{"id": 1}]}),
        (2, {"runs": [{"id": 1, "seed": 1, "taps": [[4, 0, "press", None]]}]}),
    ],
    ids=str,
)
def test_a_damaged_save_is_set_aside_and_the_lesson_starts(version, damage):
    saved = json.dumps(sample(f"lesson-{version}.json") | damage)
    learner = Learner(small_lesson(), saved=saved, unfinished=True)
    lines = learner.page._cover.welcome.lines
    assert (learner.set_aside, learner.at, len(lines)) == ([saved], 0, 1)
    learner.press("together")
    assert learner.at == 1
