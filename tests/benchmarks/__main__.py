"""`python start.py bench [--json]`: Chalkdeck beside stock Voilà, in the same run."""

import argparse
import json
import os
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from ipywidgets.widgets import widget
from rich.console import Console
from rich.table import Table

from chalkdeck import ArithmeticPage
from chalkdeck.files import pack, saved_care
from chalkdeck.files.saved_care import CareGame
from tests.benchmarks.stock import stock_voila
from tests.support.board import GAME, Board
from tests.support.care import ending_in
from tests.support.chromium import launched
from tests.support.kernel import Visitor
from tests.support.server import Server

SAMPLES, WARM_UP = 60, 5
MOVES = 1000
TARGET_RATIO = 3
TARGET_DEBRIEF_SECONDS = 20
REST_MS = 80

# Timed inside the page, so that the driver's own delays count for neither side.
CLICK_TO_CHANGE = """([button, watched]) => new Promise((resolve) => {
  const text = () => document.querySelector(watched).textContent;
  const before = text();
  const observer = new MutationObserver(() => {
    if (text() === before) return;
    observer.disconnect();
    resolve(performance.now() - start);
  });
  observer.observe(document.body, { subtree: true, childList: true, characterData: true });
  const start = performance.now();
  document.querySelector(button).click();
})"""


def open_page(browser, address):
    page = browser.new_page(viewport={"width": 1920, "height": 1080}, has_touch=True)
    page.route("https://**", lambda route: route.abort())  # stock Voilà asks a CDN for fonts
    page.goto(address)
    return page


def time_button(page):
    page.wait_for_timeout(REST_MS)
    return page.evaluate(CLICK_TO_CHANGE, [".widget-button", ".widget-label"])


def time_move(board, sample):
    """The first move of a two-player Standard game, undone again so that the hand stays at 27."""
    assert len(board.hand()) == 27
    plays = [(card, call) for card, call in board.playable().items() if call != 24]
    card, call = plays[sample % len(plays)]
    board.card(card).click()
    board.keys(*str(call))
    board.page.wait_for_timeout(REST_MS)
    taken = board.page.evaluate(CLICK_TO_CHANGE, ['[data-key="enter"]', "[data-running-number]"])
    board.settle()
    board.moving(board.button("undo").click)
    return taken


def round_trips(folder):
    """Median milliseconds for the Button and for a move, taken in turns."""
    with stock_voila(folder) as stock, Server(folder) as server, launched() as browser:
        button = open_page(browser, stock)
        button.wait_for_selector(".widget-button")
        address = f"{server.url}{GAME}?lang=en&mode=standard&players=2&seed=7&clock=0"
        board = Board(open_page(browser, address)).ready()
        pairs = [(time_button(button), time_move(board, n)) for n in range(WARM_UP + SAMPLES)]
    return tuple(median(side) for side in zip(*pairs[WARM_UP:], strict=True))


def live_widgets():
    """How many widgets a kernel holds before and after many moves."""
    visitor = Visitor(ArithmeticPage(), "mode=endless&players=3&seed=1")
    before = len(widget._instances)
    visitor.make_moves(MOVES)
    return before, len(widget._instances)


def debrief_seconds(folder):
    """From the tap to the last figure, for a won game of four players and eleven rounds."""
    game = CareGame(pack.builtin(), ending_in("won", "guo-dong", 4), ("",) * 4)
    with Server(folder) as server, launched() as browser:
        page = open_page(browser, server.url)
        page.evaluate(
            "text => localStorage.setItem('chalkdeck:care:', text)", saved_care.write(game)
        )
        page.goto(f"{server.url}voila/render/play-care.ipynb")
        board = Board(page).ready()
        start = time.perf_counter()
        board.button("debrief").click()
        page.wait_for_selector('[data-action="print"]:enabled', timeout=120_000)
        return time.perf_counter() - start


def main():
    parser = argparse.ArgumentParser(prog="start.py bench", description=__doc__)
    parser.add_argument("--json", action="store_true")
    as_json = parser.parse_args().json
    with tempfile.TemporaryDirectory() as folder:
        os.environ["CHALKDECK_HOME"] = folder
        button_ms, move_ms = round_trips(Path(folder))
        before, after = live_widgets()
        debrief = debrief_seconds(Path(folder))

    ratio = move_ms / button_ms
    if as_json:
        times = {
            "button_ms": button_ms,
            "move_ms": move_ms,
            "move_ratio": ratio,
            "debrief_s": debrief,
        }
        print(json.dumps(times | {"widgets_before": before, "widgets_after": after}))
    else:
        table = Table("Measure", "Yardstick", "Chalkdeck", "Target")
        speed = (
            f"{button_ms:.1f} ms",
            f"{move_ms:.1f} ms, {ratio:.2f}×",
            f"at most {TARGET_RATIO}×",
        )
        table.add_row("Submit to changed number, 27 cards", *speed)
        table.add_row(f"Live widgets after {MOVES:,} moves", str(before), str(after), "the same")
        table.add_row(
            "Debrief, 11 rounds of 4", "", f"{debrief:.1f} s", f"{TARGET_DEBRIEF_SECONDS} s"
        )
        Console().print(table)
    return int(ratio > TARGET_RATIO or after != before or debrief > TARGET_DEBRIEF_SECONDS)


sys.exit(main())
