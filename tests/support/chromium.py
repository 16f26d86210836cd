"""Chromium, kept from its own calls home."""

from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from bootstrap import chromium

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


@contextmanager
def launched():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium.find_lightest(), args=QUIET)
        yield browser
        browser.close()
