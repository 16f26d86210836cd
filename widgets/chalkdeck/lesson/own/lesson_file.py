"""An own lesson as text: in the browser's storage, in a link, and in the file for a colleague."""

import json
from collections import Counter
from dataclasses import asdict
from typing import Any

from chalkdeck.core import stored
from chalkdeck.core.errors import Refused
from chalkdeck.lesson.own.entry import Entry
from chalkdeck.lesson.own.game_parts import TABLES
from chalkdeck.lesson.own.kinds import KINDS, MOST_TABLES, SHEETS

NAME, FORMAT = "own-lesson", 2
"""The browser keeps a lesson under this name and the `id` in the page's address."""
ENDING = ".chalkdeck"
LARGEST = 1_000_000
"""In characters. A browser has room for a few of these, or for hundreds without pictures."""
LARGEST_FILE = 4 * LARGEST
MOST_PACKS = 2
HIGHEST_ID = 10**9


def write(lesson: Entry) -> str:
    """At the lowest version that holds it, so a lesson's digest stays and older copies open it."""
    used = (f for each in lesson.walk() for f in KINDS[each.kind].fields if f.name in each.values)
    version = max((field.since for field in used), default=1)
    return stored.write(NAME, version, {"lesson": asdict(lesson)})


def read(text: str | bytes) -> Entry:
    """Raises `Refused`. A mistake in a field is no reason to: the editor shows it there."""
    try:
        if isinstance(text, bytes):  # a text editor may have saved it as UTF-16
            text = text[: LARGEST_FILE + 1].decode(json.detect_encoding(text), "replace")
        _check_size(text)
        return within_limits(stored.read(text, NAME, FORMAT, _open, [dict]))
    except Refused as refused:
        ours = {"damaged_save": "own_not_a_lesson", "newer_save": "own_newer"}
        raise Refused(ours.get(refused.code, refused.code), **refused.values) from None


def within_limits(lesson: Entry) -> Entry:
    """Raises `Refused`, for a file and for a change in the editor alike."""
    for entry in lesson.walk():
        if len(entry.inside) > (most := KINDS[entry.kind].most):
            raise Refused(f"own_full_{entry.kind}", most=most)
        for field in KINDS[entry.kind].fields:
            if len(entry.values.get(field.name, "")) > field.longest:
                raise Refused("own_long_field", most=field.longest)
    kinds = Counter(entry.kind for entry in lesson.walk())
    if sum(kinds[each] for each in SHEETS) > 1:
        raise Refused("own_one_sheet")
    if sum(kinds[each] for each in TABLES) > MOST_TABLES:
        raise Refused("own_many_tables", most=MOST_TABLES)
    if len({entry.values.get("pack", "") for entry in lesson.walk()} - {""}) > MOST_PACKS:
        raise Refused("own_many_packs", most=MOST_PACKS)
    _check_size(write(lesson))
    return lesson


def _check_size(text: str) -> None:
    if len(text) > LARGEST:
        raise Refused("own_too_large", megabytes=LARGEST // 10**6)


def _open(saved: Any) -> Entry:
    lesson = _entry(saved["lesson"], ("lesson",))
    ids = [entry.id for entry in lesson.walk()]
    if len(set(ids)) < len(ids):
        raise ValueError("two entries have one id")
    return lesson


def _entry(table: Any, allowed: tuple[str, ...]) -> Entry:
    """Checked by hand: a lesson of sums then opens without pydantic."""
    name, values, id = table["kind"], table["values"], table["id"]
    if name not in allowed or type(id) is not int or not 0 <= id <= HIGHEST_ID:
        raise ValueError("no such entry here")
    for key, text in values.items():
        if not (KINDS[name].field(key) and isinstance(text, str)):
            raise ValueError("no such field")
    return Entry(name, values, tuple(_entry(e, KINDS[name].holds) for e in table["inside"]), id)
