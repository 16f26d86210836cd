"""A turn of the care game, and each screen of its lessons, fits a phone held either way."""

import pytest

from chalkdeck.text.languages import LANGUAGES
from tests.browser.test_care import CARE, address, click, play_out
from tests.lessons.course import COURSE
from tests.support.care import ending_in

UPRIGHT, SIDEWAYS, TABLET, BOARD = (390, 844), (844, 390), (1024, 768), (1920, 1080)
NEXT_BUTTONS = """() => [...document.querySelectorAll("[data-action*=next]")]
  .filter((e) => e.checkVisibility({ visibilityProperty: true }) && e.innerText.trim()).length"""


class Tour:
    def __init__(self, board, sizes):
        self.board, self.sizes, self.faults = board, sizes, {}

    def check(self, *taps):
        """A number taps that card of the hand, and a name that button."""
        board, page = self.board, self.board.page
        for tap in taps:
            if isinstance(tap, int):
                page.locator(".cd-hand [data-card]:visible").nth(tap).click()
                board.settle()
            else:
                page.locator(f'[data-action="{tap}"]:visible').first.click()
                board.settle()
        for width, height in self.sizes:
            page.set_viewport_size({"width": width, "height": height})
            found = board.layout_faults() + ["two Next buttons"] * (page.evaluate(NEXT_BUTTONS) > 1)
            if found:
                self.faults[page.inner_text("h2:visible >> nth=0"), taps, width] = found

    def offers(self, name):
        return self.board.page.locator(f'[data-action="{name}"]:visible').count()


def test_a_solo_turn_with_the_most_cards(visit):
    tour = Tour(visit(f"{CARE}?lang=en&case=yue-e&players=1&seed=3"), (UPRIGHT, SIDEWAYS))
    tour.check(0, "apply", 1)
    tour.check("play", "step-next", "step-next")
    tour.check("show-all", "close")
    tour.check("next-round", 0)
    assert tour.faults == {}


@pytest.mark.full
@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("players", [1, 2, 4])
def test_a_whole_game(visit, language, players):
    match = ending_in("won", "de-ming", players)
    board = visit(address(match, language))
    tour = Tour(board, (UPRIGHT, SIDEWAYS))
    tour.check(0)
    tour.check(0, "menu", "hands-covered", "close")
    click(board, "menu", "hands-open", "close")
    play_out(board, match)
    tour.check()
    assert tour.faults == {}


@pytest.mark.full
@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", [name for name in COURSE if "care" in name])
def test_every_screen_of_a_lesson(visit, name, language):
    board = visit(f"voila/render/{name}.ipynb?lang={language}")
    tour = Tour(board, (UPRIGHT, SIDEWAYS, TABLET, BOARD))
    tour.check("together")
    for _ in range(int(board.page.inner_text("[data-screen]").split("/")[1]) - 1):
        while tour.offers("reveal"):
            tour.check("reveal")
        if tour.offers("carry-out"):
            tour.check(0, 1, 2)
            tour.check("carry-out")
        elif tour.offers("play"):
            tour.check(0, "play")
        while board.page.locator("[data-action=step-next]:visible:not([aria-disabled])").count():
            tour.check("step-next")
        tour.check(*["step-size"] * board.page.locator("[data-large]").count())
        tour.check("lesson-next")
    assert tour.faults == {}
