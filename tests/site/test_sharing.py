"""A teacher who has only the site gives homework from it."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.full


def test_own_problems_get_a_link_to_the_same_site_and_another_host_is_remembered(visit, host):
    board = visit("worksheets.ipynb?lang=en")
    page = board.page
    board.tap("source-own")
    page.fill("[data-field=own]", "38 + 25 =")
    board.tap("give")
    expect(page.locator(".picture svg")).to_be_visible()
    link = page.text_content("#link")
    assert link.startswith(f"{host.url}practice.html?lang=en&homework=")

    board.tap("host-hub")
    page.fill("[data-field=address]", "hub.example")
    expect(page.locator("#link")).to_contain_text("https://hub.example/hub/user-redirect/")
    page.reload()
    expect(page.locator("#link")).to_contain_text("https://hub.example/hub/user-redirect/")

    page.goto(link)
    board.ready().page.fill("[data-field=name]", "Mei")
    board.tap("begin")
    expect(page.get_by_role("group", name="38 + 25 = ?")).to_be_visible()
