"""Text as people really type it."""

import re
import unicodedata
from collections.abc import Collection

from chalkdeck.core.errors import Refused

MAX_LENGTH = 40


def tidy(text: str) -> str:
    """`text` in lower case and half-width forms, without spaces or invisible marks around it."""
    if len(text) > MAX_LENGTH:
        raise Refused("too_long", text=excerpt(text))
    plain = unicodedata.normalize("NFKC", text).casefold()
    return "".join(char for char in plain if unicodedata.category(char) != "Cf").strip()


def excerpt(text: str) -> str:
    """Enough of `text` to name it in a message."""
    return text if len(text) <= 20 else text[:20] + "…"


def whole_number(text: str, lowest: int, highest: int) -> int:
    """Read a whole number within the given bounds."""
    digits = tidy(text)
    if not digits:
        raise Refused("blank")
    if not re.fullmatch("[0-9]+", digits) or not lowest <= int(digits) <= highest:
        raise Refused("bad_number", text=excerpt(text), lowest=lowest, highest=highest)
    return int(digits)


def check_among(given: object, allowed: Collection[object]) -> None:
    if given not in allowed:
        raise Refused("bad_choice", text=excerpt(str(given)), allowed=", ".join(map(str, allowed)))


def check_within(number: int, allowed: range) -> None:
    if number not in allowed:
        raise Refused("bad_number", text=number, lowest=allowed[0], highest=allowed[-1])
