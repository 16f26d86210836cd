"""Each mode to its end."""

import pytest
from playwright.sync_api import expect

from tests.support.board import GAME, PAINTED
from tests.support.games import WHOLE_GAMES, easy_first
from tests.support.repeats import mostly_full


def play_to_the_end(board, press, play, choose):
    """Returns the title of each round's last screen."""
    endings = []
    while True:
        if board.banner.is_visible():
            endings.append(board.banner.locator("h2").text_content())
            if board.button("again").is_visible():
                return endings
            board.moving(lambda: press("next-round"))
        elif move := choose(board.playable()):
            board.moving(lambda: play(*move))
            if board.banner.is_hidden() and "right" in board.note.text_content():
                assert board.number.text_content() == str(move[1])
        else:
            board.moving(
                lambda: press("end-round" if board.button("end-round").count() else "stuck")
            )


def test_from_the_home_page_to_a_first_explained_move(visit):
    board = visit("", locale="zh-TW")
    board.page.locator("[data-lesson=play-arithmetic]", has_text="算術遊戲").tap()
    board.ready().tap("seat-0-group", "players-3")
    board.page.fill('[data-field="name-2"]', "<b>小美</b>")
    board.tap("start")
    expect(board.page.locator("[data-seat] b")).to_have_text(["第1組", "2號", "<b>小美</b>"])

    card, call = easy_first(board.playable())
    board.play(card, call)
    expect(board.number).to_have_text(str(call))
    expect(board.page.locator(".cd-picture svg")).to_be_visible()
    first = board.sentence.text_content()
    board.tap("step-next")
    expect(board.sentence).not_to_have_text(first)
    board.tap("step-back")
    expect(board.sentence).to_have_text(first)


def test_the_canvas_is_painted_before_any_click_and_follows_the_number(visit):
    board = visit(f"{GAME}?mode=standard&players=2&seed=7")
    board.page.wait_for_function(PAINTED, arg=".cd-line canvas")
    picture = "document.querySelector('.cd-line canvas').toDataURL()"
    before = board.page.evaluate(picture)
    board.play("×3", 12)
    board.page.wait_for_function(f"before => {picture} !== before", arg=before)
    expect(board.page.locator(".cd-line")).to_have_accessible_name(
        "A number line from 0 to 50, with a jump from 24 to 12"
    )


@pytest.mark.parametrize("mode", mostly_full(WHOLE_GAMES, "endless"))
def test_a_whole_game_by_touch(visit, mode):
    address, choose, last, some_round = WHOLE_GAMES[mode]
    board = visit(f"{GAME}?lang=en&clock=0&{address}")

    def press(name):
        board.hesitate()
        board.tap(name)

    endings = play_to_the_end(board, press, board.play, choose)
    assert endings[-1] == last
    assert any(some_round in title for title in endings)

    board.moving(lambda: press("again"))
    expect(board.number).to_have_text("24")
    expect(board.page.locator(".cd-at-status")).to_contain_text("Round 1")


def test_a_whole_game_by_keyboard_alone(visit):
    board = visit(f"{GAME}?lang=en&seed=51")
    keyboard = board.page.keyboard

    def reach(target, key):
        for _ in range(60):
            if target.evaluate("element => element === document.activeElement"):
                return
            keyboard.press(key)
        raise AssertionError(f"{key} never reached {target}")

    def press(name):
        reach(board.button(name), "Tab")
        board.hesitate()
        keyboard.press("Enter")

    def play(card, call):
        # The focus comes back to the hand by itself after every move.
        expect(board.page.locator("button[data-card]:focus")).to_have_count(1)
        while board.page.locator("button[data-card]:focus:not(:first-child)").count():
            keyboard.press("ArrowLeft")
        reach(board.card(card), "ArrowRight")
        keyboard.press("Space")
        keyboard.type(f"{call}\n")

    press("mode-uno")
    board.moving(lambda: press("start"))
    board.ready()
    assert play_to_the_end(board, press, play, easy_first)[-1] == "Game over"
