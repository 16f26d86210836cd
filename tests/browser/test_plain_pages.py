"""The pages that need no kernel fit every screen, and a child's have 注音 and furigana."""

import pytest
from playwright.sync_api import expect

from chalkdeck.text.languages import LANGUAGES
from tests.support.board import SIZES


def faults_at_every_size(board, scrolls):
    faults = {}
    for size, (width, height) in SIZES.items():
        board.page.set_viewport_size({"width": width, "height": height})
        faults[size] = board.layout_faults(scrolls=scrolls or size == "phone")
    return {size: found for size, found in faults.items() if found}


@pytest.mark.parametrize("language", LANGUAGES)
def test_they_fit(visit, server, language):
    board = visit(f"?lang={language}")
    assert faults_at_every_size(board, scrolls=False) == {}
    for game in ("arithmetic", "care"):
        board.page.goto(f"{server.url}rules/{game}?lang={language}")
        assert faults_at_every_size(board, scrolls=True) == {}, game
        offered = game == "arithmetic" and language != "en"
        expect(board.button("readings")).to_have_count(int(offered))


def test_readings_follow_one_choice_from_page_to_page(visit, server):
    board = visit("?lang=zh-Hant")
    page, switch = board.page, board.button("readings")
    expect(page.locator("ruby")).to_have_count(0)
    switch.click()
    expect(page.locator("[data-lesson=practice] ruby").first).to_have_text("練ㄌㄧㄢˋ")
    assert faults_at_every_size(board, scrolls=False) == {}

    page.goto(f"{server.url}rules/arithmetic?lang=ja")
    expect(page.locator("h1 ruby").first).to_have_text("算数さんすう")
    expect(switch).to_have_attribute("aria-pressed", "true")
    page.goto(f"{server.url}voila/render/practice.ipynb?lang=ja")
    expect(board.ready().page.locator("ruby:visible").first).to_be_visible()

    page.goto(f"{server.url}?lang=ja")
    assert faults_at_every_size(board, scrolls=False) == {}
    switch.click()
    expect(page.locator("ruby")).to_have_count(0)
    page.reload()
    expect(switch).to_have_attribute("aria-pressed", "false")
