"""What only the site has: an author's files in a browser, progress, and ways to fail."""

import re

import pytest
from playwright.sync_api import expect

from chalkdeck.text.catalogue import catalogue
from tests.support.board import GAME

pytestmark = pytest.mark.full

DEALT = f"{GAME}?lang=en&mode=standard&players=2&seed=7&clock=0"
RECORD_STAGES = """window.stages = [];
new MutationObserver(() => stages.push(document.getElementById("stage")?.textContent ?? ""))
  .observe(document, { subtree: true, childList: true });"""


def packs_sent(host):
    return {path[6:].partition("-")[0]: size for path, size in host.sent if path.endswith(".bin")}


def test_a_lesson_fetches_only_what_it_needs_and_says_how_much(visit, host):
    script = f"{RECORD_STAGES} delete Navigator.prototype.serviceWorker;"  # as without HTTPS
    board = visit("01-adding.ipynb?lang=en", script=script)
    sent, stages = packs_sent(host), " ".join(dict.fromkeys(board.page.evaluate("stages")))
    assert sent.keys().isdisjoint({"pydantic", "chardet", "tracebacks", "beside"})
    counts = re.findall(r"Downloading: ([\d.]+) of ([\d.]+) MB", stages)
    done, totals = ([float(each) for each in column] for column in zip(*counts, strict=True))
    assert (done == sorted(done), done[0], len(done) > 2) == (True, 0, True)
    assert totals[0] == pytest.approx(sum(sent.values()) / 1e6, abs=0.2)
    assert stages.endswith("Starting… Opening the page…")


def test_a_lesson_prints_its_plan_and_its_sheet(visit):
    board = visit("01-adding.ipynb?lang=en", script="window.print = () => {}")
    board.tap("lesson-notes")
    for name, words in (("print-plan", "Exit check"), ("print-worksheet", "Name")):
        board.page.locator(f"dialog [data-action={name}]").click()
        expect(board.page.frame_locator(".cd-printout").locator("body")).to_contain_text(words)


def test_the_care_courses_plan_is_reached_and_printed(visit):
    page = visit("?lang=en", script="window.print = () => (window.printed = true)").page
    page.click("a[href^='rules-care-class']")
    page.click("[data-print]")
    assert page.evaluate("printed")
    expect(page.locator("main table").first).to_be_visible()


def test_a_code_on_the_home_page_leads_to_its_game_or_is_refused(visit):
    board = visit("index.html?lang=en")
    board.page.fill("#code", "W234-5678")
    board.page.keyboard.press("Enter")
    expect(board.page.get_by_role("alert")).to_contain_text("not a lesson code")
    board.page.fill("#code", "a70-22q")
    board.page.keyboard.press("Enter")
    board.ready().play("×3", 12)
    expect(board.number).to_have_text("12")
    board.tap("menu", "rules")
    expect(board.page.locator("blockquote").first).to_be_visible()


def test_an_authors_notebooks_have_their_files_outputs_and_errors(visit, host):
    board = visit("index.html?lang=en")
    page = board.page
    page.get_by_role("link", name="Halves", exact=True).click()
    board.ready().tap("together")
    expect(page.get_by_role("heading", name="Half of it")).to_be_visible()
    expect(page.get_by_role("img", name="A dot")).to_be_visible()
    board.tap("lesson-menu", "home")
    page.click('[data-lesson="mine/plain"]')
    expect(page.locator("main")).to_contain_text("one two")
    expect(page.locator("strong")).to_have_text("bold")
    page.wait_for_function("document.querySelector('[alt=beside]').naturalWidth === 40")
    page.fill(".widget-text input", "ha")
    expect(page.locator(".widget-output")).to_have_text("HAHA")
    with page.expect_file_chooser() as chooser:
        page.click(".widget-upload")
    chooser.value.set_files({"name": "a.txt", "mimeType": "text/plain", "buffer": b"its bytes"})
    expect(page.locator("main")).to_contain_text("its bytes")

    page.goto(f"{host.url}broken.html?lang=en")
    expect(page.get_by_role("alert")).to_contain_text("line 2 of cell 2")
    expect(page.get_by_role("alert")).to_contain_text("b = a + mistyped")


def test_the_gallery_shows_every_widget(visit):
    page = visit("gallery.html").page
    expect(page.get_by_role("img", name="A dot", exact=True)).to_be_visible()
    assert (
        page.locator("[data-model]:empty, .cd-failed, .jupyter-widgets-error-widget").count() == 0
    )


def test_a_download_that_fails_later_loses_no_work(visit, host):
    board = visit(DEALT, script="delete Navigator.prototype.serviceWorker")
    board.moving(lambda: board.play("×3", 12))
    host.instead["files/pydantic"] = None  # which only reading a saved game needs
    board.page.reload()
    expect(board.page.get_by_role("alert")).to_contain_text("Check that you are online")
    host.instead.clear()
    board.page.get_by_role("link", name="Try again").click()
    expect(board.number).to_have_text("12")


@pytest.mark.parametrize(
    ("script", "lost", "trouble"),
    [
        ("delete window.DecompressionStream", "nothing", "browser"),
        ("", "files/worker", "download"),
        ("", "files/start", "download"),
    ],
)
def test_a_page_that_cannot_start_says_why(visit, host, script, lost, trouble):
    host.instead[lost] = None
    alert = visit("practice.html?lang=zh-TW", script=script).page.get_by_role("alert")
    expect(alert).to_contain_text(catalogue("zh-Hant")(f"site.failed.{trouble}"))
