"""axe looks at each screen and dialog that a monkey finds, and a keyboard does all the work."""

import shutil
import subprocess
import tarfile

import pytest
from playwright.sync_api import expect

from chalkdeck.practice import codes
from chalkdeck.practice.problems import MOST_CARDS, Kind
from chalkdeck.practice.sheets import Drill, Sheet
from chalkdeck.practice.sum_skills import SumSkill
from tests.fuzz.samples import LINK
from tests.lesson.own.lessons import STORED
from tests.lessons.course import COURSE
from tests.support.monkey import (
    NO_PRINTING,
    NOTEBOOKS,
    Monkey,
    address,
    open_class,
    open_form,
    start,
    through_the_report,
)
from tests.support.server import Server

pytestmark = pytest.mark.full

AXE = "axe-core@4.14.1"
GRAVE_FAULTS = """async () => {
  for (const each of document.getAnimations())
    if (each.effect.getTiming().iterations === 1) each.finish();
  const { violations } = await axe.run({ resultTypes: ["violations"], iframes: false });
  return violations
    .filter(({ impact }) => ["serious", "critical"].includes(impact))
    .flatMap(({ id, nodes }) => nodes.slice(0, 2).map((node) => [id, node]))
    .map(([id, { html, any }]) => `${id} ${html.slice(0, 160)} ${any[0]?.message ?? ""}`);
}"""
# Two screens with the same kinds of element count as one.
KIND_OF_SCREEN = """() => {
  const kinds = [...document.querySelectorAll("body, body [class]")]
    .filter((each) => each.checkVisibility())
    .map((e) => `${e.classList} ${e.dataset.state} ${e.matches(".cd-group") && e.dataset.id}`);
  return [...new Set(kinds.map((kind) => kind.replace(/\\d+/g, "")))];
}"""


@pytest.fixture(scope="session")
def axe(tmp_path_factory):
    folder, npm = tmp_path_factory.mktemp("axe"), shutil.which("npm")
    assert npm, "These tests fetch axe with npm, which is not installed."
    subprocess.run([npm, "pack", "--silent", AXE], cwd=folder, check=True)
    with tarfile.open(next(folder.glob("*.tgz"))) as package:
        return package.extractfile("package/axe.min.js").read().decode()


@pytest.fixture
def inspect(axe):
    """Afterwards, axe may have found nothing serious or critical."""
    seen, faults = set(), set()

    def look_at(board):
        if new := set(board.page.evaluate(KIND_OF_SCREEN)) - seen:
            seen.update(new)
            if not board.page.evaluate("'axe' in window"):
                board.page.evaluate(axe)
            faults.update(board.page.evaluate(GRAVE_FAULTS))

    yield look_at
    assert seen
    assert not faults, "\n".join(sorted(faults))


def explore(board, inspect, steps):
    monkey = Monkey(board, 0)
    for _ in range(steps):
        inspect(board)
        monkey.step()


@pytest.mark.parametrize("size", ["laptop", "phone"])
@pytest.mark.parametrize("path", ["", "rules/arithmetic", "rules/care", "open?code=x", "x"])
def test_the_plain_pages(visit, inspect, path, size):
    inspect(visit(path, size=size))


@pytest.mark.parametrize("path", ["?lang=zh-Hant", "rules/arithmetic?lang=ja"])
def test_the_plain_pages_with_readings(visit, inspect, path):
    board = visit(path)
    reach(board, "[data-action=readings]")
    board.page.keyboard.press("Enter")
    expect(board.page.locator("ruby").first).to_be_visible()
    inspect(board)


def test_the_share_page_and_links_that_were_cut_short(visit, inspect, tmp_path):
    with Server(tmp_path) as fresh:  # it remembers where links lead
        board = visit(f"{address('share')}&{LINK}", at=fresh.url)
        inspect(board)
        write(board, "[data-field=address]", "school.example")
        expect(board.page.locator("#link")).to_be_visible()
        explore(board, inspect, 25)
    for notebook in ("share", "practice", "my-lesson"):
        inspect(visit(f"{address(notebook)}&{LINK[:-9]}"))


