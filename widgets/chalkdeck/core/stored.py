"""The envelope of every saved JSON format, and the check of what it holds."""

import json
from collections.abc import Callable, Sequence
from functools import cache
from typing import TYPE_CHECKING, Any, TypeVar

from chalkdeck.core.errors import Refused

if TYPE_CHECKING:
    from pydantic import TypeAdapter

LARGEST_SAVE = 3_000_000
"""In characters, of what is read."""
ROOM = 2_300_000
"""For what is written. Safari stores 2,621,440 characters for all of a site's pages together."""

T = TypeVar("T")


def write(game: str, version: int, content: dict[str, Any]) -> str:
    saved = {"format": version, "game": game, **content}
    return json.dumps(saved, ensure_ascii=False, separators=(",", ":"))


def read(
    text: str,
    game: str,
    version: int,
    open_it: Callable[[Any], T],
    upgrades: Sequence[Callable[[Any], Any]] = (),
) -> T:
    """Raises `Refused` if any part is unsound, whatever error `open_it` meets it with.

    `upgrades` each turn one version's JSON into the next one's, from version 1 on.
    """
    try:
        saved: Any = json.loads(text) if len(text) <= LARGEST_SAVE else None
        if (found := saved["format"]) <= version:
            if saved["game"] != game or type(found) is not int or found < 1:
                raise ValueError(f"not a saved {game} game")
            # Python reads NaN and half a character, which no browser or database would take.
            json.dumps(saved, ensure_ascii=False, allow_nan=False).encode()
            for older in range(found, version):
                saved = upgrades[older - 1](saved)
            return open_it(saved)
    except (ValueError, TypeError, LookupError, AttributeError, RecursionError) as error:
        raise Refused("damaged_save") from error
    raise Refused("newer_save")


def checked(shape: type[T], saved: Any) -> T:
    """JSON as a dataclass, or any other annotated type. Nothing is coerced: "1" is no number."""
    adapter: TypeAdapter[T] = _adapter(shape)  # type: ignore[arg-type]
    return adapter.validate_json(json.dumps(saved), strict=True)


@cache
def _adapter(shape: type[T]) -> "TypeAdapter[T]":
    from pydantic import TypeAdapter  # a first visit, with nothing saved, does not wait for this

    return TypeAdapter(shape)
