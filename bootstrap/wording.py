"""The set-up's sentences, in the user's language."""

import locale
import os
import re
import sys
import tomllib
from pathlib import Path

SENTENCES = Path(__file__).with_name("sentences.toml")
_BEGINNINGS = {"en": ("en",), "zh-Hant": ("zh", "tw", "chinese"), "ja": ("ja", "jp")}


def say(key: str, **values: object) -> str:
    """In all three languages, unless the user's is known."""
    versions = tomllib.loads(SENTENCES.read_text("utf-8"))[key]
    return "\n".join(versions[language].format_map(values) for language in _languages())


def _languages() -> list[str]:
    asked = re.findall(r"--lang[ =](\S+)", " ".join(sys.argv))
    variables = [os.environ.get(name, "") for name in ("LC_ALL", "LC_MESSAGES", "LANG")]
    # Windows sets no variable, and names its locale as in "Japanese_Japan.932".
    for wish in (*asked, *variables, locale.setlocale(locale.LC_CTYPE)):
        for language, beginnings in _BEGINNINGS.items():
            if wish.lower().startswith(beginnings):
                return [language]
    return list(_BEGINNINGS)
