"""A page of problems becomes a whole lesson, and any own lesson becomes a notebook."""

import ast
import json
import re

import nbformat
import pytest
from markdown_it import MarkdownIt

from chalkdeck import Working, diagnose
from chalkdeck.lesson.own import kinds, lesson_file
from chalkdeck.lesson.own.from_problems import lesson_from
from chalkdeck.lesson.own.notebook import notebook
from chalkdeck.practice import problem_list
from chalkdeck.practice.practised import SKILLS
from chalkdeck.practice.problems import Kind
from chalkdeck.practice.sheets import Drill, Sheet
from chalkdeck.sums.known_errors import ALL_CODES
from chalkdeck.text.catalogue import catalogue
from chalkdeck.text.reading_aid import WITH_READINGS, ReadingAid, word_list
from tests.lesson.own.lessons import SAMPLE, entry, teach
from tests.lessons.course import Learner
from tests.text.test_readings import unread

SAY = catalogue("en")
PAGE = (
    "Page 12\n1. 38 + 25 =  2. 47 + 36 =\n3. 62 − 37 =\nMia has 27 and gets 8. How many? (27 + 8)"
)


def made(text, **options):
    return lesson_from(SAY, problem_list.read(text), **options)


def parts(lesson, kind):
    return [each.values for each in lesson.walk() if each.kind == kind]


def test_the_lesson_has_every_stage_and_fills_one_period():
    lesson = made(PAGE)
    assert [each.values.get("heading", each.kind) for each in lesson.inside] == [
        "Predict",
        "Carrying, 2 digits: an example",
        "What went wrong?",
        "Regrouping, 2 digits: an example",
        "What went wrong?",
        "Your turn",
        "Exit check",
        "worksheet",
    ]
    assert [each["sum"] for each in parts(lesson, "working")] == ["38 + 25 =", "62 − 37 ="]
    predict = parts(lesson, "question")[0]
    assert [predict[name] for name in ("choice_a", predict["right"])] == ["53", "63"]
    own = problem_list.read(PAGE).problems
    exercise, check, sheet = (
        problem_list.read(each["problems"]).problems
        for each in (*parts(lesson, "exercise"), *parts(lesson, "worksheet"))
    )
    assert exercise == sheet == own
    assert len(check) == 2
    assert not {*check} & {*own}
    outline = teach(lesson_file.write(lesson)).page._outline
    assert (outline.title, outline.grade) == ("Page 12", 2)
    assert 35 <= outline.minutes == sum(each.minutes for each in outline.screens) <= 40


@pytest.mark.parametrize(
    ("problem", "error"),
    [
        ("486 + 257", "add.drops_carry"),
        ("62 − 37", "subtract.smaller_from_larger"),
        ("100 − 46", "subtract.zero_minus"),
        ("7 × 8 =", "multiply.neighbour"),
        ("47 × 26", "multiply.no_shift"),
        ("50 ÷ 7 =", "divide.drops_remainder"),
        ("618 ÷ 6", "divide.skips_zero"),
        ("28 + ☐ = 31", "missing.wrong_way"),
    ],
)
def test_what_went_wrong_is_the_kinds_likeliest_error(problem, error):
    _, asked = parts(made(problem), "question")
    assert diagnose(asked["reveals"], asked["wrong"])[0].code == error
    assert asked[asked["right"]].casefold() == SAY(f"error.{error}").casefold()


def test_every_skill_and_every_error_gives_a_lesson_with_no_mistake():
    cards = Drill(kinds=frozenset({Kind.RESULT}))
    sheets = [Sheet(Drill(frozenset({skill})), 3) for skill in SKILLS.values()]
    for sheet in (*sheets, *(Sheet(cards, 3, error=code) for code in ALL_CODES)):
        lesson = made(problem_list.write(sheet.problems), error=sheet.error)
        assert [each for each in lesson.walk() if kinds.read(each).mistakes] == []
        wrong = [each for each in lesson.inside if each.values.get("heading") == "What went wrong?"]
        assert wrong, sheet
        if sheet.error:
            assert {each.values["expect"] for each in wrong} == {SAY(f"error.{sheet.error}")}


@pytest.mark.parametrize("language", WITH_READINGS)
def test_all_that_a_child_reads_of_it_has_readings(language):
    read = re.compile(r"made\.(?!.*_(notes|ask)|prepare|paper)|skill\.")
    said = (text for key, text in catalogue(language).sentences.items() if read.match(key))
    marked = map(ReadingAid(word_list(language)).mark, said)
    assert [text for text in marked if unread(text)] == []


def test_a_problem_that_was_left_out_does_not_come_back_as_another():
    (sheet,) = parts(made("1.3A\n1+□=8 2.9÷2=\n  38\n+ 25\n---\n3. 4+4="), "worksheet")
    assert list(map(str, problem_list.read(sheet["problems"]).problems)) == [
        "sum 1 + ☐ = 8",
        "sum 38 + 25",
        "sum 4 + 4",
    ]


def test_a_story_with_no_sum_is_asked_without_a_key():
    lesson = made("Tom has 5 pens and loses 2. How many are left?")
    assert [each.kind for each in lesson.walk()] == ["lesson", "screen", "question", "worksheet"]
    assert not kinds.read(lesson).has_mistakes


def run(text):
    nbformat.validate(nbformat.reads(text, 4))
    cells, names = json.loads(text)["cells"], {}
    for cell in (cell for cell in cells if cell["cell_type"] == "code"):
        exec("".join(cell["source"]), names)
    return names["lesson"]


def test_the_notebook_gives_the_same_lesson_as_the_page():
    written, taught = run(notebook(SAY, lesson_file.read(SAMPLE))), teach(SAMPLE).page
    assert written._outline == taught._outline
    screens = [[(s.fingerprint, s.words) for s in each._screens] for each in (written, taught)]
    assert screens[0] == screens[1]
    learner = Learner(written)
    learner.go_to(2)
    assert learner.find(Working)


@pytest.mark.parametrize(
    "words",
    ['"); print(1) #', "'''\\", "a\n%reset\n!ls", "<img src=x> [a](b) $x$ *c*", "a\u2028b\x00{c}"],
)
def test_a_teachers_words_stay_words_in_the_notebook(words):
    screen = entry("screen", entry("words", words=words), heading=words, notes=words)
    text = notebook(SAY, entry("lesson", screen, title=words))
    assert run(text)._outline.screens[0].notes == words
    for cell in json.loads(text)["cells"]:
        source = "".join(cell["source"])
        if cell["cell_type"] == "code":
            calls = (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call))
            assert {ast.unparse(each.func) for each in calls} <= {"Lesson", "lesson.screen"}
        else:
            inline = (each for block in MarkdownIt().parse(source) for each in block.children or ())
            assert {each.type for each in inline} == {"text"}


@pytest.mark.parametrize(
    ("problems", "title"),
    [
        ("38 + 25 =\n7 × 8 =", "Carrying, 2 digits · Tables to 9 × 9"),
        ("38 + 25 =\n7 × 8 =\n62 − 37 =", "Mixed practice"),
    ],
)
def test_a_page_with_no_heading_is_named_after_its_sums(problems, title):
    assert lesson_from(SAY, problem_list.read(problems)).values["title"] == title
