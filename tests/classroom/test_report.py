import csv
import io
import re
from base64 import b64decode
from html import unescape

import openpyxl
import pytest

from chalkdeck.classroom import host
from chalkdeck.classroom.report.findings import report
from chalkdeck.classroom.store import answers, asking, outside_work, paper, seatwork
from chalkdeck.core.errors import Refused
from chalkdeck.practice import codes, progress
from chalkdeck.practice.marking import Attempt
from chalkdeck.practice.problems import Problem
from chalkdeck.practice.questions import Poll
from chalkdeck.practice.sheets import Sheet
from chalkdeck.practice.work import Child
from chalkdeck.text.languages import LANGUAGES
from tests.lesson.own.lessons import Author
from tests.support.classroom import Pupil, Teacher

SHEET = Sheet(count=6, seed=5)
SMALLER_FROM_LARGER = {"43 −7": 44, "31 −8": 37, "22 −9": 27, "14 −6": 12}


def child(name, calls, id=7):
    numbered = enumerate(calls.items(), 1)
    return Child(
        id,
        name,
        [
            Attempt(Problem.parse(f"result {s}"), (n,) if n else (), 0, at)
            for at, (s, n) in numbered
        ],
    )


def drop(teacher, *children):
    for each in children:
        data = each if isinstance(each, bytes) else progress.write([each]).encode()
        teacher.upload(teacher.screen.bar, "hand-ins", data)
    return list(teacher.screen.dialog.groups[-2].lines)


def groups(db):
    found = report(db, 1).groups.items()
    return {code: [(m.pupil.seat, m.habit) for m in members] for code, members in found}


def test_pupils_are_grouped_by_error_and_each_group_gets_its_worksheet_and_lesson(teacher, db):
    teacher.press("tab-report")
    twice = dict(list(SMALLER_FROM_LARGER.items())[:2])
    slips = {"43 −7": 37, "27 +8": 34, "31 −8": 24, "22 −9": None}
    drop(
        teacher,
        child("王小明", SMALLER_FROM_LARGER, 1),
        child("<b>x</b>", twice, 2),
        child("=1+1", slips, 3),
    )
    teacher.press("close")
    assert groups(db) == {"subtract.smaller_from_larger": [(1, True), (2, False)]}
    assert "43, −7 → 44" in teacher.html
    assert "○ 0/2" in teacher.html
    teacher.touch("mend-subtract.smaller_from_larger")
    assert "taking the smaller digit from the larger" in teacher.exported["html"].lower()
    author = Author(address=unescape(re.search(r'edit-lesson.ipynb\?(.*?)"', teacher.html)[1]))
    assert author.lesson.values["title"].endswith("taking the smaller digit from the larger")
    assert author.headings[:3] == ["Predict", "Regrouping: an example", "What went wrong?"]


@pytest.mark.parametrize(
    ("name", "seat"),
    [
        ("王 小明", 1),
        ("ｋｅｎ", 5),
        ("０５", None),
        ("5號", None),
        ("5號 Ken", 5),
        ("6 mei", 6),
        ("Mei 4", 4),
        ("No. 5 Ken", 5),
        ("Mei", None),
        ("5 Mei", None),
        ("9", None),
    ],
)
def test_a_hand_in_finds_its_pupil_or_asks(teacher, db, name, seat):
    found = outside_work.sender(db, 1, child(name, {}))
    assert (found and found.seat) == seat


def test_hand_ins_count_once_and_the_report_needs_no_classroom(teacher, db, monkeypatch):
    monkeypatch.delenv(host.VARIABLE)
    teacher, early = Teacher(), child("Mei", {"43 −7": 44})
    drop(teacher, early, b"\x89PNG", early)
    teacher.press("whose-2-6")
    assert drop(teacher, child("Mei", SMALLER_FROM_LARGER)) == [
        "“a.json” is not a progress file from Chalkdeck, or it is damaged.",
        "6 Mei: 1 new of 1",
        "6 Mei: 0 new of 1",
        "6 Mei: 3 new of 4",
    ]
    assert len(list(answers.entries(db, 6))) == 4


def test_nothing_is_kept_on_a_hub_or_on_binder(tmp_path, monkeypatch):
    monkeypatch.setenv("JUPYTERHUB_USER", "someone")
    assert "teacher&#39;s own computer" in Teacher().html
    assert list(tmp_path.glob("*.sqlite")) == []


@pytest.mark.parametrize(
    ("problem", "typed", "answer"),
    [
        ("result 43 −7", "４４ ", (44,)),
        ("result 43 −7", "Ｖ", (36,)),
        ("result 43 −7", "", ()),
        ("result 43 −7", "4 4", None),
        ("chain 24 +8 ×3 −5", "32、6, 1", (32, 6, 1)),
        ("playable 49 +1 +2 ÷7", "/7, +1", (2, 0)),
        ("playable 49 +1 +2 ÷7", "+3", None),
        ("target 38 +7 −4 −4 30", "-4 -4", (1, 2)),
        ("mistake 27 +8 −4 25 21", "1 35", (0, 35)),
        ("mistake 27 +8 −4 25 21", "35", None),
        ("sum 50 ÷ 7", "６…８", (6, 8)),
        ("sum 50 ÷ 7", "v", (7, 1)),
        ("sum 999 + 205", "1,194", (1194,)),
        ("sum 38 + 25", "6 r 3", None),
    ],
)
def test_paper_answers_are_read_as_they_were_written(problem, typed, answer):
    if answer is None:
        with pytest.raises(Refused, match="paper_"):
            paper.read_answer(Problem.parse(problem), typed)
    else:
        attempt = Attempt(Problem.parse(problem), answer)
        for written in (typed, *(paper.as_typed(attempt, each) for each in LANGUAGES)):
            assert paper.read_answer(attempt.problem, written) == answer


