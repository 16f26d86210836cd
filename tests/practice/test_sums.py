"""Ordinary sums as problems: their skills, marking, help, sheets and codes."""

import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from chalkdeck.core.errors import Refused
from chalkdeck.practice import codes
from chalkdeck.practice.learner import Learner
from chalkdeck.practice.marking import Attempt
from chalkdeck.practice.page import help
from chalkdeck.practice.practised import errors_in
from chalkdeck.practice.problems import Problem
from chalkdeck.practice.sheets import Drill, Sheet
from chalkdeck.practice.skills import Skill
from chalkdeck.practice.sum_skills import SUM_GRADES, SumSkill, needs_columns, skill_for
from chalkdeck.sums.known_errors import ALL_CODES
from chalkdeck.sums.sum import Sum
from chalkdeck.text.catalogue import catalogue
from chalkdeck.text.languages import LANGUAGES

GRADES = {grade: Drill(frozenset(skills)) for grade, skills in SUM_GRADES.items()}
SUM_CODES = [code for code in ALL_CODES if not code.startswith("rule.")]
drills = st.builds(Drill, st.frozensets(st.sampled_from(SumSkill), min_size=1, max_size=4))


@pytest.mark.parametrize(
    ("text", "skill", "in_columns"),
    [
        ("3 + 7", "add_to_10", False),
        ("13 − 8", "subtract_to_20", False),
        ("30 + 40", "add_to_100", False),
        ("38 + 5", "carry_to_100", False),
        ("38 + 25", "carry_to_100", True),
        ("100 − 46", "regroup_to_100", True),
        ("7 × 8", "tables", False),
        ("28 + ☐ = 31", "missing_to_100", False),
        ("486 + 257", "add_large", True),
        ("3004 − 1258", "across_zeros", True),
        ("3094 − 1051", "subtract_large", True),
        ("4 × 23", "times_1_digit", True),
        ("50 ÷ 7", "remainders", False),
        ("☐ ÷ 6 = 7", "missing_factor", False),
        ("47 × 26", "times_2_digits", True),
        ("618 ÷ 6", "quotient_zeros", True),
        ("952 ÷ 28", "divide_2_digits", True),
        ("☐ × 4 = 92", "missing_large", False),
    ],
)
def test_a_sums_skill_and_whether_it_needs_columns(text, skill, in_columns):
    assert (skill_for(Sum.parse(text)), needs_columns(Sum.parse(text))) == (skill, in_columns)


@pytest.mark.parametrize(
    ("problem", "answer", "verdict", "cause"),
    [
        ("sum 38 + 25", (63,), "right", None),
        ("sum 38 + 25", (513,), "wrong", "add.whole_sum"),
        ("sum 38 + 25", (), "open", None),
        ("sum 50 ÷ 7", (7, 1), "right", None),
        ("sum 50 ÷ 7", (7,), "wrong", "divide.drops_remainder"),
        ("sum 50 ÷ 7", (7, 0), "wrong", "divide.drops_remainder"),
        ("sum 50 ÷ 7", (6, 8), "wrong", "divide.large_remainder"),
        ("sum 42 ÷ 7", (6, 0), "right", None),
        ("sum 28 + ☐ = 31", (59,), "wrong", "missing.wrong_way"),
        ("story 23 × 4: A | B: how many?", (92,), "right", None),
        ("story: How many?", (5,), "open", None),
    ],
)
def test_marking(problem, answer, verdict, cause):
    attempt = Attempt(Problem.parse(problem), answer)
    assert str(attempt.problem) == problem
    assert (attempt.right, attempt.wrong) == (verdict == "right", verdict == "wrong")
    assert next((c.code for each in attempt.evidence for c in each.causes()), None) == cause


def test_only_a_division_takes_a_remainder():
    with pytest.raises(Refused):
        Attempt(Problem.parse("sum 38 + 25"), (63, 1))


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_skill_has_a_name_a_first_hint_with_no_number_and_a_review(language):
    say = catalogue(language)
    for skill in SumSkill:
        (problem,) = Sheet(Drill(frozenset({skill})), 1).problems
        first, *working = help.hints(say, Attempt(problem))
        assert say(f"skill.{skill}")
        assert not any(map(str.isdigit, first.sentence))
        wrong = next(iter(errors_in(problem.sum).values()))[0]
        cause, *worked = help.review(say, Attempt(problem, wrong))
        assert cause.figure
        assert worked == working


def test_an_error_seen_with_cards_and_with_sums_is_one_habit():
    seen = {"result 43 −7": 44, "result 31 −8": 37, "sum 62 − 39": 37, "sum 541 − 278": 337}
    attempts = [Attempt(Problem.parse(text), (answer,)) for text, answer in seen.items()]
    assert Learner(attempts[:2]).habits == Learner(attempts[2:]).habits == []
    (habit,) = Learner(attempts).habits
    assert (habit.code, len(habit.sightings)) == ("subtract.smaller_from_larger", 4)


@settings(max_examples=30)
@given(drills, st.integers(0, 10**6))
def test_a_sheet_shares_out_its_skills_repeats_nothing_and_has_a_code(drill, seed):
    sheet = Sheet(drill, 12, seed)
    skills = [skill_for(problem.sum) for problem in sheet.problems]
    assert {skills.count(each) for each in drill.skills} == {12 // len(drill.skills)}
    assert len(set(sheet.problems)) == 12
    assert (codes.read(codes.write(sheet)), codes.read(codes.write(drill))) == (sheet, drill)


@pytest.mark.parametrize("error", SUM_CODES)
def test_a_sheet_for_an_error_asks_sums_that_would_show_it(error):
    sheet = Sheet(GRADES[2], 6, 3, error)
    assert all(error in errors_in(each.sum) for each in (*sheet.problems, sheet.example))
    assert codes.read(codes.write(sheet)) == sheet


def test_an_error_is_mended_in_the_grade_chosen_or_else_the_first_that_shows_it():
    assert Sheet(GRADES[3], error="add.drops_carry").drill.skills == {"add_large"}
    assert Sheet(GRADES[4], error="add.drops_carry").drill.skills <= GRADES[1].skills
    assert Sheet(error="multiply.no_shift").drill.skills == {"times_2_digits"}
    assert not Sheet(GRADES[2], error="rule.keeps_tens").drill.of_sums


def test_cards_and_sums_do_not_mix():
    with pytest.raises(Refused, match="mixed_skills"):
        Drill(frozenset({Skill.ADD, SumSkill.TABLES}))


def test_a_grades_code_is_short_and_stored_codes_keep_their_sums():
    assert max(len(codes.write(Sheet(each, 40, 999))) for each in GRADES.values()) <= 11
    sample = Path(__file__).parents[1] / "samples/sum-codes-1.json"
    for code, dealt in json.loads(sample.read_text("utf-8")).items():
        task = codes.read(code)
        assert list(map(str, task.problems if code[0] == "X" else sorted(task.skills))) == dealt
