"""What each row says about a pupil, before any of it is checked."""

import re
from dataclasses import dataclass

from chalkdeck.classroom.class_lists import columns, words
from chalkdeck.classroom.class_lists.columns import Block
from chalkdeck.classroom.class_lists.grid import GridRow


@dataclass(frozen=True)
class RowEntry:
    row: int
    seat: str
    name: str


def under_headers(rows: list[GridRow]) -> list[RowEntry] | None:
    """None if there is no header. It may come again, as on each page of a printed list."""
    sections: list[tuple[list[Block], list[GridRow]]] = []
    for above, row in zip([None, *rows], rows, strict=False):
        pupil = sections and any(words.seat(row[block.seat]) for block in sections[-1][0])
        if not pupil and (blocks := columns.headed(row, above)):
            sections.append((blocks, []))
        elif sections:
            sections[-1][1].append(row)
    if not sections:
        return None
    return [entry for blocks, body in sections for entry in _entries(body, blocks, True)]


def without_header(rows: list[GridRow]) -> tuple[list[RowEntry], bool]:
    """Also whether the columns were in doubt."""
    body = [row for row in rows if not all(map(words.is_title_or_total, row.cells.values()))]
    if len(body) == 1 and len(body[0].cells) > 1:
        row = body[0]
        if not any(map(words.is_detail, row.cells.values())):  # "Mei, Ken, Ann"
            return [RowEntry(row.number, "", row[at]) for at in row.cells], False
    blocks, doubtful = columns.guessed(rows)
    return _entries(rows, blocks, False), doubtful


def _entries(rows: list[GridRow], blocks: list[Block], family_known: bool) -> list[RowEntry]:
    entries = []
    for block in blocks:
        # Chinese names are written solid; Japanese ones, whose family names are longer, are not.
        solid = 2 * sum(len(row[block.name]) == 1 for row in rows) >= len(rows)
        for row in rows:
            parts = [row[block.name], row[block.given]]
            cjk = all(re.match(words.CJK, part) for part in parts)
            if family_known and not cjk:
                parts.reverse()
            name = ("" if cjk and solid else " ").join(parts).strip()
            seat = row[block.seat]
            first, _, rest = seat.partition(" ")
            if not name and words.seat(first) and not words.seat(seat):  # a space for a comma
                seat, name = first, rest
            if name or seat:
                entries.append(RowEntry(row.number, seat, name))
    return entries
