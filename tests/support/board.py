"""A page in Chromium, used as a child would use it: by what is on the screen."""

import json
import re
from pathlib import Path

from playwright.sync_api import expect

from chalkdeck.arithmetic import Card, Limits, result

GAME = "voila/render/play-arithmetic.ipynb"
SIZES = {"board": (1920, 1080), "laptop": (1366, 768), "tablet": (1024, 768), "phone": (390, 844)}

LAYOUT_FAULTS = Path(__file__).with_name("layout-faults.js").read_text("utf-8")
PAINTED = """(selector) => {
  const canvas = document.querySelector(selector);
  const pixels = canvas?.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data;
  return pixels?.filter((value, at) => at % 4 === 3 && value).length > 5000;
}"""


class Board:
    def __init__(self, page):
        self.page = page
        self.number = page.locator("[data-running-number]")
        self.note = page.locator(".cd-at-note")
        self.banner = page.locator(".cd-at-banner")
        self.sentence = page.locator(".cd-sentence")
        self.entry = page.locator(".cd-answer input")
        self.lost = page.locator(".cd-lost")

    def button(self, name):
        return self.page.locator(f'[data-action="{name}"]')

    def card(self, text):
        return self.page.locator(f'button[data-card="{text}"]').first

    def tap(self, *names):
        for name in names:
            self.button(name).tap()

    def hesitate(self):
        """The next tap or key comes a second later, by its time stamp: it is no double tap."""
        self.settle()
        self.page.evaluate(
            """() => {
              const { get } = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp");
              const later = { get() { return get.call(this) + 1000; } };
              Object.defineProperty(Event.prototype, "timeStamp", later);
            }"""
        )

    def let_pass(self, seconds):
        """For a page with its `own_clock`. The kernel answers its pings meanwhile."""
        for _ in range(seconds):
            self.page.clock.run_for(1000)
            self.settle()

    def keys(self, *keys):
        for key in keys:
            self.page.tap(f'[data-key="{key}"]')

    def play(self, card, call):
        self.card(card).tap()
        self.keys(*str(call), "enter")

    def solve(self, problem):
        for at, value in enumerate(problem.solution):
            if problem.kind in ("playable", "missing", "target"):
                self.page.locator("[data-card]:visible").nth(value).tap()
            elif (problem.kind, at) == ("mistake", 0):
                self.page.tap(f'[data-row="{value}"]')
            else:
                self.hesitate()
                self.keys(*str(value), "enter")
            self.settle()

    def hand(self):
        return self.page.eval_on_selector_all(
            "button[data-card]", "all => all.map(e => e.dataset.card)"
        )

    def playable(self):
        """Each card in hand that can be played, with its number."""
        floor, ceiling = map(
            int, re.findall(r"\d+", self.page.text_content(".cd-running-number header"))
        )
        number = int(self.number.text_content())
        results = {
            card: result(number, Card.parse(card), Limits(floor, ceiling)) for card in self.hand()
        }
        return {card: call for card, call in results.items() if call is not None}

    def moves(self):
        saves = self.page.evaluate(
            "Object.values(localStorage).filter(text => text.includes('moves'))"
        )
        return json.loads(saves[0])["moves"]

    def moving(self, act):
        """Do something that makes a move, and wait until the whole screen has followed it."""
        before = self.page.evaluate("document.querySelector('.cd-page').moment()")
        act()
        self.page.wait_for_function(
            "was => document.querySelector('.cd-page').moment() !== was", arg=before
        )
        self.settle()

    def recovering(self, mishap):
        """The page says that it is cut off, however briefly, and then loads again by itself."""
        self.lost.evaluate(
            """(notice) => new MutationObserver(() => notice.open && console.log("cut off"))
              .observe(notice, { attributes: true })"""
        )
        # Jupyter's client tries to reach the restarted kernel, and the reload cuts that short.
        self.page.evaluate(
            """() => addEventListener("unhandledrejection", (event) => {
              if (event.reason.message === "Kernel connection disconnected") event.preventDefault();
            })"""
        )
        with (
            self.page.expect_event("load", timeout=60_000),
            self.page.expect_console_message(lambda said: said.text == "cut off"),
        ):
            mishap()

    def settle(self):
        """The kernel answers in order, so after a ping nothing else is on its way."""
        self.page.evaluate(
            """async () => {
              if (window.widgetsIdle) await widgetsIdle();  // on the site
              else await (await jupyterapp.widgetManagerPromise.promise).kernel.requestKernelInfo();
              await new Promise(requestAnimationFrame);
            }"""
        )

    def layout_faults(self, scrolls=False):
        return self.page.evaluate(LAYOUT_FAULTS, scrolls)

    def faults_at_every_size(self):
        faults = {}
        for size, (width, height) in SIZES.items():
            self.page.set_viewport_size({"width": width, "height": height})
            self.settle()
            faults[size] = self.layout_faults(scrolls=size == "phone")
        return {size: found for size, found in faults.items() if found}

    def ready(self):
        expect(self.page.locator(".cd-screen button:visible").first).to_be_visible(timeout=60_000)
        self.settle()
        return self
