"""A browser that lacks what the pages need is told so."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

import chalkdeck
from bootstrap.environment import ROOT
from tests.support.board import GAME

PAGES = Path(chalkdeck.__file__).parent / "pages"


def lacking(feature):
    return f"""const {{ supports }} = CSS;
        CSS.supports = (...asked) => !asked[0].includes("{feature}") && supports(...asked)"""


@pytest.mark.parametrize(
    ("script", "path", "words"),
    [
        (lacking("container-type"), f"{GAME}?lang=zh-Hant", "太舊了"),
        (lacking(":has"), "?lang=en", "too old"),
        ("delete window.CSS", "?lang=ja", "古くて"),
    ],
    ids=["Safari 15", "Firefox 115", "Internet Explorer"],
)
def test_it_gets_a_message_and_none_of_the_page(visit, server, script, path, words):
    page = visit("rules/care", script=script).page  # which does not wait for a game
    page.goto(server.url + path)
    expect(page.get_by_role("alert")).to_contain_text(words)
    assert page.inner_text("body") == page.get_by_role("alert").inner_text()
    assert page.evaluate("document.scripts.length") == 2, "the message and its check"


def test_the_readme_names_the_versions_that_the_message_does():
    named = re.findall(r"\b(Safari|Edge|Firefox)\D*(\d+)", (PAGES / "old_browser.html").read_text())
    readme = (ROOT / "README.md").read_text("utf-8")
    assert len(named) == 3
    assert [each for each in named if " ".join(each) not in readme] == []
