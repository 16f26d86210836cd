"""注音 and furigana, from a word list for each language."""

import re
import tomllib
from collections.abc import Mapping
from functools import cache
from pathlib import Path

FOLDER = Path(__file__).parent / "readings"
WITH_READINGS = ("zh-Hant", "ja")
# Unicode's own marks for an annotation: the base, then its reading. `web/ruby.js` draws them.
MARKED = "\ufff9{}\ufffa{}\ufffb"


class ReadingAid:
    """The longest listed word wins, so a phrase settles a character that has several readings.

    A word has one reading for each of its characters, with "-" for none, or one for the whole.
    """

    def __init__(self, words: Mapping[str, str]) -> None:
        self._marked = {word: _marked(word, reading) for word, reading in words.items()}
        longest_first = sorted(filter(None, words), key=len, reverse=True)
        self._pattern = re.compile("|".join(map(re.escape, longest_first)) or "(?!)")

    def mark(self, text: str) -> str:
        return self._pattern.sub(lambda found: self._marked[found[0]], text)


@cache
def word_list(language: str) -> dict[str, str]:
    return tomllib.loads((FOLDER / f"{language}.toml").read_text(encoding="utf-8"))


def _marked(word: str, reading: str) -> str:
    parts = reading.split()
    if len(parts) not in (1, len(word)):
        raise ValueError(f"{word} has {len(word)} characters, but {len(parts)} readings")
    pairs = zip([word] if len(parts) == 1 else word, parts, strict=True)
    return "".join(base if part == "-" else MARKED.format(base, part) for base, part in pairs)
