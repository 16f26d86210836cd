"""Every notebook runs, and each lesson of the course is a whole lesson."""

import ast
import re
from functools import cache
from html import unescape
from random import Random

import pytest
from ipywidgets import Widget

import chalkdeck
from chalkdeck import (
    Blocks,
    CareRound,
    Columns,
    Exercise,
    GameTable,
    Hand,
    Keypad,
    Play,
    Question,
    SeatPicker,
    Steps,
)
from chalkdeck.kit.base.screen import widgets_in
from chalkdeck.kit.page.page import Page
from chalkdeck.pages.lesson_info import lesson_info
from chalkdeck.pages.lessons import LESSONS
from chalkdeck.text.catalogue import catalogue
from chalkdeck.text.languages import LANGUAGES
from tests.lessons.course import COURSE, Learner, cells, code, lesson_in, looks, on_show, run
from tests.support.equations import EQUATION, is_true

NOTEBOOKS = sorted(file.stem for file in LESSONS.glob("*.ipynb"))
each_lesson = pytest.mark.parametrize("name", COURSE)
untouched = cache(lesson_in)


def nodes(name, kind):
    return [node for cell in code(name) for node in ast.walk(cell) if isinstance(node, kind)]


def texts(name):
    return [call for call in nodes(name, ast.Call) if getattr(call.func, "id", "") == "Text"]


def test_the_course_has_thirteen_lessons():
    assert [int(name[:2]) for name in COURSE] == list(range(1, 14))


@pytest.mark.parametrize("name", NOTEBOOKS)
def test_a_notebook_is_kept_without_outputs(name):
    assert not any(cell.get("outputs") or cell.get("execution_count") for cell in cells(name))


# That one plays many games, and test_write_a_bot.py sees what it ends with.
@pytest.mark.parametrize("name", [name for name in NOTEBOOKS if name != "write-a-bot"])
def test_a_notebook_ends_by_showing_a_widget(name):
    assert isinstance(untouched(name) if name in COURSE else run(name)[-1], Widget)


def test_the_gallery_shows_every_widget():
    public = (getattr(chalkdeck, name) for name in chalkdeck.__all__)
    widgets = {kind for kind in public if isinstance(kind, type) and issubclass(kind, Widget)}
    shown = {kind for cell in run("gallery") for w in widgets_in(cell) for kind in type(w).mro()}
    assert {kind for kind in widgets - shown if not issubclass(kind, Page)} == set()


@each_lesson
def test_all_its_words_are_in_three_languages(name):
    for text in texts(name):
        assert {each.arg for each in text.keywords} == {"zh_Hant", "en", "ja"}, ast.unparse(text)
    within = {ast.unparse(part) for text in texts(name) for part in ast.walk(text)}
    readings = {ast.unparse(part) for table in nodes(name, ast.Dict) for part in ast.walk(table)}
    bare = {ast.unparse(each) for each in nodes(name, ast.Constant)} - within - readings
    assert [each for each in bare if re.search(r"[A-Z][a-z]+ |[ぁ-鿿]", each)] == []


@each_lesson
def test_its_equations_are_true(name):
    written = [each.value for each in nodes(name, ast.Constant) if isinstance(each.value, str)]
    assert [
        found for text in written for found in EQUATION.findall(text) if not is_true(found)
    ] == []


@each_lesson
def test_its_screens_fill_its_minutes_and_the_home_page_agrees(name):
    outline, listed = untouched(name)._outline, lesson_info(LESSONS / f"{name}.ipynb")
    assert 20 <= sum(screen.minutes for screen in outline.screens) == outline.minutes <= 40
    assert (listed.title, listed.minutes) == (outline.title.words, outline.minutes)
    assert all((outline.goal, outline.grade, outline.prepare, listed.grade))
    assert all(screen.notes or screen.ask or screen.expect for screen in outline.screens)


@each_lesson
def test_it_has_a_prediction_an_example_guided_play_and_an_exit_check(name):
    shown = map(widgets_in, untouched(name)._screens)
    screens = [{kind for each in widgets for kind in type(each).mro()} for widgets in shown]
    guided = ({Play}, {CareRound}, {Blocks, Columns})
    played = [at for at, kinds in enumerate(screens) if any(each <= kinds for each in guided)]
    assert any(SeatPicker in screens[at] for at in played)
    assert any(Question in kinds for kinds in screens[: played[-1]])
    watched = [kinds for at, kinds in enumerate(screens) if at not in played]
    assert any(Steps in kinds for kinds in watched)
    titles = [screen.title.words["en"] for screen in untouched(name)._outline.screens]
    (check,) = (at for at, title in enumerate(titles) if title.startswith("Exit check"))
    assert screens[check] & {Question, Exercise}
    assert check > played[-1]
    assert check == len(screens) - 2 or GameTable in screens[-2]  # only a game may follow it


@each_lesson
def test_its_plan_and_its_sheet_print_in_each_language(name):
    learner, outline = Learner(untouched(name)), untouched(name)._outline
    for language in LANGUAGES:
        learner.press(f"lang-{language}")
        learner.bar("notes")
        learner.press(
            "print-plan", *{"print-worksheet", "print-handout"} & learner.buttons().keys()
        )
        learner.press("close")
        say, (plan, sheet) = catalogue(language), map(unescape, learner.printed[-2:])
        for screen in outline.screens:
            assert all(
                say.text(words) in plan for words in (screen.title, screen.notes, screen.ask)
            )
        assert say.text(outline.title) in sheet
        assert say("lesson.plan") not in sheet


@pytest.mark.parametrize("name", [*COURSE, "starter"])
def test_a_clicker_reaches_every_screen_and_answers_wait_for_it(name):
    learner, reached = Learner(lesson_in(name)), []
    for _ in range(300):
        leaving = learner.find(Question)
        learner.bar("advance")
        if learner.at not in reached:
            reached.append(learner.at)
            assert all(q.revealed or not (q.answer or q.held) for q in leaving)
            for question in learner.find(Question):
                assert "-right" not in looks(question)
                assert not any(
                    set(on_show(held)) & set(on_show(question)) for held in question.held
                )
                assert not question.answer or question.answer.splitlines()[0] not in looks(question)
        if learner.at == len(learner.screens):
            break
    assert reached == list(range(1, len(learner.screens) + 1))


def fidget(learner, chance):
    """One tap on anything that is on this screen."""
    taps = [
        (leaf, "press", {"name": name})
        for name, leaf in learner.buttons().items()
        if leaf in on_show(learner.page._stage)
    ]
    for leaf in on_show(learner.page._stage):
        if isinstance(leaf, Hand) and leaf.enabled and leaf.cards:
            taps.append((leaf, "pick", chance.randrange(len(leaf.cards))))
        elif isinstance(leaf, Keypad) and leaf.enabled:
            taps.append((leaf, "submit", str(chance.randrange(51))))
        elif isinstance(leaf, Blocks):
            taps += [(leaf, move, chance.randrange(2)) for move in ("add", "take", "break")]
        elif isinstance(leaf, Steps):
            taps.append((leaf, "move", 1))
    if taps:
        learner.tap(*chance.choice(taps))


@pytest.mark.slow
@each_lesson
def test_after_any_taps_a_reload_restores_every_screen_and_prints_nothing(name):
    learner, chance = Learner(lesson_in(name), "ja"), Random(name)
    for _ in learner.screens:
        learner.bar("next")
        for _ in range(10):
            fidget(learner, chance)
    again = learner.reloaded(lesson_in(name))
    assert (again.at, again.printed) == (learner.at, [])
    assert list(map(looks, again.screens)) == list(map(looks, learner.screens))
