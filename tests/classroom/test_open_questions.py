"""A lesson's questions with no choices, put to a class: in words, and with a number."""

import re

from chalkdeck import Lesson, Question
from chalkdeck.classroom.report.votes import votes
from chalkdeck.text.catalogue import catalogue
from tests.lessons.course import Learner, lesson_in, looks
from tests.support.classroom import Pupil
from tests.support.course import box, workbook, write


def begun():
    made = Lesson("Needs")
    made.screen("Words", Question("What does she want?", text=True))
    made.screen("Number", Question("How many?", right=63))
    board = Learner(made)
    board.press("together")
    return board


def panel(board):
    board.page._class.look()
    return board.page._tally._html


def touch(board, name):
    assert f'data-action="{name}"' in panel(board)
    board.tap(board.page._tally, "press", {"name": name})


def send(pupil, text):
    write(pupil.look(), text)
    pupil.press("send")


def test_only_the_answers_that_the_teacher_chooses_reach_the_board_and_with_no_name(teacher):
    first, second, board = Pupil(1), Pupil(4), begun()
    send(first, "<b>Home</b>")
    send(second, "Rude")
    assert "2 of 2" in panel(board)
    assert not re.search("Home|Rude|writing-answer", panel(board) + board.shown)
    touch(board, "read-answers")
    assert not re.search("王小明|Mei", panel(board))
    touch(board, "show-1")
    touch(board, "read-answers")
    assert re.findall("<blockquote.*?>(.*?)</", panel(board)) == ["&lt;b&gt;Home&lt;/b&gt;"]
    assert "Home" not in second.look().in_the_browser

    first.press("change-answer")
    send(first, "Ruder")
    assert "Rude" not in panel(board)
    teacher.press("tab-activities")
    assert re.search("4 Mei</small>Rude", teacher.html)
    teacher.touch("show-2")
    teacher.press("tab-board")
    for shown in (teacher.html, panel(board)):
        assert (re.findall(r"Rude\w*", shown), "Mei" in shown) == (["Rude"], False)

    touch(board, "read-answers")
    board.bar("next", "back")
    assert "Ruder" not in panel(board)


def test_unsent_words_outlast_a_reload_count_at_the_close_and_are_in_the_report(teacher):
    pupil, board = Pupil(1), begun()
    write(pupil.look(), "=SUM(A1)")
    pupil = Pupil(saved=pupil.saved, unfinished=pupil.unfinished)
    assert box(pupil)[1].value == "=SUM(A1)"
    board.press("reveal")
    assert "change-answer" not in pupil.look().buttons()
    board.press("hide")
    assert "change-answer" in pupil.look().buttons()
    teacher.press("tab-report", "written")
    assert re.search(r"(?s)What does she want.*1 王小明.*=SUM", teacher.html)
    teacher.press("back", "xlsx")
    cell = workbook(teacher)["Written answers"]["G2"]
    assert (cell.value, cell.data_type) == ("=SUM(A1)", "s")
    teacher.press("wrong-name", "under-1", "really-2")
    assert "What does she want?" in looks(teacher.screen.dialog)


def test_a_number_is_keyed_on_the_devices_and_charted(teacher, db):
    right, wrong, slow, board = Pupil(1), Pupil(2), Pupil(3), begun()
    board.bar("next")
    for pupil, intent, number in ((right, "submit", 63), (wrong, "submit", 0), (slow, "typing", 0)):
        pupil.look().tap(pupil.screen.children[-1], intent, str(number))
    assert "63" not in looks(wrong.screen.words) + panel(board)
    board.press("reveal")
    assert "The answer is 63" in looks(slow.look().screen)
    assert re.findall(r"<b>(.*?)</b><span>(\d)", panel(board)) == [("✓ 63", "1"), ("0", "2")]
    (vote,) = votes(db, 1)
    assert (vote.choices(catalogue("en")), vote.count(0)) == ({0: "0", 63: "63"}, 2)
    teacher.press("tab-report", "xlsx")
    assert [row[5].value for row in workbook(teacher)["Votes"]] == ["Answer", "63", "0", "0"]


def test_a_care_lesson_asks_for_writing_in_japanese_for_adults(teacher):
    student, board = Pupil(1, address="lang=ja"), Learner(lesson_in("10-care-case"))
    board.press("together")
    board.bar("next")
    assert box(student.look())[1].placeholder == "ここに回答を入力"
