"""The site: its start beside bare Pyodide's, its bytes, and a move beside Voilà's."""

import gzip
import os
import signal
import threading
import time
from contextlib import contextmanager
from statistics import median

import psutil

from chalkdeck.site.packs import npm_files, write_files
from tests.benchmarks.browser import leave, new_profile, open_page
from tests.benchmarks.figure import Figure
from tests.benchmarks.opening import LESSON, OURS, first_tap
from tests.benchmarks.taps import DEALT, WARM_UP, time_move
from tests.site.folders import build
from tests.support.board import Board
from tests.support.file_host import FileHost
from tests.support.server import CHALKDECK, Server

SAMPLES, MOVES = 5, 60
PAGE = f"{LESSON}.html?lang=en"
BARE = b"""<script type="module">
import { loadPyodide } from "./pyodide.mjs";
(await loadPyodide()).runPython("1");
window.worked = performance.now();
</script>"""
RUNNING_SECONDS = 0.01


def bare_start(profile, host):
    time.sleep(1)  # for the browser to finish starting
    page = open_page(profile, host.url)
    return page.wait_for_function("window.worked", polling=200).json_value() / 1000


@contextmanager
def slowed(times):
    """Stops the browser for most of the time. Chromium's own throttling leaves workers alone."""
    started = psutil.Process().children(recursive=True)
    (group,) = {os.getpgid(each.pid) for each in started if "--type=zygote" in str(each.cmdline())}
    done = threading.Event()

    def stutter():
        while not done.wait(RUNNING_SECONDS):
            os.killpg(group, signal.SIGSTOP)
            time.sleep(RUNNING_SECONDS * (times - 1))
            os.killpg(group, signal.SIGCONT)

    thread = threading.Thread(target=stutter)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()


def megabytes(host):
    """Of the files sent since the last count, as a host that compresses would have sent them."""
    sent, host.sent = host.sent, []
    files = (host.folder / path for path, size in sent if size)
    return sum(len(gzip.compress(file.read_bytes(), 6)) for file in files) / 1e6


def visits(host):
    with new_profile() as profile:
        first_tap(profile, host.url + PAGE, OURS)
    needed = megabytes(host)
    with new_profile() as profile:
        stay(profile, host)
        first = megabytes(host)
        again = median(first_tap(profile, host.url + PAGE, OURS) for _ in range(3))
        stay(profile, host)
    return [
        Figure("site_needed_mb", "The site, until lesson 1's first tap, MB", needed),
        Figure("site_first_mb", "  a first visit, until all works offline", first, most=16),
        Figure("site_second_mb", "  later visits", megabytes(host), most=0),
        Figure("site_again_s", "  a later visit's first tap, s", again),
    ]


def stay(profile, host):
    page = open_page(profile, host.url + PAGE)
    page.wait_for_selector("html[data-offline]")
    page.wait_for_timeout(1000)  # for its look for a new release
    leave(page)


def starts(host, folder):
    write_files(folder / "bare", npm_files("pyodide") | {"index.html": BARE})
    samples = []
    with FileHost(folder / "bare", mjs="text/javascript", wasm="application/wasm") as bare:
        for _ in range(SAMPLES):
            with new_profile() as profile:
                theirs = bare_start(profile, bare)
            with new_profile() as profile:
                samples.append((theirs, first_tap(profile, host.url + PAGE, OURS)))
    with new_profile() as profile, slowed(4):
        slow = first_tap(profile, host.url + PAGE, OURS)
    theirs, ours = map(median, zip(*samples, strict=True))
    return [
        Figure("pyodide_s", "Bare Pyodide's start, empty cache, s", theirs),
        Figure("site_tap_ratio", "  the site's first tap on lesson 1", ours / theirs, most=2.5),
        Figure("site_slow_s", "  that tap with the processor slowed four times, s", slow),
    ]


def moves(host, folder):
    with Server(folder, command=CHALKDECK) as server, new_profile() as profile:
        addresses = server.url + DEALT, f"{host.url}play-arithmetic.html?{DEALT.partition('?')[2]}"
        boards = [Board(open_page(profile, each)).ready() for each in addresses]
        boards[1].page.wait_for_selector("html[data-offline]")
        rounds = [[time_move(each, n) for each in boards] for n in range(WARM_UP + MOVES)]
    served, ours = map(median, zip(*rounds[WARM_UP:], strict=True))
    return [
        Figure("voila_move_ms", "A move under Voilà, ms", served),
        Figure("site_move_ratio", "  on the site", ours / served, most=1),
    ]


def measure(folder):
    with FileHost(build(None, folder / "site")) as host:
        return [*visits(host), *starts(host, folder), *moves(host, folder)]
