"""A browser for the tests and benchmarks: one that is here already, or a new one."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from bootstrap import apt
from bootstrap.environment import PYTHON

NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
SHELL = "chromium-headless-shell"
MAC_PLACES = (
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
)
WINDOWS_FOLDERS = ("PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA")
FONTS = {"fonts-noto-cjk": ":lang=zh-tw", "fonts-liberation": "Liberation Sans"}
"""Liberation Sans has the measures of Arial."""


def find() -> str | None:
    """The path of Chrome or Chromium. Playwright reads None as its own copy."""
    windows_places = (
        str(Path(os.environ[folder], "Google/Chrome/Application/chrome.exe"))
        for folder in WINDOWS_FOLDERS
        if folder in os.environ
    )
    found = map(shutil.which, (*NAMES, *MAC_PLACES, *windows_places))
    return os.environ.get("CHALKDECK_CHROMIUM") or next(filter(None, found), None)


def find_lightest() -> str | None:
    """Without a window's own parts, Chromium opens a page in a third of the time."""
    return os.environ.get("CHALKDECK_CHROMIUM") or shutil.which(SHELL) or find()


def prepare() -> None:
    """Install a browser, and fonts like those on a school's devices, where they are missing."""
    missing = [package for package, pattern in FONTS.items() if not _has_font(pattern)]
    missing += [] if find() else ["chromium"]
    if missing:
        apt.install(missing)
    if not shutil.which(SHELL) and apt.offers(SHELL):
        apt.install([SHELL])
    if not find() and subprocess.call([PYTHON, "-m", "playwright", "install", "chromium"]) != 0:
        sys.exit("No browser for the tests: install Chrome, or set CHALKDECK_CHROMIUM to its path.")


def _has_font(pattern: str) -> bool:
    if sys.platform != "linux":
        return True
    return bool(shutil.which("fc-list") and subprocess.check_output(["fc-list", pattern]))
