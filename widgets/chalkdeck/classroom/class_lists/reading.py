"""What kind of file it is, by its content, and which of its sheets is the list."""

import re

from chalkdeck.classroom.class_lists import entries, workbook
from chalkdeck.classroom.class_lists.checking import NUMBERED, checked
from chalkdeck.classroom.class_lists.grid import GridRow
from chalkdeck.classroom.class_lists.model import LARGEST, MEGABYTE, Remark, Roster
from chalkdeck.classroom.class_lists.splitting import split_at_spaces, split_text
from chalkdeck.core.decoding import LEGACY, decode
from chalkdeck.core.errors import Refused
from chalkdeck.core.typed import excerpt

_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_PICTURE = re.compile(rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*|RIFF|\0\0\0.ftyp", re.DOTALL)
_MARKUP = re.compile(r"(?i)\s*(?:<(?:\?xml|!doctype|html|head|meta|style|table)\b|mime-version:)")


def read(data: bytes | str) -> Roster:
    """A file's bytes, or pasted text. Raises `Refused` rather than choose between two readings."""
    if len(data) > LARGEST:
        raise Refused("roster_too_large", megabytes=LARGEST // MEGABYTE)
    if isinstance(data, bytes) and data.startswith((b"PK\3\4", b"PK\5\6")):
        return _from_sheets(workbook.sheets(data))
    text = data if isinstance(data, str) else _text(data)
    if _MARKUP.match(text):  # school systems export web pages under the name .xls
        raise Refused("roster_other_format")
    return _from_sheets({"": split_text(text.removeprefix("\ufeff"))})


def _text(data: bytes) -> str:
    if data.startswith(_OLD_OFFICE):
        if "EncryptedPackage".encode("utf-16-le") in data:
            raise Refused("roster_locked")
        if "WordDocument".encode("utf-16-le") in data:
            raise Refused("roster_document")
        raise Refused("roster_other_format")
    if data.startswith((b"%PDF", b"{\\rtf")):
        raise Refused("roster_document")
    if _PICTURE.match(data):
        raise Refused("roster_picture")
    text = decode(data, (*LEGACY, "gb18030"))
    if text is None:
        raise Refused("roster_not_text")
    return text


def _from_sheets(sheets: dict[str, list[GridRow]]) -> Roster:
    sheets = {name: split_at_spaces(rows) for name, rows in sheets.items()}
    found: dict[str, Roster] = {}
    refusals: list[Refused] = []
    for reading in (_with_header, _without_header):
        for name, rows in sheets.items():
            try:
                if roster := reading(rows):
                    found[name] = roster
            except Refused as refused:
                refusals.append(refused)
        faults = [refused for refused in refusals if refused.code != "roster_no_names"]
        if faults and (reading is _with_header or not found):
            raise faults[0]
        if found:
            return _the_one(found, several_sheets=sum(map(bool, sheets.values())) > 1)
        if refusals:  # a header with no names under it
            break
    raise Refused("roster_no_names")


def _with_header(rows: list[GridRow]) -> Roster | None:
    found = entries.under_headers(rows)
    return checked(found) if found is not None else None


def _without_header(rows: list[GridRow]) -> Roster:
    found, doubtful = entries.without_header(rows)
    roster = checked(found)
    return Roster(roster.pupils, (Remark("guessed"), *roster.notes)) if doubtful else roster


def _the_one(found: dict[str, Roster], several_sheets: bool) -> Roster:
    """A list with seats comes before one without, which may be a sheet of remarks."""
    lists = {name: each for name, each in found.items() if NUMBERED not in each.notes} or found
    (name, roster), *others = lists.items()
    for other, rival in others:
        if not set(rival.pupils) <= set(roster.pupils):
            raise Refused("roster_several_sheets", first=_shown(name), second=_shown(other))
    if several_sheets:
        return Roster(roster.pupils, (Remark("sheet", {"sheet": _shown(name)}), *roster.notes))
    return roster


def _shown(sheet: str) -> str:
    return "".join(filter(str.isprintable, excerpt(sheet)))
