"""A lesson on the board, with a class connected."""

import re

import pytest

from chalkdeck import Exercise, Lesson, Question
from chalkdeck.classroom import host
from chalkdeck.classroom.report.votes import votes
from chalkdeck.classroom.store import activities, classes, seatwork
from tests.lessons.course import Learner, looks
from tests.support.classroom import Pupil


def lesson():
    made = Lesson("Ours")
    made.screen("Predict", Question("Past 30?", ["Yes", "No"], right="Yes"))
    made.screen("Check", Exercise("27 +8", "27 +8"))
    made.worksheet(["carry"])
    return made


def begun(made=None, **kept):
    board = Learner(made or lesson(), **kept)
    board.press("together")
    return board


def panel(board):
    board.page._class.look()
    return board.page._tally._html


def chart(board):
    return [int(count) for count in re.findall(r"</b><span>(\d)", panel(board))]


def test_its_questions_go_to_the_class_by_themselves(teacher):
    pupils, board = [Pupil(1), Pupil(2)], begun()
    assert pupils[0].words == "Past 30?"
    pupils[0].press("choice-1")
    board.press("reveal")
    assert (chart(board), "✓ A. Yes" in panel(board)) == ([0, 1], True)
    board.bar("next")
    pupils[1].look().tap(pupils[1].screen.keypad, "submit", "25")
    board.press("reveal")
    board.tap(board.page._tally, "press", {"name": "bar-1"})
    assert "dropping the carry" in panel(board)
    assert "Perhaps the new ten" in board.shown
    assert board.find(Exercise)[0].attempts[0].answer == ()
    board.press("next")
    assert "0 of 2" in panel(board)
    board.bar("back")
    assert pupils[0].words == "Look at the board."
    assert "not-me" not in pupils[0].buttons()
    board.bar("back")
    assert "三年二班 · 2 joined" in board.shown
    board.go_to(3)
    board.press("send-to-class")
    assert pupils[0].look().screen.work.length == 12


def test_a_sheet_of_the_teachers_own_problems_is_sent_and_marked(teacher, db):
    pupil, made = Pupil(1), Lesson("Ours")
    made.worksheet(problems=["Part A", "8 + 7 =", "Ann has 3 and gets 4. How many now? (3 + 4)"])
    begun(made).press("send-to-class")
    for number in ("15", "8"):
        pupil.look().tap(pupil.screen.problem_view.keypad, "submit", number)
    pupil.press("mark")
    (done,) = seatwork.by_pupil(db, activities.latest(db, 1).id).values()
    assert [(each.problem.kind, each.right) for each in done.tried] == [
        ("sum", True),
        ("story", False),
    ]


def test_a_chart_outlasts_its_screen_and_a_reload_and_is_one_vote_in_the_report(teacher, db):
    early, late, board = Pupil(1), Pupil(2), begun()
    early.look().press("choice-1")
    board.bar("next", "back")
    assert "1 of 2" in panel(board)
    assert "Your answer is in." in looks(early.look().screen)
    board = board.reloaded(lesson())
    late.look().press("choice-0")
    board.press("reveal")
    assert activities.latest(db, 1).state == "revealed"
    board.bar("next", "back")
    assert chart(board) == chart(board.reloaded(lesson())) == [1, 1]
    (vote,) = votes(db, 1)
    assert (vote.lesson, vote.count(0), vote.count(1)) == ("Ours", 1, 1)


def test_a_chart_stays_while_the_screens_next_question_is_asked(teacher):
    pupil, made = Pupil(1), Lesson("Two")
    made.screen("Both", *(Question(words, ["Yes", "No"], right="No") for words in "AB"))
    board = begun(made)
    pupil.look().press("choice-1")
    board.tap(board.screens[0].parts[0]._bar, "press", {"name": "reveal"})
    assert (chart(board), "0 of 1" in panel(board), pupil.words) == ([0, 1], True, "B")


def test_each_class_is_offered_its_own_run_and_is_asked_afresh(teacher, db):
    pupil, first = Pupil(1), begun()
    pupil.look().press("choice-1")
    first.press("reveal")
    assert "resume" in Learner(lesson(), saved=first.saved).buttons()
    classes.open_class(db, classes.add_class(db, "Next class", [(1, "Ann")]))
    pupil, second = Pupil(1), Learner(lesson(), saved=first.saved)
    assert "resume" not in second.buttons()
    assert "三年二班 · Just now" in second.shown
    second.bar("advance")
    assert (pupil.words, "0 of 1" in panel(second)) == ("Past 30?", True)


def test_a_tab_that_was_left_at_an_answer_does_not_show_it_to_the_next_class(teacher, db):
    first = begun()
    first.press("reveal")
    classes.revise(db, 1, "Renamed")
    assert first.reloaded(lesson()).at == 1
    classes.open_class(db, classes.add_class(db, "Next class", [(1, "Ann")]))
    second = first.reloaded(lesson())
    assert (second.at, second.saved) == (0, first.saved)


@pytest.mark.parametrize(("kind", "why"), [("practice", "doing practice"), ("care", "at tables")])
def test_it_interrupts_nothing_says_so_and_asks_once_the_class_is_free(teacher, db, kind, why):
    pupil = Pupil(1)
    teacher.start(kind)
    board = begun()
    assert activities.latest(db, 1).kind == kind
    assert re.search(f"Not sent to the devices: .*{why}", panel(board))
    seatwork.end(db, 1)
    assert ("0 of 1" in panel(board), pupil.words) == (True, "Past 30?")


def test_sending_the_worksheet_asks_before_it_ends_tables(teacher, db):
    Pupil(1)
    teacher.start("care")
    board = begun()
    board.go_to(3)
    board.press("send-to-class")
    assert "The games at 1 table stop" in looks(board.page._modal)
    for name, state in (("pause", "paused"), ("resume", "running")):
        board.press(name)
        assert activities.latest(db, 1).state == state
    board.press("close")
    assert activities.latest(db, 1).kind == "care"
    board.press("send-to-class", "end-and-send")
    assert activities.latest(db, 1).kind == "practice"


def test_the_menu_shows_how_to_join_at_any_of_the_computers_addresses(teacher, tmp_path):
    host.Host(["http://127.0.0.1:8824/", "http://127.0.0.2:8824/"]).publish(tmp_path / "host.json")
    board, seen = begun(), []
    board.bar("menu")
    for buttons in ((), ("enlarge", "address-1")):
        board.press(*buttons)
        seen += [group for group in board.page._modal.groups if group.picture]
    assert [group.lines[-1] for group in seen] == ["127.0.0.1:8824", "127.0.0.2:8824"]
    assert seen[0].picture != seen[1].picture
