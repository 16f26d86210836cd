"""A teacher's browser in one language, which saves what it sees."""

import tomllib
from contextlib import ExitStack, closing
from io import BytesIO
from pathlib import Path

from PIL import Image

from bootstrap.environment import ROOT
from chalkdeck.classroom.store.database import Database
from tests.support.board import Board

WORDS = tomllib.loads(Path(__file__).with_name("words.toml").read_text("utf-8"))


class Camera(ExitStack):
    def __init__(self, browser, server, language):
        super().__init__()
        self.browser, self.server, self.language = browser, server, language
        self.words = WORDS[language]
        self.db = self.enter_context(closing(Database(server.home / "classes.sqlite")))
        self.teacher = self.device(server.teacher_link())

    def device(self, address):
        viewport = {"width": 1366, "height": 768}
        options = {"has_touch": True, "reduced_motion": "reduce", "locale": self.language}
        context = self.enter_context(self.browser.new_context(viewport=viewport, **options))
        page = context.new_page()
        page.goto(address)
        return Board(page).ready()

    def open(self, notebook, parameters=""):
        address = f"voila/render/{notebook}.ipynb?lang={self.language}&{parameters}"
        self.teacher.page.goto(self.server.url + address)
        return self.teacher.ready()

    def take(self, board, name):
        """`name` has {} for the language. Without, it is taken in English alone."""
        if "{}" not in name and self.language != "en":
            return
        board.page.mouse.move(0, 0)
        board.page.evaluate("document.activeElement.blur()")
        board.page.wait_for_timeout(500)  # nothing tells when a canvas has been painted
        picture = Image.open(BytesIO(board.page.screenshot())).convert("RGB")
        file = ROOT / "docs" / "images" / f"{name.format(self.language)}.png"
        picture.quantize(dither=Image.Dither.NONE).save(file, optimize=True)


def press(board, *names):
    for name in names:
        board.hesitate()
        board.button(name).locator("visible=true").first.click()
        board.settle()


def step(board, times):
    for _ in range(times):
        board.hesitate()
        board.page.keyboard.press("PageDown")
    board.settle()
