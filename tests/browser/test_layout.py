"""Nothing scrolls on a board, and nothing is clipped, hidden or too small to tap."""

import pytest

from chalkdeck.arithmetic.rules.settings import Mode, Settings
from chalkdeck.games.seating import Seat
from chalkdeck.text.languages import LANGUAGES
from tests.support.board import GAME, SIZES
from tests.support.games import match_where, saved
from tests.support.repeats import mostly_full

LONG_NAMES = tuple(
    Seat(name=name) for name in ("Christabella", "王小明和李小華的那一組", "", "", "", "")
)


def take_up(board, match, seats):
    """Change the game as another tab would."""
    change = {"key": "chalkdeck:arithmetic:seed=7", "newValue": saved(match, seats)}
    announce = "change => dispatchEvent(new StorageEvent('storage', change))"
    board.moving(lambda: board.page.evaluate(announce, change))


@pytest.mark.parametrize("language", mostly_full(LANGUAGES, "en"))
def test_every_screen_of_the_game(visit, language):
    board, faults = visit(f"{GAME}?lang={language}&seed=7"), {}

    def check(screen, *buttons):
        for name in buttons:
            board.button(name).click()
            board.settle()
        if found := board.faults_at_every_size():
            faults[screen] = found

    name = board.page.locator('[data-field="name-0"]')
    name.fill(
        {"en": "The Blue Dolphins", "ja": "1班 ひまわりチーム"}.get(language, "第一組 快樂小太陽")
    )
    for width, height in SIZES.values():
        board.page.set_viewport_size({"width": width, "height": height})
        assert name.evaluate("field => field.scrollWidth <= field.clientWidth"), width
    check("set-up", "players-6", "mode-uno", "operator-+", "operator-−")
    check("27 cards", "players-2", "mode-standard", "operator-+", "operator-−", "start")
    board.card("÷5").click()
    check("a card comes back")
    check("menu", "menu")
    check("all hands", "hands")
    board.button("close").click()

    six = Settings(6, Mode.UNO, clock=600)
    take_up(
        board,
        match_where(lambda view: view.seat == 0 and view.played and view.plays(), six, 2),
        LONG_NAMES,
    )
    check("paused")
    check("six players", "resume")
    check("history", "history")
    check("function cards", "close", "function-card")

    stuck = match_where(lambda view: view.seat == 0 and not view.plays(), Settings(6), 2)
    take_up(board, stuck, LONG_NAMES)
    check("last chance", "stuck")
    check("game over", "end-round")
    assert faults == {}


@pytest.mark.parametrize("language", mostly_full(LANGUAGES, "ja"))
def test_the_walk_through(visit, language):
    assert visit(f"voila/render/explain.ipynb?lang={language}").faults_at_every_size() == {}
