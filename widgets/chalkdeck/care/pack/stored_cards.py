"""A game's own copy of its cards: every number, but none of the built-in words."""

import json
from functools import lru_cache
from typing import Any

from chalkdeck.care.pack import reading
from chalkdeck.care.pack.schema import KINDS, PackFile
from chalkdeck.care.rules.cards import Pack

_WORDS = {"name", "about", "summary", "needs", "plan", "story", "ending"}


def tables_of(cards: PackFile, case_id: str) -> dict[str, Any]:
    played = cards.model_copy(update={"case": [c for c in cards.case if c.id == case_id]})
    tables = played.model_dump(mode="json", exclude_defaults=True)
    for kind in KINDS:
        ours = _built_in(kind)
        for table, entry in zip(tables.get(kind, []), getattr(played, kind), strict=True):
            for key in _WORDS & table.keys() if ours.get(entry.id) == entry else ():
                del table[key]
    return tables


@lru_cache(maxsize=4)
def read(text: str) -> Pack:
    """From the tables' JSON. A card that has left the built-in pack is named by its id."""
    tables = json.loads(text)
    for kind in KINDS:
        ours = _built_in(kind)
        for table in tables.get(kind, []):
            if "name" not in table:
                entry = ours.get(table["id"])
                table |= entry.model_dump(include=_WORDS) if entry else {"name": table["id"]}
    return reading.cards_of(reading.validate(tables))


def _built_in(kind: str) -> dict[str, Any]:
    return {entry.id: entry for entry in getattr(reading.builtin(), kind)}
