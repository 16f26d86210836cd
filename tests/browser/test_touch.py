"""Taps beside a resting finger or palm."""

import pytest
from playwright.sync_api import expect

from tests.support.board import GAME
from tests.support.fingers import Fingers, centre
from tests.support.monkey import address

DEALT = f"{GAME}?lang=en&mode=standard&players=2&seed=7&clock=0"
AS_AN_IPAD = "Object.defineProperty(PointerEvent.prototype, 'pointerType', { get: () => 'mouse' })"


def test_a_game_is_played_beside_a_hand_that_rests_and_shifts(visit):
    board = visit(DEALT)
    fingers, key = Fingers(board.page), lambda name: board.page.locator(f'[data-key="{name}"]')
    fingers.put(0, centre(board.button("menu")))
    fingers.tap(centre(board.card("×3")))
    expect(key(1)).to_be_enabled()
    fingers.put(1, {"x": 300, "y": 200, "radiusX": 70, "radiusY": 60})
    fingers.put(1, {"x": 300, "y": 260, "radiusX": 70, "radiusY": 60})
    fingers.tap(centre(key(7)) | {"radiusX": 70, "radiusY": 60})  # a palm's brush is no tap
    fingers.drag(centre(key(8)), centre(key(9)))  # nor is a swipe
    for digit in (1, 2):
        fingers.tap(centre(key(digit)))
    expect(board.entry).to_have_value("12")
    board.moving(lambda: fingers.tap(centre(key("enter"))))
    assert board.moves() == ["×3 12"]
    assert board.page.evaluate("visualViewport.scale") == 1

    fingers.lift(0)  # from a button, which it must not press
    board.settle()
    expect(board.page.locator("dialog[open]")).to_have_count(0)


@pytest.mark.parametrize("resting", [False, True], ids=["alone", "beside a finger"])
def test_a_double_tap_turns_one_page_though_it_is_called_a_mouse(visit, resting):
    board = visit(address("01-adding"), script=AS_AN_IPAD)
    fingers, onwards = Fingers(board.page), centre(board.button("lesson-next"))
    if resting:
        fingers.put(0, {"x": 5, "y": 5})
    for at in ("1", "2"):
        board.moving(lambda: fingers.tap(onwards))
        fingers.tap(onwards | {"x": onwards["x"] + 22}, after=0.1)
        board.settle()
        expect(board.page.locator("[data-screen]")).to_have_attribute("data-screen", at)


def test_the_home_page_takes_a_field_and_a_link_beside_a_resting_finger(visit):
    page = visit("?lang=en").page
    fingers = Fingers(page)
    fingers.put(0, {"x": 3, "y": 300})
    fingers.tap(centre(page.locator("input[name=code]")))
    expect(page.locator("input[name=code]")).to_be_focused()
    fingers.tap(centre(page.locator("a[lang=ja]")))
    expect(page.locator("html")).to_have_attribute("lang", "ja")
