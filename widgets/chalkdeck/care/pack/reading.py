"""Reading care packs: the built-in one, and a lecturer's own."""

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from chalkdeck.care.pack import toml_text
from chalkdeck.care.pack.mistakes import FaultyPack, Mistake, entry_name, mistakes_in
from chalkdeck.care.pack.schema import KINDS, CaseEntry, Changes, PackFile, Statuses
from chalkdeck.care.rules.cards import STATUSES, Case, Event, Pack, Portrait, Service
from chalkdeck.care.rules.settings import PLAYERS, Settings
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
        own = validate(toml_text.parse(text))
    except Refused as refused:
        raise FaultyPack([Mistake(refused)]) from None
    whole = _completed(own)
    if mistakes := list(_mistakes_across(own, whole)) or list(_too_small(whole)):
        raise FaultyPack(mistakes)
    return whole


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
    cases = tuple(map(_case, file.case))
    return Pack(
        cases,
        tuple(services),
        tuple(basics),
        tuple(events),
        table,
        rules.die_faces,
        rules.top,
        file,
    )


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


def _mistakes_across(own: PackFile, whole: PackFile) -> Iterator[Mistake]:
    """Mistakes that no entry shows by itself."""
    if not (own.rules or any(getattr(own, kind) for kind in KINDS)):
        yield Mistake(Refused("pack_empty"))
    pack, cases = cards_of(whole), {case.id for case in whole.case}
    if any(face > pack.die_faces for faces in pack.satisfaction for face in faces):
        yield Mistake(Refused("no_such_face", faces=pack.die_faces), "[rules]", "satisfaction")
    written = {case.id for case in own.case}
    for case in pack.cases:
        for status, value in zip(STATUSES, case.statuses, strict=True):
            if value > pack.top and case.id in written:
                cause = Refused("above", text=value, limit=pack.top)
                yield Mistake(cause, f'[[case]] "{case.id}"', f"statuses.{status}")
    highest = max((max(case.statuses) for case in pack.cases if case.id not in written), default=0)
    if highest > pack.top:
        yield Mistake(Refused("top_too_low", needed=highest), "[rules]", "top")

    in_hand = Counter(entry.id for entry in (*whole.service, *whole.basic))
    for kind in KINDS:
        uses = Counter(entry.id for entry in getattr(own, kind))
        for index, entry in enumerate(getattr(own, kind)):
            name = entry_name(kind, index, entry.id)
            if uses[entry.id] > 1 or (kind in ("service", "basic") and in_hand[entry.id] > 1):
                yield Mistake(Refused("repeated_id"), name, "id")
            for key in ("bonus", "only"):
                if (case_id := getattr(entry, key, None)) and case_id not in cases:
                    yield Mistake(Refused("no_such_case", text=case_id), name, key)


def _too_small(whole: PackFile) -> Iterator[Mistake]:
    """A pack must deal each of its cases for at least one number of players."""
    pack = cards_of(whole)
    if not pack.cases:
        yield Mistake(Refused("no_cases"))
    for case in pack.cases:
        try:
            Settings(pack, case, PLAYERS[0])
        except Refused as refused:
            yield Mistake(refused, f'[[case]] "{case.id}"')
