"""Reading care packs: the built-in one, and a lecturer's own."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from chalkdeck.care.pack import toml_text
from chalkdeck.care.pack.cross_checks import mistakes_across
from chalkdeck.care.pack.mistakes import FaultyPack, Mistake, mistakes_in
from chalkdeck.care.pack.schema import KINDS, CaseEntry, Changes, PackFile, Statuses
from chalkdeck.care.rules.cards import STATUSES, Case, Event, Pack, Portrait, Service
from chalkdeck.core.errors import Refused

BUILTIN = Path(__file__).parent / "builtin"


def load_pack(path: str | Path | None = None, *, text: str | None = None) -> Pack:
    """The built-in care pack, or the one in a file or a `text`. A faulty one is a `ValueError`."""
    if path is None:
        return cards_of(builtin() if text is None else read(text))
    with Path(path).open("rb") as file:
        return cards_of(read(text_of(file.read(toml_text.LARGEST_PACK + 1))))


def text_of(data: bytes) -> str:
    """Raises `FaultyPack`."""
    try:
        return toml_text.decode(data)
    except Refused as refused:
        raise FaultyPack([Mistake(refused)]) from None


@cache
def builtin() -> PackFile:
    text = "\n".join(path.read_text(encoding="utf-8") for path in sorted(BUILTIN.glob("*.toml")))
    return validate(toml_text.parse(text))


def read(text: str) -> PackFile:
    """A lecturer's pack, made whole with the built-in one if it adds to it. Raises `FaultyPack`."""
    try:
        tables = toml_text.parse(text)
    except Refused as refused:
        raise FaultyPack([Mistake(refused)]) from None
    try:
        own = validate(tables)
    except FaultyPack as faulty:
        raise FaultyPack([*faulty.mistakes, *mistakes_across(tables, builtin())]) from None
    if not (own.rules or any(getattr(own, kind) for kind in KINDS)):
        raise FaultyPack([Mistake(Refused("pack_empty"))])
    if mistakes := list(mistakes_across(tables, builtin())):
        raise FaultyPack(mistakes)
    return _completed(own)


def validate(tables: Mapping[str, Any]) -> PackFile:
    try:
        return PackFile.model_validate(tables)
    except ValidationError as error:
        raise FaultyPack(list(mistakes_in(error, tables))) from None


def cards_of(file: PackFile) -> Pack:
    """The pack as the rules take it."""
    rules = file.rules or builtin().rules
    assert rules
    services = (
        Service(e.id, tuple(e.icons), e.cost, False, e.bonus, None, e.code, e.name, e.about)
        for e in file.service
        for _ in range(e.copies)
    )
    basics = (
        Service(e.id, tuple(e.icons), 0, True, e.bonus, e.only, "", e.name, e.about)
        for e in file.basic
        for _ in range(e.copies)
    )
    events = (
        Event(e.id, _in_order(e.changes), e.changes.level, e.changes.budget, e.name, e.about)
        for e in file.event
        for _ in range(e.copies)
    )
    table = tuple(frozenset(getattr(rules.satisfaction, status)) for status in STATUSES)
    cards = tuple(map(_case, file.case)), tuple(services), tuple(basics), tuple(events)
    return Pack(*cards, table, rules.die_faces, rules.top, file)


def _case(entry: CaseEntry) -> Case:
    looks = entry.portrait
    endings = {
        (status, high): words
        for status, ending in entry.ending.items()
        for high, words in ((True, ending.high), (False, ending.low))
        if words
    }
    portrait = Portrait(looks.skin, looks.hair, looks.hair_colour, looks.shirt, tuple(looks.extras))
    words = (entry.name, entry.summary, entry.needs, entry.plan, entry.story)
    return Case(
        entry.id, entry.level, _in_order(entry.statuses), entry.age, portrait, *words, endings
    )


def _in_order(table: Statuses | Changes) -> tuple[int, ...]:
    return tuple(getattr(table, status) for status in STATUSES)


def _completed(own: PackFile) -> PackFile:
    """An entry with the id of a built-in one takes its place."""
    parts: dict[str, Any] = {"rules": own.rules or builtin().rules, "adds_to_builtin": False}
    for kind in KINDS if own.adds_to_builtin else ():
        by_id = {entry.id: entry for file in (builtin(), own) for entry in getattr(file, kind)}
        parts[kind] = list(by_id.values())
    return own.model_copy(update=parts)
