"""Random taps, reloads and pulled cables: no error, no dead end and no lost work."""

from contextlib import closing

import pytest
from playwright.sync_api import expect

from chalkdeck.practice import codes
from chalkdeck.practice.sheets import Drill, Sheet
from chalkdeck.practice.sum_skills import SUM_GRADES
from tests.fuzz.samples import LINK
from tests.lesson.own.lessons import STORED
from tests.support.board import Board
from tests.support.monkey import (
    FORMS,
    NO_PRINTING,
    NOTEBOOKS,
    Monkey,
    address,
    open_class,
    open_form,
    start,
    through_the_report,
)
from tests.support.relay import Relay
from tests.support.repeats import mostly_full
from tests.support.server import Server

full = pytest.mark.full
BLOCKED = """for (const name of ["localStorage", "sessionStorage"])
  Object.defineProperty(window, name, { get() { throw new DOMException("blocked"); } });"""
FILL_UP = """() => {
  for (let size = 2 ** 22, filling = ""; size >= 1; size /= 2)
    try {
      localStorage.setItem("other", filling + "x".repeat(size));
      filling += "x".repeat(size);
    } catch {}
}"""
STORAGE_NAMES = {
    "practice": "practice",
    "play-arithmetic": "arithmetic",
    "play-care": "care",
    "explain": "explain",
    "worksheets": "worksheets",
    "01-adding": "lesson:01-adding.ipynb",
}


@pytest.fixture(autouse=True)
def nothing_is_logged(server):
    before = len(server.output)
    yield
    assert "Traceback" not in server.output[before:]


def play(monkey, steps):
    for _ in range(steps):
        monkey.step()


def interrupted(board, interrupt):
    """What was stored stays readable, and no move or answer goes from it."""
    page = board.page
    before = page.evaluate("({ ...localStorage })")
    with page.expect_event("load", timeout=60_000):
        interrupt()
    after = board.ready().page.evaluate("({ ...localStorage })")
    assert not [key for key in after if "unreadable" in key]
    assert {key: after.get(key) for key in before} == before


def pull_the_cable(board, relay):
    relay.cut()
    expect(board.lost).to_be_visible()
    relay.mend()


