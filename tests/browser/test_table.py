"""The ways to play at the table, and the page that walks through one card."""

from base64 import b64decode
from functools import partial
from io import BytesIO

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

from chalkdeck.arithmetic.rules.settings import Settings
from tests.support.board import GAME, PAINTED
from tests.support.games import match_where

DEALT = f"{GAME}?lang=en&mode=standard&players=2&seed=7&clock=0"


def holding(effect):
    """Seat 0 of three is to play, with a function card that has this effect."""

    def wanted(view):
        return view.number == 24 and view.seat == 0 and effect in view.function_cards[0].effects

    return match_where(wanted, Settings(3), lose_first=1)


def deliberately(board, *names):
    for name in names:
        board.hesitate()
        board.tap(name)
    board.settle()


def current_player(board):
    return board.page.locator("[data-seat][aria-current] b")


def test_peek_is_played_with_a_target_a_card_and_a_private_look(visit):
    match = holding("peek")
    board = visit(match=match)
    deliberately(board, "function-card", "effect-0-peek", "target-2")
    board.moving(lambda: board.play(*next(iter(board.playable().items()))))
    expect(board.note).to_contain_text("look away")
    assert board.hand() == []
    deliberately(board, "uncover")
    assert board.hand() == list(map(str, match.view(2).hand))
    deliberately(board, "seen")
    expect(current_player(board)).to_have_text("Player 2")


def test_gift_asks_for_the_player_and_the_card_and_can_be_cancelled(visit):
    board = visit(match=holding("gift"))
    card = board.hand()[0]
    deliberately(board, "function-card", "effect-0-gift", "cancel")
    deliberately(board, "function-card", "effect-0-gift", "target-1")
    board.moving(board.card(card).tap)
    assert board.moves()[-1] == f"use 0 gift @1 {card}"
    expect(board.page.locator('[data-seat="1"]')).to_contain_text("19 cards")


def test_the_optional_card_can_be_declined_and_undone(visit):
    board = visit(match=holding("reverse"))
    deliberately(board, "function-card", "effect-0-reverse", "no-card")
    expect(current_player(board)).to_have_text("Player 3")
    deliberately(board, "undo")
    expect(board.note).to_contain_text("you may play a card too")


def test_a_number_effect_is_explained(visit):
    board = visit(match=holding("77"))
    deliberately(board, "function-card", "effect-0-sevens")
    expect(board.number).to_have_text("49")
    expect(board.sentence).to_contain_text("7 × 7 = 49")


def test_covered_hands_and_answers_called_aloud(visit):
    board = visit(f"{GAME}?lang=en&seed=7")
    board.tap("hands-covered", "answers-aloud", "start")
    expect(board.button("uncover")).to_be_visible()
    assert board.hand() == []
    deliberately(board, "uncover")
    board.hesitate()
    board.card("×3").tap()
    expect(board.number).to_have_text("24")
    deliberately(board, "reveal")
    expect(board.number).to_have_text("12")
    deliberately(board, "right")
    expect(board.button("uncover")).to_have_text("Player 2, tap to see your cards")
    assert board.moves() == ["×3 right"]


def test_a_bot_takes_its_turn_by_itself(visit):
    board = visit(f"{GAME}?lang=en&seed=7")
    board.tap("seat-1-planner", "start")
    board.play("×3", 12)
    expect(board.note).to_contain_text("Bot 2 played: 12, ")
    expect(current_player(board)).to_have_text("Player 1")


def test_the_clock_holds_while_paused_and_then_ends_the_round(visit):
    board = visit(f"{GAME}?lang=en&mode=uno&clock=10", own_clock=True)
    board.tap("pause")
    expect(board.button("resume")).to_be_visible()
    board.let_pass(seconds=11)
    assert board.moves() == []
    board.moving(board.button("resume").tap)
    board.let_pass(seconds=11)
    assert board.moves() == ["timeout"]
    expect(board.banner).to_contain_text("Time is up, Player 1")


def test_the_language_can_be_switched_mid_game_and_stays(visit):
    board = visit(DEALT)
    board.play("×3", 12)
    board.settle()
    board.tap("menu", "lang-ja")
    board.page.keyboard.press("Escape")
    expect(board.page.locator("dialog[open]")).to_have_count(0)
    expect(board.sentence).to_contain_text("一のくらい")
    board.page.reload()
    expect(board.ready().note).to_contain_text("2ばん")
    expect(board.page.locator("html")).to_have_attribute("lang", "ja")
    expect(board.number).to_have_text("12")


@pytest.mark.parametrize(
    ("locale", "deal"),
    [("ja-JP", "カードを配る"), pytest.param("fr-FR", "Deal", marks=pytest.mark.full)],
)
def test_a_bad_parameter_is_named_in_the_browsers_language(visit, locale, deal):
    board = visit(f"{GAME}?mode=<i>poker</i>&token=secret", locale=locale)
    expect(board.button("start")).to_have_text(deal)
    expect(board.page.locator(".cd-at-problems")).to_contain_text("mode=<i>poker</i>")
    board.tap("start")
    expect(board.number).to_have_text("24")
    assert "secret" not in board.page.evaluate("JSON.stringify(localStorage)")


def test_a_teacher_walks_through_any_number_and_card(visit):
    board = visit("voila/render/explain.ipynb?lang=en")
    board.keys("4", "3")
    board.card("−7").tap()
    expect(board.sentence).to_contain_text("43 has only 3 in the ones")
    expect(board.number).to_have_text("43")
    for _ in range(6):
        board.page.keyboard.press("PageDown")
    expect(board.number).to_have_text("36")
    board.page.reload()
    expect(board.ready().sentence).to_contain_text("36 + 7 = 43")
    board.tap("carry-on", "effect-up")
    expect(board.sentence).to_contain_text("Write 36 and 20")


def test_blocks_glide_between_steps_unless_motion_is_reduced(visit):
    board = visit("voila/render/explain.ipynb?lang=en", reduced_motion="no-preference")
    board.page.evaluate("glides = 0; addEventListener('transitionrun', () => glides++)")
    board.tap("step-next")
    board.page.wait_for_function("glides >= 8")
    board.page.emulate_media(reduced_motion="reduce")
    board.page.evaluate("glides = 0")
    board.tap("step-next")
    expect(board.sentence).to_contain_text("Carry")
    board.settle()
    assert board.page.evaluate("glides") == 0


def test_a_canvas_that_is_painted_in_parts_looks_as_if_painted_whole(visit):
    board = visit(f"{GAME}?mode=standard&players=2&seed=7")
    for _ in range(5):
        board.moving(partial(board.play, *list(board.playable().items())[-1]))
        board.hesitate()
    in_parts = painted(board)
    board.page.reload()
    board.ready().page.wait_for_function(PAINTED, arg=".cd-line canvas")
    # Soft edges may differ a little. A stroke that was missed or left behind differs by 255.
    assert abs(painted(board) - in_parts).max() < 64


def painted(board):
    address = board.page.evaluate("document.querySelector('.cd-line canvas').toDataURL()")
    picture = Image.open(BytesIO(b64decode(address.partition(",")[2])))
    return np.array(picture.convert("RGBa"), dtype=int)
