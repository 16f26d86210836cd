"""No tap of the teacher's cuts a class short without asking."""

import pytest

from chalkdeck.classroom.store import activities, answers, classes, presence
from chalkdeck.practice import codes
from chalkdeck.practice.sheets import Sheet
from tests.support.classroom import Pupil, Teacher


def test_another_class_is_made_and_looked_at_while_the_live_one_goes_on(teacher, db):
    pupil = Pupil(1)
    teacher.start("ask", question="43 -7")
    teacher.press("menu")
    teacher.make_class(["Ann"], "B").press("classes", "class-1", "classes", "class-2", "tab-report")
    assert "1 Ann" in teacher.html
    assert "1 Ann" in Teacher(unfinished=teacher.unfinished).html
    pupil.look().tap(pupil.screen.keypad, "submit", "36")
    teacher.press("tab-activities")
    assert 'data-seat="1" data-state="done"' in teacher.html
    teacher.press("teach")
    assert "三年二班 is live" in teacher.dialog
    assert classes.current_class(db).id == 1
    teacher.press("switch-class")
    assert (pupil.words, teacher.screen.top.title) == ("Tap your name", "B")


def test_a_class_that_has_gone_home_makes_way_by_itself(teacher, db):
    Pupil(1).page.leave()
    teacher.make_class(["Ann"], "B").press("tab-board")
    assert classes.current_class(db).name == "B"


@pytest.mark.parametrize("kind", ["arithmetic", "practice"])
def test_ending_asks_first_even_before_the_first_answer(teacher, db, kind):
    Pupil(1)
    teacher.start(kind)
    teacher.press("end", "close")
    assert activities.latest(db, 1).live
    teacher.press("end", "end-now")
    assert not activities.latest(db, 1).live


@pytest.mark.parametrize("send", ["begin", "poll"])
def test_a_question_waits_for_practice_that_another_window_began(teacher, db, send):
    pupil = Pupil(1)
    teacher.press("tab-activities", "start-ask")
    teacher.type(question="43 -7")
    Teacher().start("practice", code=codes.write(Sheet(count=6, seed=5)))
    pupil.look().answer(pupil.screen.problem_view, (22,))
    teacher.look().press(send)
    assert teacher.dialog.startswith("Not sent yet The class is doing practice.")
    assert activities.latest(db, 1).kind == "practice"
    teacher.press("end-and-send")
    assert activities.latest(db, 1).kind == "ask"
    assert len(list(answers.entries(db, 1))) == 1


def test_a_closed_or_silent_page_is_not_joined_but_keeps_its_seat(teacher, monkeypatch):
    closed, silent, staying = Pupil(1), Pupil(2), Pupil(3)
    teacher.press("tab-board")
    assert "3 joined" in teacher.html
    closed.page.leave()
    assert "2 joined" in teacher.html
    later = classes.now() + presence.LAPSES_SECONDS * 1000
    for module in (classes, presence):
        monkeypatch.setattr(module, "now", lambda: later)
    staying.page._present_until = 1
    staying.look()
    assert "1 joined" in teacher.html
    assert not {"seat-1", "seat-2"} & Pupil().buttons().keys()
    assert silent.reloaded().words == "You are in, <b>x</b>!"
    assert "2 joined" in teacher.html


def test_freeing_every_seat_asks_first(teacher):
    pupil = Pupil(1)
    teacher.look().press("free-all")
    assert pupil.words.startswith("You are in")
    teacher.press("free-them")
    assert pupil.words == "Tap your name"


def test_the_live_activitys_team_pages_are_not_those_of_a_class_being_looked_at(teacher):
    Pupil(1)
    teacher.start("care")
    teacher.make_class(["Ann"], "B").press("tab-activities", "team-pages")
    assert teacher.screen.top.title == "三年二班"
