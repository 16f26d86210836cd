"""One lesson, taken with one class after another."""

import json
from contextlib import closing

from playwright.sync_api import expect

from chalkdeck.classroom.store import activities, seatwork
from chalkdeck.classroom.store.database import Database
from chalkdeck.practice.sheets import Sheet
from tests.browser.test_lessons import address, go_to, tap
from tests.support.monkey import open_class
from tests.support.notebooks import write_notebook
from tests.support.server import Server
from tests.test_released import sample


def test_a_second_class_starts_afresh_and_the_first_goes_on_from_a_released_save(visit):
    saved = sample("course-1.json")["01-adding"]["saved"]
    key = "chalkdeck:lesson:01-adding.ipynb:"
    stored = f"if (location.host) localStorage['{key}'] ??= {saved!r}"
    board = visit(address("01-adding", "ja"), script=stored)
    page, shown = board.page, board.page.locator("[data-screen]")
    tap(board, "lesson-readings", "together", "lesson-next", "choice-2")
    expect(board.button("reveal")).to_be_visible()
    go_to(board, 1)
    tap(board, "lesson-back")
    assert board.faults_at_every_size() == {}

    with page.expect_event("load"):
        page.tap("[data-action^=run-]")
    expect(shown).to_have_text(f"{json.loads(saved)['at']} / 8", timeout=60_000)
    expect(board.ready().button("lesson-readings")).to_have_attribute("aria-pressed", "true")
    go_to(board, 2)
    expect(board.button("hide")).to_be_visible()
    assert len(json.loads(page.evaluate(f"localStorage['{key}']"))["runs"]) == 2


def test_work_follows_its_screen_when_the_author_edits_the_notebook(visit, tmp_path):
    def write(*questions):
        cells = (f"lesson.screen('Predict', Question({each}))" for each in questions)
        first = "from chalkdeck import Lesson, Question; lesson = Lesson('Mine')"
        write_notebook(tmp_path / "mine" / "quiz.ipynb", first, *cells, "lesson")

    odd, even = "'Odd?', ['Yes', 'No']", "'Even?', ['Yes', 'No']"
    write(odd)
    with Server(tmp_path / "data", folder=tmp_path / "mine") as server:
        board = visit(address("mine/quiz"), at=server.url)
        page, chosen = board.page, board.page.locator(".cd-question [aria-pressed=true]")
        tap(board, "together", "choice-1")
        write("'Odd?', ['Yes', 'No', 'Both']")
        page.reload()
        expect(page.locator(".cd-toast")).to_contain_text("no longer fits", timeout=60_000)
        write(even, odd)
        board.ready().page.reload()
        go_to(board.ready(), 1)
        expect(chosen).to_have_count(0)
        go_to(board, 2)
        expect(chosen).to_contain_text("No")


def test_a_question_is_sent_and_charted_or_the_board_says_why_not(visit, tmp_path):
    with (
        Server(tmp_path, classroom=True) as room,
        closing(Database(tmp_path / "classes.sqlite")) as db,
    ):
        board, pupil = open_class(visit, room)
        pupil.moving(pupil.button("seat-1").click)
        board.page.goto(room.url + address("01-adding"))
        panel = board.ready().page.locator(".cd-at-tally")
        tap(board, "lesson-menu")
        expect(board.page.locator("dialog [data-id=joining] img")).to_be_visible()
        expect(board.page.locator("dialog [data-id=joining]")).to_contain_text("1 joined")
        tap(board, "screen-2")
        pupil.tap("choice-1")
        expect(panel).to_contain_text("1 of 1")
        tap(board, "reveal")
        chart = panel.inner_text()

        seatwork.start(db, 1, Sheet(count=6, seed=5))
        go_to(board, 7)
        expect(panel).to_contain_text("Not sent to the devices: the class is doing practice")
        go_to(board, 2)
        expect(panel).to_have_text(chart, use_inner_text=True)
        go_to(board, 8)
        tap(board, "send-to-class", "close")
        running = activities.latest(db, 1).id
        tap(board, "send-to-class", "end-and-send")
        assert activities.latest(db, 1).id == running + 1
