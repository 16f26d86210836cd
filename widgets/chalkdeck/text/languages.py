"""The languages, and how people and browsers name them."""

import re
from collections.abc import Iterable

from chalkdeck.core.errors import Refused
from chalkdeck.core.typed import MAX_LENGTH, excerpt, tidy

LANGUAGES = {"zh-Hant": "中文", "en": "English", "ja": "日本語"}
"""Each language's tag, and its name for itself."""

DEFAULT = "en"

NAMES = {
    "zh-Hant": ("zh", "tw", "chinese", "中文"),
    "en": ("en", "english"),
    "ja": ("ja", "jp", "japanese", "日本語"),
}


def read_language(text: str) -> str:
    """The tag for "zh-TW", "ja_JP.UTF-8", "EN", "Chinese (Traditional)_Taiwan" and the like."""
    if language := _recognise(text):
        return language
    raise Refused("bad_language", text=excerpt(text))


def best_language(wishes: Iterable[str]) -> str:
    """The first of the wishes that Chalkdeck speaks."""
    return next(filter(None, map(_recognise, wishes)), DEFAULT)


def reads_groups_first(language: str) -> bool:
    """English reads 4 × 3 as four groups of three; Taiwan and Japan as three groups of four."""
    return language == "en"


def _recognise(text: str) -> str | None:
    first_word = re.split(r"[-_ .;(]", tidy(text[:MAX_LENGTH]))[0]
    return next((tag for tag, names in NAMES.items() if first_word in names), None)
