"""An author's tables and ordinary controls, under our launcher and under stock Voilà."""

import nbformat
import pytest
from playwright.sync_api import expect

from tests.benchmarks.stock import stock_voila
from tests.support import hosted
from tests.support.server import Server

TABLES = """
import ipywidgets as w
from chalkdeck import GameTable, arithmetic, care
first, second = arithmetic.deal(seed=7), arithmetic.deal(seed=7, start=30, ceiling=200)
told, undo = w.Label("Moves"), w.Button(description="Take back")
table = GameTable(first, names=["Ann", "Robot"], bots={1: lambda view, moves: moves[0]})
table.on_move(lambda seat, move: setattr(told, "value", f"{told.value}; {seat}: {move}"))
undo.on_click(lambda _: second.undo())
w.VBox([told, undo, table, GameTable(second), GameTable(care.deal(case="shu-fen", seed=7))])
"""
LESSON = """
import random
import ipywidgets as w
from chalkdeck import Dice, GameTable, Lesson, Markdown, RunningNumber, arithmetic
lesson, number = Lesson("Mine"), RunningNumber(32, previous=24, card="+8")
slider, button, label = w.IntSlider(32, max=50), w.Button(description="Draw"), w.Label("none")
w.link((slider, "value"), (number, "value"))
button.on_click(lambda _: setattr(label, "value", str(random.random())))
words, dice = Markdown("**Bold**"), Dice([1], enabled=True)
lesson.screen("Slide", [number, slider], [words, button, label, dice])
lesson.screen("Play", GameTable(arithmetic.deal(players=4), names=["Lions", "Tigers"]))
lesson
"""


@pytest.fixture(scope="module")
def authors_server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("mine")
    for name, cell in (("tables", TABLES), ("lesson", LESSON)):
        notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(cell)])
        nbformat.write(notebook, folder / f"{name}.ipynb")
    with Server(tmp_path_factory.mktemp("home"), folder=str(folder)) as server:
        yield server


def play_three_tables(page):
    first, second, third = (page.locator(".cd-game-table").nth(at) for at in range(3))
    second.locator('button[data-card="+1"]').first.click(timeout=60_000)
    first.locator('button[data-card="×3"]').first.click()
    expect(first.locator(".cd-keypad")).to_contain_text("24, ×3")
    page.keyboard.type("12")
    expect(second.locator(".cd-answer input")).to_have_value("")
    first.locator('[data-key="enter"]').click()
    expect(page.get_by_text("Moves; 0: ×3 12; 1: ")).to_be_visible()

    for key in ("3", "1", "enter"):
        second.locator(f'[data-key="{key}"]').click()
    expect(second.locator("[data-running-number]")).to_have_text("31")
    page.get_by_role("button", name="Take back").click()
    expect(second.locator("[data-running-number]")).to_have_text("30")

    third.locator(".cd-at-hand [data-card]").first.click()
    third.locator('[data-action="play"]').click()
    expect(third.locator('[data-action="pass"]')).to_be_visible()


def test_tables_in_a_box_keep_to_themselves_and_follow_python(visit, authors_server):
    page = visit("", at=authors_server.url).page
    page.goto(f"{authors_server.url}voila/render/mine/tables.ipynb")
    play_three_tables(page)


@pytest.mark.full
def test_tables_work_under_stock_voila(chromium, tmp_path):
    with stock_voila(tmp_path, TABLES) as server, chromium.new_context() as context:
        hosted.watch(context, server.url)  # its template asks a CDN for icons, which is stopped
        page = context.new_page()
        page.goto(server.url)
        play_three_tables(page)


def test_a_lesson_keeps_its_slider_its_luck_and_its_table(visit, authors_server):
    board = visit("voila/render/mine/lesson.ipynb?lang=en", at=authors_server.url)
    page, readout = board.page, board.page.locator(".cd-readout")
    board.tap("together")
    expect(readout).to_have_text("24+8→32")
    expect(page.locator(".cd-markdown strong")).to_have_text("Bold")
    page.get_by_role("slider").press("ArrowRight")
    expect(readout).to_have_text("33")
    expect(page.locator("[data-screen]")).to_have_text("1 / 2")
    page.get_by_role("button", name="Draw").click()
    label = page.locator(".cd-lesson-column > .widget-label")
    expect(label).to_contain_text("0.")
    drawn = label.inner_text()

    board.tap("lesson-next")
    expect(page.locator("[data-seat]").first).to_contain_text("Lions")
    card, call = next(iter(board.playable().items()))
    board.play(card, call)
    expect(board.note).to_contain_text("Tigers, pick")
    hand = board.hand()
    assert board.faults_at_every_size() == {}

    page.reload()
    expect(board.number).to_have_text(str(call), timeout=60_000)
    assert board.hand() == hand
    board.tap("lesson-back")
    expect(label).to_have_text(drawn)
    expect(page.get_by_role("slider")).to_have_attribute("aria-valuenow", "33.0")
