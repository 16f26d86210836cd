"""Ordinary sums on paper."""

import re

import pytest

from chalkdeck.practice import problem_list
from chalkdeck.practice.sheets import Sheet
from chalkdeck.practice.sum_pools import pool_of
from chalkdeck.practice.sum_skills import SumSkill
from chalkdeck.practice.worksheets.answer_key import entry
from chalkdeck.practice.worksheets.sum_key import sum_steps
from chalkdeck.practice.worksheets.sum_layout import SumLayout, squares
from chalkdeck.practice.worksheets.worksheet import worksheet
from chalkdeck.sums.layout import lay_out
from chalkdeck.sums.sum import Blank, Sum
from chalkdeck.text.catalogue import catalogue
from chalkdeck.text.languages import LANGUAGES
from tests.practice.test_sums import GRADES
from tests.practice.test_worksheet import ENGLISH, asked, own, words

SUMS = [each for skill in SumSkill for each in pool_of(skill)[:40]]
ODD = ["0 + 0", "100 − 100", "0 × 37", "9999 × 99", "3 ÷ 7", "☐ ÷ 7 = 7 R 1", "50 ÷ ☐ = 7 R 1"]
SUMS += map(Sum.parse, [*ODD, "50 ÷ 7 = 7 R ☐", "99 ÷ 10", "9999 ÷ 1"])


def is_true(equation):
    work, _, outcome = equation.partition(" = ")
    if "÷" in work:
        left, right = map(int, work.split(" ÷ "))
        return divmod(left, right) == (*map(int, outcome.split(" R ")), 0)[:2]
    terms = [int(each) for each in re.findall(r"\d+", work)]
    if "+" in work:
        return sum(terms) == int(outcome)
    return (terms[0] * terms[1] if "×" in work else terms[0] - terms[1]) == int(outcome)


def test_every_step_of_every_key_is_true():
    for each in SUMS:
        steps = sum_steps("en", each)
        assert steps
        assert all(map(is_true, steps)), each


def test_the_squares_have_room_for_the_whole_working():
    for each in (each for each in SUMS if each.blank is Blank.RESULT):
        layout, grid = lay_out(each.left, each.operator, each.right), squares(each)
        assert len(grid) - (each.operator != "÷") >= layout.rows.stop, each
        assert len(grid[0]) >= layout.columns, each


@pytest.mark.parametrize(
    ("text", "answer", "steps", "wrong"),
    [
        ("38 + 25 =", "63", ["8 + 5 = 13", "1 + 3 + 2 = 6"], ("53", "add.drops_carry")),
        ("62 − 37 =", "25", ["12 − 7 = 5", "5 − 3 = 2"], ("35", "subtract.smaller_from_larger")),
        (
            "23 × 4 =",
            "92",
            ["3 × 4 = 12", "20 × 4 = 80", "12 + 80 = 92"],
            ("82", "multiply.drops_carry"),
        ),
        ("50 ÷ 7 =", "7 R 1", ["7 × 7 = 49", "50 − 49 = 1"], ("7", "divide.drops_remainder")),
        (
            "618 ÷ 6 =",
            "103",
            ["6 ÷ 6 = 1", "1 ÷ 6 = 0 R 1", "18 ÷ 6 = 3"],
            ("13", "divide.skips_zero"),
        ),
        ("28 + __ = 31", "3", ["31 − 28 = 3"], ("59", "missing.wrong_way")),
    ],
)
def test_the_key(text, answer, steps, wrong):
    solved = entry(ENGLISH, *own(text))
    assert (solved.answer, solved.lines[0].steps) == (answer, steps)
    assert wrong in solved.lines[0].wrong


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("grade", GRADES)
def test_a_pupil_sees_each_sum_and_no_answer_in_black_and_white(grade, language):
    sheet = Sheet(GRADES[grade], 12, 1)
    for layout in SumLayout:
        document = worksheet(catalogue(language), sheet, key=False, layout=layout)
        for problem, shown in zip(sheet.problems, asked(document), strict=True):
            digits = re.findall(r"\d", "".join(shown))
            assert sorted(digits) == sorted(re.findall(r"\d", problem.sum.question()))
        assert ('class="squares"' in document) == (
            layout == "columns" or (layout == "suited" and grade > 1)
        )
        assert 'class="rules"' not in document
        assert set(re.findall(r'(?:fill|stroke)="(#\w+)"', document)) <= {"#000000", "#ffffff"}


def test_headings_keep_their_problems_in_every_version_and_a_story_keeps_its_sum_back():
    story = "<i>Ken</i> has 27 and gets 8. How many?"
    listed = problem_list.read(f"Part A\n1+1=\n2+2=\nPart B\n3+3=\n4+4=\n{story} (27 + 8)\nBye")
    *pages, key = worksheet(ENGLISH, listed, versions=2).split("<section")[1:]
    for page in pages:
        _, first, second, last = re.split("Part A|Part B|Bye", page)
        assert sorted(asked(f"{first}<h2")) == [["1", "1"], ["2", "2"]]
        assert sorted(asked(f"{second}<h2")) == [["27", "8"], ["3", "3"], ["4", "4"]]
        assert story in words(second)
        assert not asked(last)
    assert asked(pages[0]) != asked(pages[1])
    assert '"solution">35<' in key


@pytest.mark.parametrize(("hand", "needed"), [("+1 ×2 ×9", True), ("+1 +9 −2", False)])
def test_which_cards_fit_has_the_rule_for_times_when_it_needs_it(hand, needed):
    section = worksheet(ENGLISH, own(f"playable 47 {hand}"), key=False).partition("<h2")[2]
    assert (ENGLISH("sheet.rule.multiply") in section) == needed