def fields(teacher):
    groups = [each for each in teacher.screen.dialog.groups if each.name.startswith("paper-")]
    return [group.controls[0].value for group in groups]


def test_typing_a_sheet_again_starts_from_what_was_typed_and_corrects_it(teacher, db):
    teacher.press("tab-report", "paper")
    teacher.type(sheet_code=codes.write(SHEET).lower(), seat="５")
    teacher.type(answer_0="12", answer_1="8 1", answer_3="/3")
    teacher.press("save")
    teacher.type(seat="5")
    assert fields(teacher) == ["12", "8, 1", "", "v", "", ""]
    teacher.type(answer_0="v")
    teacher.press("save")
    given = [entry.attempt.answer for entry in answers.entries(db, 5)]
    assert given == [(22,), (8, 1), (), (3,), (), ()]


def test_paper_answers_that_were_not_saved_wait_with_their_pupil(teacher, db):
    teacher.press("tab-report", "paper")
    teacher.type(sheet_code=codes.write(SHEET), seat="5")
    teacher.type(answer_0="12", seat="4")
    assert "5 Ken is not saved" in teacher.dialog
    assert fields(teacher)[0] == ""
    teacher.press("back-to-them")
    assert fields(teacher)[0] == "12"
    teacher.type(seat="6")
    teacher.press("take-over", "save")
    assert [len(list(answers.entries(db, pupil))) for pupil in (4, 5, 6)] == [0, 0, 6]


def test_a_hand_in_is_called_too_large_and_one_without_a_pupil_waits(teacher, db):
    teacher.press("tab-report")
    assert "too large" in drop(teacher, b" " * (progress.LARGEST + 1))[0]
    drop(teacher, child("4", SMALLER_FROM_LARGER))
    assert "Who is “4”?" in teacher.dialog
    teacher.press("close", "waiting", "whose-1-5", "close")
    assert groups(db) == {"subtract.smaller_from_larger": [(5, True)]}
    assert "waiting" not in teacher.buttons()


@pytest.mark.parametrize(("chosen", "right"), [((0, 3), 1), ((0, 1, 2, 3), 0), ((3,), 0)])
def test_which_cards_fit_is_one_try(teacher, db, chosen, right):
    attempt = Attempt(Problem.parse("playable 47 +2 +6 +9 −4"), chosen)
    answers.log(db, 1, answers.AnswerSource.ASK, "1", attempt)
    made = report(db, 1)
    (standing,) = next(iter(made.standings.values())).values()
    assert (standing.right, standing.tried, made.groups) == (right, 1, {})


def exported(teacher, sheet):
    teacher.press("xlsx")
    book = openpyxl.load_workbook(io.BytesIO(b64decode(teacher.exported["base64"])))
    return list(book[sheet].values)[1:]


def test_the_report_and_its_exports_have_the_answers_and_votes_up_to_now(teacher, db):
    pupil = Pupil(1)
    teacher.press("tab-report")
    asking.ask(db, 1, Poll("Past 30?", ("Yes", "No"), 0), "somewhere", "Carrying")
    pupil.look().press("choice-1")
    assert [row[1:] for row in exported(teacher, "Votes")] == [
        ("Carrying", "Past 30?", 1, "王小明", "B. No", "to look at again")
    ]
    assert "B. No · 1 pupil" in teacher.html
    seatwork.start(db, 1, SHEET)
    pupil.look().answer(pupil.screen.problem_view, (22,))
    assert "● 1/1" in teacher.html
    seatwork.end(db, 1)
    assert [row[6] for row in exported(teacher, "Answers")] == ["22"]


def test_exports_keep_chinese_and_keep_names_as_text(teacher):
    teacher.press("tab-report")
    drop(teacher, child("=1+1", SMALLER_FROM_LARGER))
    teacher.press("close", "csv")
    data = b64decode(teacher.exported["base64"])
    assert data.startswith(b"\xef\xbb\xbf")
    rows = list(csv.reader(io.StringIO(data.decode("utf-8-sig"))))
    assert [row[1] for row in rows[1:4]] == ["王小明", "<b>x</b>", "'=1+1"]
    teacher.press("xlsx")
    book = openpyxl.load_workbook(io.BytesIO(b64decode(teacher.exported["base64"])))
    assert "f" not in {cell.data_type for sheet in book for row in sheet for cell in row}
    assert [cell.value for cell in book["Answers"][2]][5:8] == [
        "43, −7 → ?",
        "44",
        "to look at again",
    ]
    assert book["Shared errors"]["C2"].value == "=1+1"
