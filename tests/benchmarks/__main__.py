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
from chalkdeck.arithmetic import perfect_run
from chalkdeck.arithmetic.rules import ARITHMETIC
from chalkdeck.arithmetic.settings import Settings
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
DEALS = 500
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


def search_times():
    """The share of deals with a run, and the median and longest time: each at its worst."""
    shares, medians, longest = [], [], 0
    for players in range(2, 7):
        found, times = 0, []
        for seed in range(DEALS):
            hands, start = ARITHMETIC.start(Settings(players), seed).hands, time.perf_counter()
            found += perfect_run(hands) is not None
            times.append(1000 * (time.perf_counter() - start))
        shares.append(found / DEALS)
        medians.append(median(times))
        longest = max(longest, *times)
    return min(shares), max(medians), longest


def main():
    parser = argparse.ArgumentParser(prog="start.py bench", description=__doc__)
    parser.add_argument("--json", action="store_true")
    as_json = parser.parse_args().json
    with tempfile.TemporaryDirectory() as folder:
        os.environ["CHALKDECK_HOME"] = folder
        button_ms, move_ms = round_trips(Path(folder))
        before, after = live_widgets()
        debrief = debrief_seconds(Path(folder))

    share, median_ms, longest_ms = search_times()
    rows = [
        ("button_ms", "A bare Button under stock Voilà, ms", button_ms, None),
        ("move_ms", "Submit to changed number, 27 cards, ms", move_ms, None),
        ("move_ratio", "The move, in Buttons", move_ms / button_ms, 3),
        ("new_widgets", f"New widgets after {MOVES:,} moves", after - before, 0),
        ("debrief_s", "Care debrief, 11 rounds of four, s", debrief, 20),
        ("runs_missed", "Deals with no perfect run found, %", 100 * (1 - share), 1),
        ("search_ms", "perfect_run, median, ms", median_ms, 20),
        ("longest_search_ms", "perfect_run, longest, ms", longest_ms, 2000),
    ]
    if as_json:
        print(json.dumps({key: value for key, _, value, _ in rows}))
    else:
        table = Table("Measure", "Reached", "At most")
        for _, name, value, most in rows:
            table.add_row(name, f"{value:.1f}", "" if most is None else str(most))
        Console().print(table)
    return int(any(most is not None and value > most for *_, value, most in rows))


sys.exit(main())
