import csv
import io
from base64 import b64decode

import openpyxl
import pytest

from chalkdeck.classroom import host
from chalkdeck.classroom.report.findings import report
from chalkdeck.classroom.store import answers, outside_work
from chalkdeck.core.errors import Refused
from chalkdeck.practice import codes, progress
from chalkdeck.practice.marking import Attempt
from chalkdeck.practice.problems import Problem
from chalkdeck.practice.sheets import Sheet
from chalkdeck.practice.work import Child
from tests.support.classroom import Teacher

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


def test_pupils_are_grouped_by_error_and_each_group_gets_its_worksheet(teacher, db):
    teacher.press("tab-report")
    twice = dict(list(SMALLER_FROM_LARGER.items())[:2])
    slips = {"43 −7": 37, "27 +8": 34, "31 −8": 24, "22 −9": None}
    drop(teacher, child("1", SMALLER_FROM_LARGER, 1), child("2", twice, 2), child("3", slips, 3))
    teacher.press("close")
    assert groups(db) == {"subtract.smaller_from_larger": [(1, True), (2, False)]}
    assert "43, −7 → 44" in teacher.html
    assert "○ 0/2" in teacher.html
    teacher.touch("mend-subtract.smaller_from_larger")
    assert "taking the smaller digit from the larger" in teacher.exported["html"].lower()


@pytest.mark.parametrize(
    ("name", "seat"),
    [
        ("王 小明", 1),
        ("ｋｅｎ", 5),
        ("０５", 5),
        ("5號", 5),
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
    ],
)
def test_paper_answers_are_read_as_they_were_written(problem, typed, answer):
    if answer is None:
        with pytest.raises(Refused, match="paper_"):
            outside_work.read_answer(Problem.parse(problem), typed)
    else:
        assert outside_work.read_answer(Problem.parse(problem), typed) == answer


def test_typing_a_sheet_again_corrects_it(teacher, db):
    teacher.press("tab-report", "paper")
    for first in ("12", "v"):
        teacher.type(sheet_code=codes.write(SHEET).lower(), seat="５")
        teacher.type(answer_0=first, answer_3="/3")
        teacher.press("save")
    marks = [entry.attempt.right for entry in answers.entries(db, 5)]
    assert marks == [True, False, False, True, False, False]


def test_exports_keep_chinese_and_keep_names_as_text(teacher):
    teacher.press("tab-report")
    drop(teacher, child("3", SMALLER_FROM_LARGER))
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