@pytest.mark.parametrize("notebook", [name for name in NOTEBOOKS if name not in COURSE])
def test_the_games_and_the_tools(visit, inspect, notebook):
    explore(visit(address(notebook), script=NO_PRINTING), inspect, 120)


@pytest.mark.parametrize(
    ("form", "field", "onwards"),
    [
        ("house rules", "ceiling", ["start"]),
        ("a case", "health", ["page-endings", "save-case", "my-cases", "delete:own-1", "erase:0"]),
    ],
)
def test_a_games_form_with_a_mistake_and_without(visit, inspect, form, field, onwards):
    board = open_form(visit, form)
    box = board.page.locator(f"[data-field={field}]")
    sound = box.input_value()
    box.fill("x")
    if form == "a case":
        press(board, "[data-action=save-case]")
    expect(board.page.locator(".cd-at-problems")).to_be_visible()
    inspect(board)
    box.fill(sound)
    for name in onwards:
        press(board, f'[data-action="{name}"]')
        inspect(board)


def test_each_of_the_editors_forms(visit, inspect):
    inspect(visit(address("edit-lesson")))
    board = visit(address("edit-lesson") + "&id=1", script=NO_PRINTING + STORED)
    for screen in board.page.locator('[data-id="screens"] button').all():
        board.hesitate()
        screen.click()
        board.settle()
        inspect(board)
    explore(board, inspect, 60)
    inspect(visit("", script=STORED))


@pytest.mark.parametrize("lesson", [*COURSE, "my-lesson"])
def test_every_screen_of_a_lesson_is_reached_by_keyboard(visit, inspect, lesson):
    board = visit(address(lesson, "zh-Hant") + "&id=1" * (lesson not in COURSE), script=STORED)
    inspect(board)
    press(board, "[data-action=together]")
    for dialog in ("menu", "notes"):
        press(board, f"[data-action=lesson-{dialog}]")
        inspect(board)
        board.page.keyboard.press("Escape")
    for _ in range(200):
        board.settle()
        inspect(board)
        if board.button("lesson-next").is_disabled():
            break
        board.page.keyboard.press("PageDown")
    expect(board.button("lesson-next")).to_be_disabled()


@pytest.mark.parametrize("activity", ["ask", "practice", "arithmetic", "care"])
def test_the_classroom(visit, inspect, tmp_path, activity):
    with Server(tmp_path, classroom=True) as room:
        teacher, pupil = open_class(visit, room, script=NO_PRINTING)
        inspect(pupil)
        press(pupil, "[data-action=seat-1]")
        inspect(pupil)
        inspect(teacher)
        start(teacher, activity)
        explore(pupil, inspect, 20)
        explore(teacher, inspect, 50)


def test_hand_ins_and_writing_in_the_report(visit, inspect, room):
    teacher, _ = open_class(visit, room, script=NO_PRINTING)
    for _ in through_the_report(teacher):
        inspect(teacher)


def reach(board, selector):
    """By Tab alone, and with a ring that shows where the focus is."""
    wanted = board.page.locator(selector).locator("visible=true").first
    expect(wanted).to_be_enabled()
    for _ in range(150):
        if wanted.evaluate("each => each.matches(':focus-visible')"):
            return
        board.page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {selector}")


def press(board, selector):
    board.hesitate()
    reach(board, selector)
    board.page.keyboard.press("Enter")
    board.settle()


def pick(board, position):
    """A hand is one stop for Tab, and the arrows move within it."""
    reach(board, "[data-card][tabindex='0']")
    for key in ["ArrowLeft"] * MOST_CARDS + ["ArrowRight"] * position + ["Enter"]:
        board.page.keyboard.press(key)
    board.settle()


def write(board, selector, text):
    board.hesitate()
    reach(board, selector)
    board.page.keyboard.type(text)
    board.settle()


