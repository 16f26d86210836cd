"""From the request for a page to its first tap that works, and the bytes on the way."""

import json
import time
from contextlib import suppress
from statistics import median

from chalkdeck.server.kernels.pool import SPARE
from tests.benchmarks.browser import leave, new_profile
from tests.benchmarks.figure import Figure
from tests.benchmarks.stock import OUR_BUTTON, our_launcher, stock_voila
from tests.support.relay import Relay
from tests.support.server import at_rest

SAMPLES = 5
LESSON = "01-adding"
LESSON_PATH = f"voila/render/{LESSON}.ipynb?lang=en"
LINK = f'[data-lesson="{LESSON}"]'
STOCK = (".widget-button", ".widget-label")
OURS = ('[data-action="lesson-next"]', ".cd-lesson-bar [role=status]")
PRACTICE_PATH, PRACTICE = "voila/render/practice.ipynb?lang=en", ('[data-action="lang-ja"]', "h1")
TAP_AT_ONCE = """([button, watched]) => {
  localStorage.clear();
  const text = () => document.querySelector(watched)?.textContent;
  let before;
  new MutationObserver(() => {
    if (before === undefined && document.querySelector(button) && text() !== undefined) {
      before = text();
      document.querySelector(button).click();
    } else if (before !== undefined && text() !== before) window.worked ??= performance.now();
  }).observe(document, { subtree: true, childList: true, characterData: true });
}"""


class Meter(Relay):
    """Counts what crosses the wire both ways, sockets and headers included."""

    def __init__(self, port):
        self.sizes = []
        super().__init__(port)

    def _pump(self, source, sink):
        with suppress(OSError):
            while data := source.recv(65536):
                self.sizes.append(len(data))
                sink.sendall(data)


def first_tap(profile, address, parts, link=None):
    """In seconds since the request, which with a `link` is the click on it."""
    page = profile.new_page()
    page.add_init_script(f"({TAP_AT_ONCE})({json.dumps(parts)})")
    time.sleep(1)  # for the browser to finish starting
    page.goto(address)
    if link:
        page.click(link)
    taken = page.wait_for_function("window.worked", polling=200).json_value()
    leave(page)
    return taken / 1000


def megabytes(server, path, parts):
    meter = Meter(server.port)
    with new_profile() as profile:
        first_tap(profile, meter.url + path, parts)
    meter.close()
    return sum(meter.sizes) / 1e6


def measure(folder):
    with stock_voila(folder) as stock, our_launcher(folder, warm=None) as server:
        stock_mb, our_mb = megabytes(stock, "", STOCK), megabytes(server, LESSON_PATH, OURS)
        samples = []
        for _ in range(SAMPLES):
            at_rest(server, SPARE)
            with new_profile() as profile:
                theirs = first_tap(profile, stock.url, STOCK)
            with new_profile() as profile:
                empty = first_tap(profile, server.url + LESSON_PATH, OURS)
                at_rest(server, SPARE)
                warm = first_tap(profile, server.url, OURS, LINK)
                at_rest(server, SPARE)
                # Chromium compiles a script for keeps on a second visit, and gains on the third.
                later = first_tap(profile, server.url, OURS, LINK)
            at_rest(server, SPARE)
            with new_profile() as profile:
                practice = first_tap(profile, server.url + PRACTICE_PATH, PRACTICE)
                at_rest(server, SPARE)
                floor = first_tap(profile, server.url + OUR_BUTTON, STOCK)
            samples.append((theirs, empty, warm, floor, later, practice))
    theirs, empty, warm, floor, later, practice = map(median, zip(*samples, strict=True))
    return [
        Figure("stock_first_tap_s", "Request to first tap, stock, empty cache, s", theirs),
        Figure("first_tap_ratio", "  a lesson, empty cache", empty / theirs, most=0.7),
        Figure("warm_tap_ratio", "  from the home page, cache warm", warm / theirs, most=0.5),
        Figure("warm_floor_ratio", "  the Button under our launcher, cache warm", floor / theirs),
        Figure("later_tap_ratio", "  the lesson on a third visit", later / theirs),
        # The target is what the first release took, which knew only cards.
        Figure("practice_tap_ratio", "  practice, empty cache", practice / theirs, most=0.77),
        Figure("stock_mb", "A first visit, stock, MB", stock_mb),
        Figure("bytes_ratio", "  a lesson", our_mb / stock_mb, most=0.35),
    ]
