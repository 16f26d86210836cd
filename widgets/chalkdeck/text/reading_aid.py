"""注音 and furigana, from a word list for each language."""

import re
import tomllib
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

FOLDER = Path(__file__).parent / "readings"
WITH_READINGS = ("zh-Hant", "ja")
# Unicode's own marks for an annotation: the base, then its reading. `ruby.js` draws them.
MARKED = "\ufff9{}\ufffa{}\ufffb"
HAN = "[\u4e00-\u9fff々]"
TONES = ("", "ˊ", "ˇ", "ˋ")
_FIRST_READING = re.compile("\ufff9.\ufffa(.*?)\ufffb")


class ReadingAid:
    """The longest listed word wins, so a phrase settles a character that has several readings.

    A word has one reading for each of its characters, with "-" for none, or one for the whole.
    """

    def __init__(self, words: Mapping[str, str]) -> None:
        self._words = words
        self._marked = {word: _marked(word, reading) for word, reading in words.items()}
        longest_first = sorted(filter(None, words), key=len, reverse=True)
        self._pattern = re.compile("|".join(map(re.escape, longest_first)) or "(?!)")

    def mark(self, text: str) -> str:
        return self._pattern.sub(self._mark_word, text)

    def _mark_word(self, found: re.Match[str]) -> str:
        word, reading = found[0], self._words[found[0]]
        if _is_part_of_a_compound(found, reading):
            return word
        if (word, reading) in (("一", "ㄧ"), ("不", "ㄅㄨˋ")):
            after = self._pattern.match(found.string, found.end())
            if following := after and _FIRST_READING.match(self._marked[after[0]]):
                return MARKED.format(word, _changed_tone(reading, following[1]))
        return self._marked[word]


@lru_cache(maxsize=4)
def reading_aid(language: str, own: tuple[tuple[str, str], ...] = ()) -> ReadingAid:
    """`own` words outrank ours."""
    return ReadingAid(word_list(language) | dict(own))


def unread(names: Iterable[str]) -> dict[str, str]:
    """Only its owner knows how a name is read. One character alone is more often a word."""
    return {name: "-" for name in names if len(name) > 1 and re.search(HAN, name)}


@cache
def word_list(language: str) -> dict[str, str]:
    by_syllable = _read("zh-Hant-characters") if language == "zh-Hant" else {}
    usual = {
        character: syllable + tone
        for syllable, by_tone in by_syllable.items()
        for tone, characters in zip(TONES, by_tone, strict=True)
        for character in characters
    }
    return usual | _read(language)


def _read(name: str) -> dict[str, Any]:
    return tomllib.loads((FOLDER / f"{name}.toml").read_text(encoding="utf-8"))


def _marked(word: str, reading: str) -> str:
    parts = reading.split()
    if len(parts) not in (1, len(word)):
        raise ValueError(f"{word} has {len(word)} characters, but {len(parts)} readings")
    pairs = zip([word] if len(parts) == 1 else word, parts, strict=True)
    return "".join(base if part == "-" else MARKED.format(base, part) for base, part in pairs)


def _changed_tone(reading: str, following: str) -> str:
    """一 and 不 rise before a fourth tone, which 個 has at heart, and otherwise fall."""
    if following.endswith("ˋ") or following == "˙ㄍㄜ":
        return reading.removesuffix("ˋ") + "ˊ"
    return reading if following.startswith("˙") else reading.removesuffix("ˋ") + "ˋ"


def _is_part_of_a_compound(found: re.Match[str], reading: str) -> bool:
    """出 is not だ in 提出する, and no furigana is better than a wrong one."""
    if len(re.findall(HAN, found[0])) != 1 or not re.search("[ぁ-ん]", reading):
        return False
    edges = (found.string[max(at - 1, 0) : at + 1] for at in found.span())
    return any(re.match(HAN * 2, pair) for pair in edges)
