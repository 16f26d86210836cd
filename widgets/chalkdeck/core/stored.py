"""What every saved game's JSON has in common."""

import json
from collections.abc import Callable
from typing import Any, TypeVar

from chalkdeck.core.errors import Refused

LARGEST_SAVE = 3_000_000
"""In characters. Browsers store little more than this."""

T = TypeVar("T")


def write(game: str, version: int, content: dict[str, Any]) -> str:
    saved = {"format": version, "game": game, **content}
    return json.dumps(saved, ensure_ascii=False, separators=(",", ":"))


def read(text: str, game: str, version: int, open_it: Callable[[Any], T]) -> T:
    """Raises `Refused` if any part is unsound, whatever error `open_it` meets it with."""
    try:
        saved: Any = json.loads(text) if len(text) <= LARGEST_SAVE else None
        if field(saved, "format", int) <= version:
            if (saved["game"], saved["format"]) != (game, version):
                raise ValueError(f"not a saved {game} game")
            # Python reads NaN and half a character, which no browser or database would take.
            json.dumps(saved, ensure_ascii=False, allow_nan=False).encode()
            return open_it(saved)
    except (ValueError, TypeError, LookupError, AttributeError, RecursionError) as error:
        raise Refused("damaged_save") from error
    raise Refused("newer_save")


def field(table: Any, name: str, kind: type[T]) -> T:
    value = table[name]
    if type(value) is not kind:
        raise TypeError(f"{name} should be {kind.__name__}")
    return value