def test_every_kind_of_problem_is_solved_by_keyboard(visit, inspect):
    sheet = Sheet(count=6, seed=5)
    board = visit(f"{address('practice')}&code={codes.write(sheet)}")
    write(board, "[data-field=name]", "Mei\n")
    for problem in sheet.problems:
        inspect(board)
        by_cards = problem.kind in (Kind.PLAYABLE, Kind.MISSING, Kind.TARGET)
        for at, value in enumerate(problem.solution):
            if by_cards:
                pick(board, value)
            elif (problem.kind, at) == (Kind.MISTAKE, 0):
                press(board, f'[data-row="{value}"]')
            else:
                write(board, ".cd-answer input", f"{value}\n")
        if by_cards:
            press(board, "[data-action=next]")
    press(board, "[data-action=mark]")
    expect(board.page.locator("dialog[open]")).to_contain_text("6 right")
    inspect(board)
    press(board, "[data-action=progress]")
    inspect(board)


def test_sums_are_worked_and_a_teachers_list_is_read_by_keyboard(visit, inspect):
    sheet = Sheet(Drill(frozenset({SumSkill.ADD_LARGE, SumSkill.REMAINDERS})), 2)
    (total,), (quotient, remainder) = (each.solution for each in sheet.problems)
    board = visit(f"{address('practice')}&code={codes.write(sheet)}")
    write(board, "[data-field=name]", "Mei\n")
    inspect(board)
    write(board, ".cd-squared [aria-current]", f"{str(total)[::-1]}\n")
    inspect(board)
    for number in (quotient, remainder):
        write(board, ".cd-answer input", f"{number}\n")
    press(board, "[data-action=mark]")
    expect(board.page.locator("dialog[open]")).to_contain_text("2 right")
    press(board, "[data-action=hand-in]")
    inspect(board)

    drill = codes.write(Drill(frozenset({SumSkill.TIMES_2_DIGITS})))
    board = visit(f"{address('practice', 'zh-Hant')}&code={drill}")
    press(board, "[data-action=readings]")
    write(board, "[data-field=name]", "Mei\n")
    write(board, ".cd-squared [aria-current]", "1" * 16 + "\n")
    expect(board.page.locator(".cd-squared [aria-invalid]")).to_be_visible()
    inspect(board)

    board = visit(address("explain"))
    press(board, "[data-action=explain-sums]")
    for typed in ("952/", "28"):
        write(board, "[data-field=sum]", f"{typed}\n")
        inspect(board)
    expect(board.button("another-sum")).to_be_visible()

    board = visit(address("worksheets"))
    press(board, "[data-action=source-own]")
    board.page.fill("[data-field=own]", "38 + 25 =\n" * 19 + "1.5 + 2")
    expect(board.page.locator(".cd-at-readings tr")).to_have_count(21)
    inspect(board)


def test_a_class_is_made_asked_and_answers_by_keyboard(visit, inspect, tmp_path):
    with Server(tmp_path, classroom=True) as room:
        teacher = visit(room.teacher_link().removeprefix(room.url), at=room.url).ready()
        press(teacher, "[data-action=new-class]")
        write(teacher, "[data-field=pasted]", "1 Mei\n2 Ken")
        inspect(teacher)
        press(teacher, "[data-action=use-list]")
        pupil = visit("?lang=en", at=room.url).ready()
        press(pupil, "[data-action=seat-1]")
        for name in ("tab-activities", "start-ask"):
            press(teacher, f"[data-action={name}]")
        write(teacher, "[data-field=question]", "43 -7")
        press(teacher, "[data-action=begin]")
        write(pupil, ".cd-answer input", "36\n")
        expect(teacher.page.locator("[data-answered]")).to_contain_text("1 of 1")
        for name in ("reveal", "end", "tab-report"):
            press(teacher, f"[data-action={name}]")
            inspect(teacher)
        expect(teacher.page.locator(".cd-markup:visible")).to_contain_text("Mei")
