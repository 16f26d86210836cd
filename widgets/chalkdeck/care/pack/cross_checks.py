"""Mistakes that no entry shows by itself.

They are looked for in whatever can be read of a pack, so that they are named with all the others.
"""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Annotated, Any, TypeVar

from pydantic import ConfigDict, Field, ValidationError, ValidatorFunctionWrapHandler, WrapValidator

from chalkdeck.care.pack.mistakes import Mistake, entry_name
from chalkdeck.care.pack.schema import (
    KINDS,
    MOST_COPIES,
    MOST_ENTRIES,
    Copies,
    DieFaces,
    Faces,
    Id,
    Level,
    Marker,
    PackFile,
    Plain,
    Section,
    Top,
)
from chalkdeck.care.rules.cards import Pack
from chalkdeck.care.rules.settings import PLAYERS, shortages
from chalkdeck.core.errors import Refused

T = TypeVar("T")


def _or_none(value: Any, read: ValidatorFunctionWrapHandler) -> Any:
    try:
        return read(value)
    except ValidationError:
        return None


IfSound = Annotated[T | None, WrapValidator(_or_none)]


class _Outline(Section):
    model_config = ConfigDict(extra="ignore")


class _Entry(_Outline):
    id: IfSound[Id] = None
    bonus: IfSound[Id] = None
    only: IfSound[Id] = None
    copies: IfSound[Copies] = 1
    level: IfSound[Level] = None
    statuses: IfSound[dict[Annotated[str, Plain], IfSound[Marker]]] = None


Entries = IfSound[Annotated[list[_Entry], Field(max_length=MOST_ENTRIES)]]


class _Rules(_Outline):
    die_faces: IfSound[DieFaces] = Pack.die_faces
    top: IfSound[Top] = Pack.top
    satisfaction: IfSound[dict[str, IfSound[Faces]]] = None


class _Pack(_Outline):
    adds_to_builtin: IfSound[bool] = True
    rules: IfSound[_Rules] = _Rules()
    case: Entries = Field(default=[])
    service: Entries = Field(default=[])
    basic: Entries = Field(default=[])
    event: Entries = Field(default=[])


def mistakes_across(tables: Mapping[str, Any], builtin: PackFile) -> Iterator[Mistake]:
    own = _Pack.model_validate(tables)
    kept: dict[str, list[Any]] = {}  # the built-in entries that stay in play
    for kind in KINDS:
        replaced = {entry.id for entry in getattr(own, kind) or ()}
        ours = getattr(builtin, kind) if own.adds_to_builtin is not False else ()
        kept[kind] = [entry for entry in ours if entry.id not in replaced]
    if own.rules:
        yield from _against_the_rules(own.rules, own.case or [], kept["case"])
    if all(getattr(own, kind) is not None for kind in KINDS):
        whole = {kind: [*kept[kind], *getattr(own, kind)] for kind in KINDS}
        yield from _wrong_ids(own, whole)
        yield from _too_small(whole)


def _against_the_rules(rules: _Rules, own: list[_Entry], ours: list[Any]) -> Iterator[Mistake]:
    faces = (face for row in (rules.satisfaction or {}).values() for face in row or ())
    if rules.die_faces and max(faces, default=0) > rules.die_faces:
        yield Mistake(Refused("no_such_face", faces=rules.die_faces), "[rules]", "satisfaction")
    if not (top := rules.top):
        return
    for index, case in enumerate(own):
        for status, value in (case.statuses or {}).items():
            if value and value > top:
                name = entry_name("case", index, case.id)
                yield Mistake(Refused("above", text=value, limit=top), name, f"statuses.{status}")
    highest = max((value for case in ours for _, value in case.statuses), default=0)
    if highest > top:
        yield Mistake(Refused("top_too_low", needed=highest), "[rules]", "top")


def _wrong_ids(own: _Pack, whole: Mapping[str, list[Any]]) -> Iterator[Mistake]:
    cases = {case.id for case in whole["case"]}
    for kind in KINDS:
        rivals = ("service", "basic") if kind in ("service", "basic") else (kind,)
        uses = Counter(entry.id for each in rivals for entry in whole[each])
        for index, entry in enumerate(getattr(own, kind)):
            name = entry_name(kind, index, entry.id)
            if entry.id and uses[entry.id] > 1:
                yield Mistake(Refused("repeated_id"), name, "id")
            for key in ("bonus", "only"):
                if (case_id := getattr(entry, key)) and case_id not in cases:
                    yield Mistake(Refused("no_such_case", text=case_id), name, key)


def _too_small(whole: Mapping[str, list[Any]]) -> Iterator[Mistake]:
    """A pack must deal each of its cases for at least one number of players."""

    def cards(entries: list[Any]) -> int:
        return sum(entry.copies or MOST_COPIES for entry in entries)

    if not whole["case"]:
        yield Mistake(Refused("no_cases"))
    services, events = cards(whole["service"]), cards(whole["event"])
    for case in (each for each in whole["case"] if each.level):
        basics = cards([each for each in whole["basic"] if each.only in (None, case.id)])
        for refused in shortages(case.level, PLAYERS[0], services, basics, events):
            yield Mistake(refused, f'[[case]] "{case.id}"')
