"""The widgets alone in cells, as a teacher's own notebook has them."""

import nbformat
import pytest
from playwright.sync_api import expect

from tests.support.server import Server

CELLS = [
    "from chalkdeck import *",
    "number = RunningNumber(); number",
    "hand = Hand(['+8', 'x3']); hand.on_pick(lambda card: 1 / 0); hand",
    "keypad = Keypad(); keypad.on_submit(lambda value: number.update(value=value)); keypad",
    "Players(['Mei', Player('Ken', cards=6, unused=1)], turn=1)",
    "Clock(seconds=1, running=True)",
    "StatusTracks({'Water': 4})",
    "Budget(52, start=80, level=5)",
    "Dice([5], succeeds=[3, 4, 5, 6])",
    "CaseCard(load_pack().cases[0])",
    "EventCard(load_pack().events[0])",
    "explain(43, '-7', language='zh-Hant')",
]


@pytest.fixture(scope="module")
def own_server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("own")
    for name, cells in (("alone", CELLS), ("broken", ["1 / 0"])):
        notebook = nbformat.v4.new_notebook(cells=list(map(nbformat.v4.new_code_cell, cells)))
        nbformat.write(notebook, folder / f"{name}.ipynb")
    with Server(folder, constants={"server.launch.LESSONS": folder}) as server:
        yield server


def test_each_widget_works_alone_and_an_error_is_kind_and_logged(visit, own_server):
    board = visit("", at=own_server.url)
    page = board.page
    page.goto(f"{own_server.url}voila/render/alone.ipynb")
    expect(board.number).to_have_text("24")
    expect(page.locator(".cd-line canvas")).to_be_visible()
    expect(page.locator("[aria-current]")).to_contain_text("Ken")
    expect(page.locator("[data-clock]")).to_have_text("0")

    for name in ("Water: 4 of 10.", "Rolled: 5.", "Lin Shu-fen"):
        expect(page.get_by_role("img", name=name)).to_be_visible()
    expect(page.locator("[data-budget]")).to_have_text("52")
    expect(page.locator(".cd-event-card")).to_contain_text("Health −2")

    board.keys("3", "6", "enter")
    expect(board.number).to_have_text("36")
    board.tap("step-next")
    expect(board.sentence).to_contain_text("退位")

    board.card("×3").tap()
    expect(page.locator(".cd-toast")).to_contain_text("not your fault")
    assert "ZeroDivisionError" not in page.inner_text("body")
    assert "ZeroDivisionError" in (own_server.home / "chalkdeck.log").read_text("utf-8")
    assert "ZeroDivisionError" in own_server.output


def test_a_notebook_that_fails_shows_no_traceback(visit, own_server):
    page = visit("", at=own_server.url).page
    page.goto(f"{own_server.url}voila/render/broken.ipynb")
    expect(page.get_by_role("alert")).to_contain_text("could not be opened")
    assert "Error" not in page.content().split("<main>")[1].split("</main>")[0]
