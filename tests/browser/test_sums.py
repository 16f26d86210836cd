"""Workings that the back of the room can see, and columns that a child fills in."""

import nbformat
import pytest
from playwright.sync_api import expect

from tests.support.board import GAME, SIZES
from tests.support.server import Server

PAGE = "voila/render/explain.ipynb"
SEEN = """() => {
  const panel = document.querySelector(".cd-steps > section"), box = panel.getBoundingClientRect();
  const ones = panel.querySelectorAll("rect[data-id^=cube-], rect[data-id*='-0-']");
  const widths = [...ones].map((one) => one.getBoundingClientRect().width);
  const corners = [[box.left + 30, box.top + 30], [box.right - 30, box.bottom - 30]];
  return {
    uncovered: corners.every(([x, y]) => panel.contains(document.elementFromPoint(x, y))),
    share: (box.width * box.height) / (innerWidth * innerHeight),
    block: ones.length && Math.min(...widths),
  };
}"""
LESSON = """
from chalkdeck import *
lesson = Lesson("Sums")
lesson.screen("Try", Columns("62 − 37"))
lesson.screen("Longest", Columns("9999 ÷ 7"))
lesson.screen("Widest", Columns("9999 × 99"))
lesson.screen("See", RunningNumber(49), Working(49, "/3"))
lesson
"""


def expect_the_class_to_see(board):
    board.settle()
    seen = board.page.evaluate(SEEN)
    assert (seen["uncovered"], seen["share"] > 0.5, seen["block"] >= 24) == (True,) * 3, seen


def test_the_step_page_gives_a_sum_or_a_card_the_screen(visit):
    board = visit(f"{PAGE}?lang=en&sum=4786+5257", size="board")
    expect(board.sentence).to_contain_text("4786 and 5257")
    expect_the_class_to_see(board)
    assert board.faults_at_every_size() == {}
    expect(board.page.locator(".cd-folded > svg")).to_have_count(2)

    board.tap("another-sum")
    board.page.fill('[data-field="sum"]', "１.５＋２")
    board.page.keyboard.press("Enter")
    expect(board.page.locator('[data-id="trouble"]')).to_contain_text("Decimals")
    assert board.faults_at_every_size() == {}

    board.page.set_viewport_size(dict(zip(("width", "height"), SIZES["board"], strict=True)))
    board.tap("explain-cards")
    board.keys("4", "9")
    board.card("÷3").tap()
    expect(board.sentence).to_contain_text("Share 49")
    expect_the_class_to_see(board)


def test_a_table_gives_its_working_the_screen_until_a_card_is_picked(visit):
    board = visit(f"{GAME}?lang=en&mode=standard&players=2&seed=7&clock=0", size="board")
    card, call = next(each for each in board.playable().items() if each[0] == "÷2")  # the tallest
    board.moving(lambda: board.play(card, call))
    board.tap("step-next")
    expect(board.page.locator("[data-large]")).to_have_count(1)
    expect_the_class_to_see(board)
    board.card(next(iter(board.playable()))).tap()
    expect(board.page.locator("[data-large]")).to_have_count(0)


@pytest.fixture(scope="module")
def own_lesson(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sums")
    cells = [nbformat.v4.new_code_cell(LESSON)]
    nbformat.write(nbformat.v4.new_notebook(cells=cells), folder / "sums.ipynb")
    with Server(tmp_path_factory.mktemp("home"), folder=str(folder)) as server:
        yield server


def test_a_lesson_with_columns_to_fill_in_and_a_working_to_watch(visit, own_lesson):
    board = visit("voila/render/mine/sums.ipynb?lang=en", at=own_lesson.url, size="phone")
    page, remark = board.page, board.page.locator(".cd-columns [role=status]")
    board.tap("together")
    board.keys("5", "3", "enter")
    expect(remark).to_contain_text("Look again at the tens")
    expect(page.locator("[aria-invalid]")).to_have_attribute("aria-label", "Answer, tens 3")
    assert board.faults_at_every_size() == {}

    page.get_by_role("button", name="Carry mark above the tens").click()
    for key in ("5", "ArrowRight", "ArrowLeft", "2", "Enter"):
        page.keyboard.press(key)
    expect(remark).to_contain_text("62 − 37 = 25")
    expect(page.locator("[data-struck]")).to_have_text("6")
    page.reload()
    expect(remark).to_contain_text("62 − 37 = 25", timeout=60_000)

    for boxes in (18, 23):
        board.tap("lesson-next")
        expect(page.locator("[data-box]")).to_have_count(boxes)
        assert board.faults_at_every_size() == {}

    page.set_viewport_size(dict(zip(("width", "height"), SIZES["board"], strict=True)))
    board.tap("lesson-next", "step-next")
    expect(page.locator("[data-large]")).to_have_count(1)
    expect_the_class_to_see(board)
    expect(page.get_by_text("Next").locator("visible=true")).to_have_count(1)
    board.tap("step-size")
    expect(page.locator("[data-large]")).to_have_count(0)
