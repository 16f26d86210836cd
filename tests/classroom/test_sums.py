"""Ordinary sums in the live class, the report and its worksheets."""

import re

import pytest

from chalkdeck.classroom.store import activities, answers, asking
from chalkdeck.practice import codes
from chalkdeck.practice.marking import Attempt
from chalkdeck.practice.practised import skill_of
from chalkdeck.practice.problems import SumProblem
from chalkdeck.practice.sheets import Drill, Sheet
from chalkdeck.practice.sum_skills import SUM_GRADES, SumSkill
from chalkdeck.sums.diagnosis import wrong_solutions
from chalkdeck.sums.known_errors import ALL_CODES, CODES
from tests.classroom.test_report import exported, fields, groups
from tests.support.classroom import Pupil


def asked(db):
    return asking.asked_in(activities.latest(db, 1))


@pytest.mark.parametrize(
    ("typed", "switch", "solution"),
    [
        ("38 + 25", (), (63,)),
        ("１００－４６", (), (54,)),
        ("7x8", (), (56,)),
        ("23 × 4", (), (92,)),
        ("23 × 4", ("read-as-cards",), (12,)),
        ("23 ×4", (), (12,)),
        ("23 ×4", ("read-as-sums",), (92,)),
        ("23 ×4 =", (), (92,)),
        ("62 -37", (), (25,)),
        ("24 +8 ×3", (), (32, 6)),
        ("24+8×3", (), (32, 6)),
        ("50 ÷ 7", (), (7, 1)),
        ("28 + ? = 41", (), (13,)),
        ("Mia has 27 shells and finds 8 more. How many now? (27 + 8)", (), (35,)),
    ],
)
def test_a_question_is_read_as_it_was_meant(teacher, db, typed, switch, solution):
    teacher.press("tab-activities", "start-ask")
    teacher.type(question=typed)
    teacher.press(*switch)
    assert not re.search(rf"[=→] {solution[0]}\b", teacher.dialog)
    teacher.press("begin")
    assert asked(db).solution == solution


@pytest.mark.parametrize("typed", ["", "3 - 5 =", "1.5 + 2", "9 ÷ 0", "12+13=   14+15="])
def test_what_cannot_be_asked_is_named_and_stays_in_the_form(teacher, db, typed):
    teacher.press("tab-activities", "start-ask")
    teacher.type(question=typed)
    teacher.press("begin")
    assert teacher.told
    assert (activities.latest(db, 1), teacher.screen.dialog.visible) == (None, True)


@pytest.mark.parametrize("grade", SUM_GRADES)
def test_a_suggestion_and_live_practice_keep_to_the_grades_sums(teacher, db, grade):
    pupil = Pupil(1)
    teacher.start("ask", f"sums-{grade}", "suggest")
    assert skill_of(asked(db).sum) in SUM_GRADES[grade]
    teacher.press("end")
    teacher.start("practice")
    problem = pupil.look().screen.work.current.problem
    assert skill_of(problem.sum) in SUM_GRADES[grade]
    pupil.answer(pupil.screen.problem_view, problem.solution)
    teacher.press("tab-report")
    assert "● 1/1" in teacher.html


def test_a_sums_chart_has_causes_and_working_and_reaches_the_export(teacher):
    pupils = [Pupil(seat) for seat in (1, 2, 3)]
    teacher.start("ask", question="62 - 37")
    for pupil, number in zip(pupils, (35, 35, 25), strict=True):
        pupil.answer(pupil.look().screen, (number,))
    teacher.look().press("reveal")
    assert re.findall(r"<b>(.*?)</b><span>(\d)", teacher.html) == [("✓ 25", "1"), ("35", "2")]
    teacher.touch("bar-1")
    assert teacher.screen.problem_view.steps.slides[0].sentence.startswith("Perhaps")
    teacher.press("end", "tab-report")
    assert "Regrouping, 2 digits" in teacher.html
    assert exported(teacher, "Skills")[2][-3:-1] == (1, 1)
    assert [row[6] for row in exported(teacher, "Answers")] == ["35", "35", "25"]


def test_a_sheet_of_remainders_is_typed_in_and_again(teacher, db):
    sheet = Sheet(Drill(frozenset({SumSkill.REMAINDERS})), 2, seed=1)
    teacher.press("tab-report", "paper")
    teacher.type(sheet_code=codes.write(sheet), seat="1")
    teacher.type(answer_0="v", answer_1="20…30")
    teacher.press("save")
    teacher.type(seat="1")
    assert fields(teacher) == ["v", "20 R 30"]
    assert [each.attempt.right for each in answers.entries(db, 1)] == [True, False]


@pytest.mark.parametrize(
    "code", ["subtract.smaller_from_larger", *sorted({*ALL_CODES} - {*CODES})[::4]]
)
def test_an_error_in_sums_gets_its_group_and_a_worksheet_of_sums(teacher, db, code):
    drill = Drill(frozenset(SumSkill))
    for at, problem in enumerate(Sheet(drill, 8, seed=3, error=code).problems):
        attempt = Attempt(problem, wrong_solutions(problem.sum)[code][0])
        answers.log(db, 1, answers.AnswerSource.ASK, str(at), attempt)
    assert code in groups(db)
    teacher.press("tab-report")
    teacher.touch(f"mend-{code}")
    printed = re.search(r"\b[0-9A-Z]{3,4}(?:-[0-9A-Z]{1,4})+\b", teacher.exported["html"])
    sheet = codes.read(printed[0])
    assert (sheet.error, {type(each) for each in sheet.problems}) == (code, {SumProblem})