@pytest.mark.parametrize("notebook", mostly_full(NOTEBOOKS, "practice"))
def test_a_monkey_taps_reloads_and_pulls_the_cable(visit, server, notebook, request):
    steps = 40 if request.config.getoption("--full") else 12
    with closing(Relay(server.port)) as relay:
        board = visit(address(notebook), at=relay.url, script=NO_PRINTING)
        monkey = Monkey(board, notebook)
        for interrupt in (board.page.reload, lambda: pull_the_cable(board, relay)):
            play(monkey, steps)
            interrupted(board, interrupt)
        play(monkey, steps // 4)
        board.page.goto("about:blank")


@full
@pytest.mark.parametrize("notebook", ["edit-lesson", "my-lesson"])
def test_a_monkey_edits_and_teaches_an_own_lesson(visit, server, notebook):
    with closing(Relay(server.port)) as relay:
        board = visit(f"{address(notebook)}&id=1", at=relay.url, script=NO_PRINTING + STORED)
        monkey = Monkey(board, notebook)
        for interrupt in (board.page.reload, lambda: pull_the_cable(board, relay)):
            play(monkey, 50)
            board.page.evaluate("document.activeElement.blur()")  # which sends what was typed
            board.settle()
            interrupted(board, interrupt)
        board.page.goto("about:blank")


@full
@pytest.mark.parametrize(
    ("notebook", "first", "reached"),
    [
        ("practice", "begin", "button box"),
        ("explain", "explain-sums", "input sum"),
        ("worksheets", "source-own", "textarea own"),
    ],
)
def test_a_monkey_reaches_sums_and_a_teachers_list(visit, notebook, first, reached):
    code = codes.write(Sheet(Drill(frozenset(SUM_GRADES[4][:-1])))) * (notebook == "practice")
    board = visit(address(notebook) + f"&code={code}" * bool(code), script=NO_PRINTING)
    if code:
        board.page.fill("[data-field=name]", "Mei")
    board.button(first).click()
    board.settle()
    monkey = Monkey(board, notebook)
    play(monkey, 80)
    assert monkey.tried[reached]
    interrupted(board, board.page.reload)


@full
@pytest.mark.parametrize("form", FORMS)
def test_a_monkey_in_a_games_form(visit, form):
    board = open_form(visit, form)
    monkey = Monkey(board, form)
    for _ in range(3):
        play(monkey, 20)
        interrupted(board, board.page.reload)


@full
@pytest.mark.parametrize("notebook", STORAGE_NAMES)
def test_two_monkeys_share_one_browser(visit, notebook):
    first = visit(address(notebook), script=NO_PRINTING)
    second = Board(first.page.context.new_page())
    second.page.goto(first.page.url)
    monkeys = [Monkey(board.ready(), seed) for seed, board in enumerate((first, second))]
    for turn in range(16):
        monkeys[turn % 2].page.bring_to_front()
        play(monkeys[turn % 2], 3)
    interrupted(second, second.page.reload)


@full
@pytest.mark.parametrize("notebook", STORAGE_NAMES)
def test_blocked_storage_is_said_and_stops_nothing(visit, notebook):
    board = visit(address(notebook), script=NO_PRINTING + BLOCKED)
    expect(board.page.locator(".cd-warning")).to_be_visible()
    play(Monkey(board, notebook), 20)


@pytest.mark.parametrize("notebook", mostly_full(STORAGE_NAMES, "explain"))
def test_a_damaged_save_outlasts_even_a_full_storage(visit, server, notebook):
    board, damaged = visit("?lang=en", script=NO_PRINTING), "{broken" * 500
    key = f"chalkdeck:{STORAGE_NAMES[notebook]}:"
    board.page.evaluate("([key, text]) => localStorage.setItem(key, text)", [key, damaged])
    board.page.evaluate(FILL_UP)
    board.page.goto(server.url + address(notebook))
    play(Monkey(board.ready(), notebook), 10)
    expect(board.page.locator(".cd-warning")).to_be_visible()
    assert board.page.evaluate("text => Object.values(localStorage).includes(text)", damaged)

    board.page.evaluate("localStorage.removeItem('other')")
    board.page.reload()
    kept = board.ready().page.evaluate("({ ...localStorage })")
    assert [text for key, text in kept.items() if ":unreadable:" in key] == [damaged]


@full
@pytest.mark.parametrize(
    ("notebook", "link"),
    [("share", LINK), ("share", "lesson=%00&for=x"), ("practice", LINK), ("practice", LINK[:-9])],
    ids=["share", "share-odd", "practice", "practice-cut"],
)
def test_a_monkey_follows_a_link(visit, tmp_path, notebook, link):
    with Server(tmp_path) as fresh:  # it remembers where links lead
        board = visit(f"{address(notebook)}&{link}", at=fresh.url, script=NO_PRINTING)
        if notebook == "share":
            board.page.fill("[data-field=address]", "school.example")
        play(Monkey(board, notebook), 25)
        interrupted(board, board.page.reload)
        board.page.goto("about:blank")
        assert "Traceback" not in fresh.output


@full
@pytest.mark.parametrize("activity", ["ask", "practice", "arithmetic", "care"])
def test_monkeys_teach_and_learn(visit, tmp_path, activity):
    with Server(tmp_path, classroom=True) as room, closing(Relay(room.port)) as relay:
        teacher, _ = open_class(visit, room, script=NO_PRINTING)
        pupil = visit("?lang=en", at=relay.url).ready()
        pupil.moving(pupil.button("seat-1").click)
        start(teacher, activity)
        learning, teaching = Monkey(pupil, activity), Monkey(teacher, activity)
        for interrupt in (pupil.page.reload, lambda: pull_the_cable(pupil, relay)):
            play(learning, 15)
            interrupted(pupil, interrupt)
            expect(pupil.button("seat-1")).to_have_count(0)
        for _ in range(3):
            play(teaching, 12)
            play(learning, 3)
            interrupted(teacher, teacher.page.reload)
        assert "Traceback" not in room.output


@full
def test_a_monkey_reads_a_report_with_homework_and_writing(visit, room):
    teacher, _ = open_class(visit, room, script=NO_PRINTING)
    assert list(through_the_report(teacher))[-1] == "team pages"
    monkey = Monkey(teacher, "report")
    for _ in range(4):
        play(monkey, 10)
        interrupted(teacher, teacher.page.reload)
        teacher.page.keyboard.press("Escape")
        teacher.page.evaluate("document.querySelector('[data-action=tab-report]')?.click()")
        teacher.settle()
    assert "Traceback" not in room.output
