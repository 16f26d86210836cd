"""Chromium as a teacher has it: with a profile on disk, and so with its caches."""

import tempfile
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from bootstrap import chromium
from tests.support.chromium import QUIET

# Stock Voilà asks a CDN for fonts. That fails at once, which spares it the wait and the bytes.
OFFLINE = ["--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
REST_MS = 80
CLICK_TO_CHANGE = """([button, watched]) => new Promise((resolve) => {
  const text = () => document.querySelector(watched).textContent;
  const before = text();
  const observer = new MutationObserver(() => {
    if (text() === before) return;
    observer.disconnect();
    resolve(performance.now() - start);
  });
  observer.observe(document.body, { subtree: true, childList: true, characterData: true });
  const start = performance.now();
  document.querySelector(button).click();
})"""


@contextmanager
def new_profile():
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        profile = playwright.chromium.launch_persistent_context(
            folder,
            executable_path=chromium.find(),
            args=[*QUIET, *OFFLINE],
            viewport={"width": 1920, "height": 1080},
            has_touch=True,
        )
        profile.set_default_timeout(120_000)
        yield profile
        profile.close()


def open_page(profile, address):
    page = profile.new_page()
    page.goto(address)
    return page


def leave(page):
    page.goto("about:blank")  # lets the page end its kernel
    page.close()


def time_change(page, button, watched):
    """In milliseconds, timed inside the page so that the driver's own delays do not count."""
    page.wait_for_selector(button)
    page.wait_for_timeout(REST_MS)
    return page.evaluate(CLICK_TO_CHANGE, [button, watched])
