import pytest

from chalkdeck.classroom.store import activities, answers, asking, classes, tables
from chalkdeck.core.errors import Refused
from chalkdeck.practice import codes
from tests.classroom.test_report import SHEET, SMALLER_FROM_LARGER, child, drop, exported, groups
from tests.support.classroom import Pupil


def ask(teacher, question, calls):
    teacher.start("ask", question=question)
    for pupil, number in calls.items():
        pupil.look().tap(pupil.screen.keypad, "submit", str(number))
    teacher.press("end")


def put_right(teacher, wrong, right, *choices):
    teacher.press("tab-report", "wrong-name", f"under-{wrong}", f"really-{right}", *choices, "move")


def given(db, *pupils):
    return [[each.attempt.answer[0] for each in answers.entries(db, pupil)] for pupil in pupils]


def nicknamed(name):
    pupil = Pupil()
    pupil.tap(pupil.screen.choices, "change", {"name": "nickname", "text": name})
    pupil.press("join")
    return pupil


def test_one_activity_is_moved_and_moved_back_and_the_log_says_so(teacher, db):
    first, second = Pupil(1), Pupil(2)
    ask(teacher, "43 -7", {first: 44, second: 36})
    ask(teacher, "31 -8", {first: 37})
    logged = db.rows("SELECT id, source, key, problem, answer, time FROM answers")
    put_right(teacher, 1, 2, "activity-1")
    assert given(db, 1, 2) == [[37], [36]]
    assert asking.given(db, activities.history(db, 1)[0]) == {2: (36,)}
    put_right(teacher, 2, 1, "activity-1-1")
    assert given(db, 1, 2) == [[44, 37], [36]]
    assert db.rows("SELECT id, source, key, problem, answer, time FROM answers") == logged
    assert db.rows("SELECT answer, was FROM corrections") == [(1, 1), (1, 2)]
    assert [bool(row[-1]) for row in exported(teacher, "Answers")] == [True, False, False]
    assert first.look().screen.top.title == "1 王小明"
    with pytest.raises(Refused):
        db.run("UPDATE corrections SET was = 3")


def test_a_nickname_becomes_its_pupil_with_habits_votes_and_device(teacher, db):
    guest = nicknamed("Kenny")
    for question, number in SMALLER_FROM_LARGER.items():
        ask(teacher, question, {guest: number})
    teacher.press("tab-activities", "start-ask", "poll")
    guest.look().press("choice-2")
    put_right(teacher, 7, 5, "everything")
    assert groups(db) == {"subtract.smaller_from_larger": [(5, True)]}
    assert asking.given(db, activities.latest(db, 1)) == {5: (2,)}
    assert len(classes.pupils(db, 1)) == 6
    assert guest.look().screen.top.title == "5 Ken"


def test_two_who_had_each_others_names_go_on_with_their_own_sheets(teacher, db):
    first, second = Pupil(1), Pupil(2)
    ask(teacher, "43 -7", {first: 44, second: 36})
    teacher.start("practice", code=codes.write(SHEET))
    for pupil, number in ((first, 12), (second, 22)):
        pupil.look().answer(pupil.screen.problem_view, (number,))
    put_right(teacher, 1, 2, "swap", "everything")
    assert first.look().screen.top.title == "2 <b>x</b>"
    assert first.screen.work.attempts[0].answer == (12,)
    teacher.press("tab-activities", "end", "end-now")
    assert given(db, 1, 2) == [[36, 22], [44, 12]]


def test_practice_done_under_two_names_all_counts(teacher, db):
    own, guest = Pupil(5), nicknamed("Kenny")
    teacher.start("practice")
    for pupil in (own, guest):
        pupil.look().press("skip")
    put_right(teacher, 7, 5, "everything")
    guest.look().press("next", "skip")
    assert len(list(answers.entries(db, 5))) == 3


def test_a_child_keeps_their_hand_when_a_running_table_is_put_right(teacher, db):
    pupil, _ = Pupil(1), Pupil(2)
    teacher.start("arithmetic")
    hand = pupil.look().screen.hand.cards
    put_right(teacher, 1, 5, "activity-1")
    assert pupil.look().screen.hand.cards == hand
    assert [seat.name for table in tables.tables(db, 1) for seat in table.seats] == [
        "Ken",
        "<b>x</b>",
    ]


def test_a_hand_in_moves_and_its_childs_next_file_follows(teacher, db):
    teacher.press("tab-report")
    drop(teacher, child("Ken", {"17 +5": 22}, id=8), child("Mei", {"43 −7": 44}))
    teacher.press("whose-1-5", "close")
    put_right(teacher, 5, 6, "hand_in-7")
    assert drop(teacher, child("Mei", SMALLER_FROM_LARGER)) == ["6 Mei: 3 new of 4"]
    assert given(db, 5, 6) == [[22], [44, 37, 27, 12]]
