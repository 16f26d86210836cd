"""From a child's tap on Hand in to the teacher's report."""

from chalkdeck.classroom.store import answers
from chalkdeck.practice.hand_in.contents import line_of
from chalkdeck.practice.work import Child
from tests.practice.test_hand_in_line import SUMS, worked
from tests.practice.test_homework import link_to
from tests.practice.test_page import Pupil

STORY = "Ken has 27 shells, writes to a@b.example and finds 8 more. How many has he now? (27 + 8)"


def paste(teacher, text):
    teacher.press("tab-report", "paste-hand-ins")
    teacher.type(chat=text)
    teacher.press("add-lines")
    return {group.name: list(group.lines) for group in teacher.screen.dialog.groups}


def test_a_line_and_the_same_works_file_count_once_in_either_order(teacher, db):
    pupil = Pupil(link_to(f"{STORY}\n{STORY.replace('8', '9')}\n24 x3"), "Ken")
    for _ in range(3):
        pupil.solve()
    assert "hand-in" not in pupil.buttons()
    pupil.press("mark", "hand-in", "save-progress")
    file = pupil.exported["text"].encode()
    shown = pupil.screen.dialog.groups[0]
    assert (shown.heading, shown.lines[-1]) == ("Ken: 3 answers", pupil.copied)
    assert shown.picture.startswith("data:image/svg+xml")

    assert paste(teacher, f"8:01 Dad: {pupil.copied}\n" * 2)["listed"] == ["5 Ken: 3 new of 3"]
    teacher.upload(teacher.screen.bar, "hand-ins", file)
    assert "5 Ken: 0 new of 3" in teacher.dialog
    assert [each.attempt.right for each in answers.entries(db, 5)] == [True] * 3

    teacher.press("close")
    teacher.make_class(["Ken"], "Another")
    teacher.press("tab-report")
    teacher.upload(teacher.screen.bar, "hand-ins", file)
    teacher.press("close")
    assert paste(teacher, pupil.copied)["listed"] == ["1 Ken: 0 new of 3"]


def test_a_name_is_matched_as_a_corrected_list_would_match_it(teacher):
    teacher.make_class(["Lee, Ann", "O’Neil"], "Another")
    lines = (line_of(worked(Child(7 + at, n), SUMS)) for at, n in enumerate(["ann lee", "O'Neil"]))
    listed = paste(teacher, "\n".join(lines))["listed"]
    assert listed == ["1 Lee, Ann: 12 new of 12", "2 O’Neil: 12 new of 12"]


def test_a_chat_names_the_damaged_and_asks_who_is_not_plain(teacher, db):
    ken, mei, lost = (
        line_of(worked(Child(at, name), SUMS)) for at, name in enumerate(["Ken", "Mei", "王小明"])
    )
    shown = paste(teacher, f"hello\n20:01 明媽 王小明 {lost[:-20]}\n{mei}\n{ken}")
    assert shown["faults"] == [
        f"Line 2, “20:01 明媽 王小明 {lost[:13]}…”: It was cut short or changed. Ask for it again."
    ]
    teacher.press("whose-1-6")
    assert "Nothing this time from: 1 王小明, 2 <b>x</b>, 3 =1+1, 4 Mei 5 Ken: 12" in teacher.dialog
    teacher.press("close")
    assert [len(list(answers.entries(db, seat))) for seat in (1, 5, 6)] == [0, 12, 12]
    assert "no hand-in here" in paste(teacher, "Good night")["faults"][0]

    saved_chat = f"[LINE] 三年二班的聊天記錄\r\n20:05\t明媽\t王小明 {lost}\r\n".encode("utf-16")
    teacher.upload(teacher.screen.bar, "hand-ins", saved_chat, "chat.txt")
    assert "1 王小明: 12 new of 12" in teacher.dialog
