"""After one visit: no network, the home screen, and the next release."""

import pytest
from playwright.sync_api import expect

from tests.site.folders import build
from tests.site.test_pages import DEALT, packs_sent
from tests.support.board import Board
from tests.support.notebooks import write_notebook

pytestmark = pytest.mark.full

LOOK_FOR_A_RELEASE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  const found = registration.installing ?? registration.waiting;
  while (found?.state === "installing") await new Promise((go) => (found.onstatechange = go));
  return found?.state;
}"""


def kept(page):
    expect(page.locator("html")).to_have_attribute("data-offline", "ready")


def release(page):
    return page.evaluate("JSON.parse(document.getElementById('site').textContent).release")


def test_after_one_visit_to_the_home_page_everything_works_with_no_host(visit, host):
    board = visit("?lang=en")
    page = board.page
    expect(page.get_by_text("Ready to work offline")).to_be_visible()
    packs = [path for path, size in host.sent if path.endswith(".bin") and size]
    assert len(packs) == len(set(packs)), "none came twice"
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["scope"]) == ([], host.url)
    assert manifest["manifest"]["display"] == "kStandalone"

    host.stop()
    page.goto(f"{host.url}play-care?case=panay")  # as some hosts spell it
    expect(page.locator("[data-budget]")).to_have_text("80")
    page.goto(host.url)
    page.get_by_role("link", name="Halves", exact=True).click()
    board.ready().tap("together")
    expect(page.get_by_role("img", name="A dot")).to_be_visible()


def test_a_new_release_waits_to_be_whole_and_alone_and_keeps_the_work(visit, host, tmp_path):
    board = visit(DEALT)
    page, first = board.page, release(board.page)
    board.moving(lambda: board.play("×3", 12))
    kept(page)
    write_notebook(tmp_path / "own" / "later.ipynb", "print('the next release')")
    earlier, host.folder = host.folder, build(tmp_path / "own", tmp_path / "out")

    host.instead["practice.html"] = (earlier / "practice.html").read_bytes()  # half uploaded
    assert page.evaluate(LOOK_FOR_A_RELEASE) == "redundant"
    host.instead.clear()
    host.sent.clear()
    assert page.evaluate(LOOK_FOR_A_RELEASE) == "installed"
    assert packs_sent(host).keys() <= {"own"}

    other = Board(page.context.new_page())
    other.page.goto(page.url)
    expect(other.ready().number).to_have_text("12")
    assert release(other.page) == first, "the first tab still runs it"
    other.page.close()

    host.stop()
    page.reload()
    page.wait_for_function(f"!document.getElementById('site')?.textContent.includes('{first}')")
    expect(board.ready().number).to_have_text("12")
    assert page.evaluate("caches.keys()") == [f"chalkdeck {host.url} {release(page)}"]
    page.goto(f"{host.url}later.html")
    expect(page.locator("main")).to_have_text("the next release")
