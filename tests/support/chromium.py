"""Chromium, kept from its own calls home."""

from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from bootstrap import chromium

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
# A profile's tabs share one process, which keeps what it has compiled for the next of them.
WARM = ["--process-per-site", "--js-flags=--no-flush-bytecode --no-script-streaming"]


@contextmanager
def launched():
    with sync_playwright() as playwright:
        program = chromium.find_lightest()
        browser = playwright.chromium.launch(executable_path=program, args=[*QUIET, *WARM])
        yield browser
        browser.close()
