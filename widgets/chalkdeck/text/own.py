"""An author's own words, in one or more languages."""

from collections.abc import Callable, Mapping
from typing import Self

from chalkdeck.text.languages import LANGUAGES


class Text(str):
    """Words that follow the page's language, and fall back to one that was given.

    >>> Text(zh_Hant="進位", en="Carrying").in_language("ja")
    'Carrying'
    """

    words: Mapping[str, str]

    def __new__(cls, *, zh_Hant: str = "", en: str = "", ja: str = "") -> Self:  # noqa: N803
        given = {tag: text for tag, text in (("en", en), ("zh-Hant", zh_Hant), ("ja", ja)) if text}
        if not given or not all(isinstance(text, str) for text in given.values()):
            raise TypeError('Text needs words, as in Text(zh_Hant="…", en="…", ja="…")')
        self = super().__new__(cls, next(iter(given.values())))
        self.words = given
        return self

    def __getnewargs_ex__(self) -> tuple[tuple[()], dict[str, str]]:
        """For `copy` and `pickle`, which would pass a `str` its value by position."""
        return (), {tag.replace("-", "_"): text for tag, text in self.words.items()}

    @classmethod
    def worded_by(cls, word: Callable[[str], str]) -> Self:
        """`word(language)` in every language."""
        return cls(**{tag.replace("-", "_"): word(tag) for tag in LANGUAGES})

    def in_language(self, language: str) -> str:
        return self.words.get(language) or str(self)
