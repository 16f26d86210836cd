"""The two long calculations: the care debrief, and the search for a perfect run."""

import time
from statistics import median

from chalkdeck.arithmetic import perfect_run
from chalkdeck.arithmetic.rules.game import ARITHMETIC
from chalkdeck.arithmetic.rules.settings import Settings
from tests.benchmarks.browser import new_profile, open_page
from tests.benchmarks.figure import Figure
from tests.support.board import Board
from tests.support.care import ending_in, saved
from tests.support.server import CHALKDECK, Server

DEALS = 500


def debrief_seconds(folder):
    """From the tap to the last figure, for a won game of four players and eleven rounds."""
    game = saved(ending_in("won", "guo-dong", 4))
    with Server(folder, command=CHALKDECK) as server, new_profile() as profile:
        page = open_page(profile, server.url)
        page.evaluate("text => localStorage.setItem('chalkdeck:care:', text)", game)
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


def measure(folder):
    share, median_ms, longest_ms = search_times()
    return [
        Figure("debrief_s", "Care debrief, 11 rounds of four, s", debrief_seconds(folder), most=20),
        Figure("runs_missed", "Deals with no perfect run found, %", 100 * (1 - share), most=1),
        Figure("search_ms", "perfect_run, median, ms", median_ms, most=20),
        Figure("longest_search_ms", "perfect_run, longest, ms", longest_ms, most=2000),
    ]
