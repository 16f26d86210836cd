"""A page that fails while it starts keeps trying, and comes back."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.board import GAME, Board
from tests.support.server import Server

DEALT = f"{GAME}?lang=en&mode=standard&players=2&seed=7&clock=0"
NOTE_ANY_PYTHON = """setInterval(() => {
  if (/ArithmeticPage|widget/.test(document.body?.innerText)) sessionStorage.python = "seen";
}, 50)"""


def cut_short(route):
    page = route.fetch().text()
    route.fulfill(content_type="text/html", body=page[: page.index("<main>")])


FAULTS = {
    "the server goes as the kernel is asked for": ("/api/kernels/", lambda route: route.abort()),
    "the kernel has been culled": ("/api/kernels/", lambda route: route.fulfill(status=404)),
    "a script does not arrive": (r"/voila\.js", lambda route: route.abort()),
    "the page is cut short": (r"\.ipynb", cut_short),
}


def expect_the_game(board):
    expect(board.number).to_have_text("12", timeout=120_000)
    expect(board.lost).to_be_hidden(timeout=120_000)
    board.ready()
    assert board.page.evaluate("sessionStorage.python") is None


def test_whatever_fails_on_the_way_the_game_comes_back_with_no_python_shown(chromium, server):
    with chromium.new_context(has_touch=True) as context:
        context.add_init_script(NOTE_ANY_PYTHON)
        board = Board(context.new_page())
        board.page.goto(server.url + DEALT)
        board.ready().moving(lambda: board.play("×3", 12))
        for name, (pattern, fault) in FAULTS.items():
            met = []

            def once(route, _request, fault=fault, met=met):
                met.append(route)
                fault(route) if len(met) == 1 else route.continue_()

            board.page.route(re.compile(pattern), once)
            board.page.reload(wait_until="commit")
            expect_the_game(board)
            assert len(met) > 1, name
            board.page.unroute_all()
        board.page.goto("about:blank")


@pytest.mark.full
def test_pages_outlast_a_server_that_is_stopped_for_over_a_minute(visit, tmp_path):
    with Server(tmp_path) as server:
        boards = [visit(DEALT, at=server.url, script=NOTE_ANY_PYTHON) for _ in range(3)]
        for board in boards:
            board.moving(lambda board=board: board.play("×3", 12))
    boards[0].page.wait_for_timeout(70_000)
    for board in boards:
        expect(board.lost).to_be_visible()
    with Server(tmp_path, server.port):
        for board in boards:
            expect(board.lost).to_be_hidden(timeout=120_000)
            expect_the_game(board)
