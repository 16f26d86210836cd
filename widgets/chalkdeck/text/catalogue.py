"""A language's sentences, read from the TOML files in its folder."""

import operator
import string
import tomllib
from collections.abc import Iterable, Iterator, Mapping
from copy import copy
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from chalkdeck.core.errors import Refused
from chalkdeck.text.own import Text


class _Formatter(string.Formatter):
    """Adds English plurals: "{tens:ten|tens}" gives "1 ten" or "3 tens"."""

    def format_field(self, value: object, format_spec: str) -> str:
        if "|" not in format_spec:
            return format(value, format_spec)
        singular, plural = format_spec.split("|")
        return f"{value} {singular if value == 1 else plural}"


class Catalogue:
    """Whole sentences with named placeholders. Call it to say one."""

    def __init__(self, language: str) -> None:
        self.language = language
        self.sentences: dict[str, str] = {}
        self._sections: dict[str, dict[str, str]] = {}
        for path in sorted((Path(__file__).parent / language).glob("*.toml")):
            self.sentences.update(_flatten(tomllib.loads(path.read_text(encoding="utf-8"))))

    @cached_property
    def for_adults(self) -> "Catalogue":
        """The same, but for any sentences that this language spells more simply for children."""
        path = Path(__file__).parent / "for_adults" / f"{self.language}.toml"
        if not path.exists():
            return self
        adults = copy(self)
        adults.sentences = self.sentences | dict(_flatten(tomllib.loads(path.read_text("utf-8"))))
        adults._sections, adults.for_adults = {}, adults
        return adults

    def __call__(self, key: str, /, **values: object) -> str:
        worded = {name: self.text(v) if isinstance(v, Text) else v for name, v in values.items()}
        sentence = self.sentences[key]
        return (
            _Formatter().vformat(sentence, (), worded)
            if "|" in sentence
            else sentence.format_map(worded)
        )

    def text(self, written: object) -> str:
        """An author's `Text` in this language. Anything else is the same in every language."""
        return written.in_language(self.language) if isinstance(written, Text) else str(written)

    def refusal(self, refused: Refused) -> str:
        return self(f"refused.{refused.code}", **refused.values)

    def own(self, words: Mapping[str, str]) -> str:
        """A pack's own text in this language, or else in the first that it has."""
        return words.get(self.language) or next(iter(words.values()), "")

    def listed(self, items: Iterable[object]) -> str:
        return self("joins.list").join(map(str, items))

    def paragraph(self, *sentences: str) -> str:
        """A sentence that ends on a digit is kept from running into the next, in any language."""
        *others, last = [*filter(None, sentences)] or [""]
        gaps = (" " if each[-1].isascii() else self("joins.sentences") for each in others)
        return "".join(map(operator.add, others, gaps)) + last

    def section(self, name: str) -> dict[str, str]:
        """The sentences under one heading, unfilled, for a page to use by itself."""
        if name not in self._sections:
            prefix = f"{name}."
            own = (key for key in self.sentences if key.startswith(prefix))
            self._sections[name] = {key.removeprefix(prefix): self.sentences[key] for key in own}
        return self._sections[name]


@cache
def catalogue(language: str) -> Catalogue:
    return Catalogue(language)


def catalogue_for(language: str, adults: bool) -> Catalogue:
    return catalogue(language).for_adults if adults else catalogue(language)


def _flatten(table: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, str]]:
    for name, entry in table.items():
        if isinstance(entry, dict):
            yield from _flatten(entry, f"{prefix}{name}.")
        else:
            yield prefix + name, entry


def translated(key: str) -> Text:
    """One of our sentences, as words that follow a page's language."""
    return Text.worded_by(lambda language: catalogue(language)(key))


def worded(refused: Refused, language: str) -> Refused:
    """The same refusal with its sentence as the message, for a script that has no page."""
    refused.args = (catalogue(language).refusal(refused),)
    return refused
