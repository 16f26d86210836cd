import html
import re
from collections import Counter

import pytest

from chalkdeck.arithmetic.cut_outs import cut_outs
from chalkdeck.arithmetic.rules.deck import deck
from chalkdeck.core.number_cards import CARDS, Card
from chalkdeck.practice import codes, problem_list
from chalkdeck.practice.problems import Kind, Problem
from chalkdeck.practice.sheets import Drill, Sheet
from chalkdeck.practice.skills import GRADE_2, CardSum, Skill, sums_for
from chalkdeck.practice.worksheets.answer_key import entry, short_steps
from chalkdeck.practice.worksheets.worked_example import example_for, work_through
from chalkdeck.practice.worksheets.worksheet import worksheet
from chalkdeck.sums.known_errors import CODES
from chalkdeck.text.catalogue import catalogue
from chalkdeck.text.languages import LANGUAGES
from tests.support.equations import EQUATION, is_true

ENGLISH = catalogue("en")


def words(document):
    """The text, with a bar wherever one element ends."""
    body = re.sub(r"<style>.*?</style>", "", document, flags=re.S)
    return html.unescape(re.sub(r"<[^>]*>", "|", body))


def asked(document):
    """The numbers and cards of each problem on the pupils' pages."""
    boxes = re.findall(
        r'class="problem .*?</span>(.*?)(?=class="problem |<h2|</section)', document, re.S
    )
    return [re.findall(r"[+−×÷]?\d+", words(f"{box}>")) for box in boxes]


def own(text):
    return problem_list.read(text).problems


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_pupil_sees_the_question_and_no_other_number(language):
    sheet = Sheet(count=24, seed=1)
    printed = asked(worksheet(catalogue(language), sheet))
    assert {problem.kind for problem in sheet.problems} == set(Kind)
    for problem, shown in zip(sheet.problems, printed, strict=True):
        carried_on = problem.shown[:-1] if problem.kind is Kind.MISTAKE else ()
        given = (problem.number, *problem.cards, *problem.shown, *carried_on)
        assert Counter(shown) == Counter(map(str, given))


def test_without_a_key_the_file_holds_none():
    assert 'class="solution"' in worksheet(ENGLISH, Sheet())
    assert 'class="solution"' not in worksheet(ENGLISH, Sheet(), key=False)


def test_the_example_is_never_a_sum_that_is_asked():
    problems = own("27 +8\n43 -7\n26 +8")
    assert example_for(problems, problems[0]).working()[0] not in [p.working()[0] for p in problems]
    every = [Problem.playing(each.number, [each.card]) for each in sums_for(Skill.SHARE)]
    assert example_for(every[1:]) == every[0]
    assert example_for(every) is None
    assert 'class="example"' not in worksheet(ENGLISH, every)


def test_a_subtraction_example_ends_on_its_finished_columns():
    *_, last = work_through(ENGLISH, *own("43 -7")).panels
    digits = {shape.key: shape.text for shape in last.figure.shapes if "answer" in shape.key}
    assert digits == {"answer-2-1": "3", "answer-2-0": "6"}


@pytest.mark.slow
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_example_is_true_where_its_sentences_meet(language):
    for number, card in (each for skill in Skill for each in sums_for(skill)[::3]):
        example = work_through(catalogue(language), Problem.playing(number, [card]))
        said = "|".join([*(panel.sentence for panel in example.panels), example.verdict])
        assert all(map(is_true, EQUATION.findall(said))), said


def test_every_step_of_every_key_is_true():
    for each in (CardSum(number, card) for number in range(51) for card in CARDS):
        equations = EQUATION.findall("|".join(short_steps(ENGLISH, each)))
        assert all(map(is_true, equations)), each
        assert equations or each.result is None


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_error_has_a_true_black_and_white_sheet_whose_key_names_it(language):
    say = catalogue(language)
    for error in CODES:
        document = worksheet(say, Sheet(Drill(kinds=frozenset({Kind.RESULT})), 4, error=error))
        equations = EQUATION.findall(words(document))
        assert equations
        assert "<" not in words(document)
        assert all(map(is_true, equations))
        assert say(f"error.{error}") in words(document.partition("<tbody>")[2])
        assert set(re.findall(r'(?:fill|stroke)="(#\w+)"', document)) <= {"#000000", "#ffffff"}


@pytest.mark.parametrize(
    ("text", "answer", "steps", "wrong"),
    [
        ("result 27 +8", "35", ["7 + 8 = 15", "20 + 15 = 35"], ("25", "add.drops_carry")),
        ("result 24 ×3", "12", ["ones digit 4", "4 × 3 = 12"], ("72", "rule.whole_number")),
        ("result 42 ÷3", "14", ["30 ÷ 3 = 10", "12 ÷ 3 = 4"], ("10", "divide.digit_by_digit")),
        ("chain 24 ÷6 +1", "4, 5", ["6 × 4 = 24"], ("18", "divide.subtracts")),
        ("playable 49 +2 −1", "−1", ["49 + 2 = 51", "past 50"], ("circles +2", "rule.past_limit")),
        ("missing 7 +2 +3 9", "+2", ["7 + 2 = 9"], ("circles +3", "add.counts_start")),
        ("target 7 ×2 +1 16", "+1, ×2", ["7 + 1 = 8"], ("7", "add.counts_start")),
        ("mistake 13 −7 +1 14 15", "6, not 14", ["13 − 7 = 6"], ("10", "subtract.writes_zero")),
    ],
)
def test_the_key(text, answer, steps, wrong):
    solved = entry(ENGLISH, Problem.parse(text))
    assert (solved.answer, solved.lines[0].steps) == (answer, steps)
    assert wrong in solved.lines[0].wrong
    assert ("other way" in solved.note) == text.startswith("target")


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_sign_of_division_appears_only_with_its_skills(language):
    say = catalogue(language)
    assert "÷" not in worksheet(say, Sheet(Drill(GRADE_2), 16), versions=3)
    assert "÷" not in worksheet(say, own("24 x3\n43-7"))
    assert say("sheet.rule.divide") in words(worksheet(say, own("24/6")))


def test_each_version_shows_the_code_of_its_own_problems():
    pages = worksheet(ENGLISH, Sheet(seed=5), versions=3, key=False).split("<section")[1:]
    shown = [re.search(r'class="code".*?<b>(.*?)</b>', page)[1] for page in pages]
    assert len(set(shown)) == 3
    for page, code in zip(pages, shown, strict=True):
        assert asked(page) == asked(worksheet(ENGLISH, codes.read(code)))


def test_neighbours_never_have_the_same_own_problem_at_the_same_place():
    problems = own("24x3\n43-7\n27+8\n24/6\n9+9")
    pages = worksheet(ENGLISH, problems, versions=4, key=False).split("<section")[1:]
    orders = list(map(asked, pages))
    assert [number for number, _ in orders[0]] == ["24", "43", "27", "24", "9"]
    assert all(sorted(order) == sorted(orders[0]) for order in orders)
    assert all(len(set(map(tuple, place))) == 4 for place in zip(*orders, strict=True))


def test_a_title_stays_text_and_nothing_is_fetched():
    title = "<b>Tom & Ann's</b> {{ 1 }} {day}"
    document = worksheet(ENGLISH, Sheet(count=1), title=title)
    assert words(document).count(title) == 3
    assert not re.search(r"<script|<link|src=|href=|url\(", document)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_cut_outs_are_the_whole_game(language):
    say = catalogue(language)
    document = re.sub("</?u>", "", cut_outs(say))
    faces = re.findall(r'"number-card">\s*<small>(.*?)<', document)
    assert tuple(map(Card.parse, faces)) == deck()
    functions = [words(each) for each in document.split('"function-card"')[1:]]
    assert len(functions) == 18
    halves = [say(f"effect.{name}.does") for name in ("peek", "up", "down")]
    assert sum(all(half in card for half in halves) for card in functions) == 1
