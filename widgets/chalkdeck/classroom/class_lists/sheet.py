"""One sheet of a file: its classes, and what each of its rows says about a pupil."""

import re
import unicodedata
from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property

from chalkdeck.classroom.class_lists import columns, words
from chalkdeck.classroom.class_lists.columns import Columns
from chalkdeck.classroom.class_lists.grid import GridRow
from chalkdeck.classroom.class_lists.model import MOST_ROWS, ListRow
from chalkdeck.classroom.class_lists.splitting import split_at_spaces
from chalkdeck.classroom.class_lists.words import Heading
from chalkdeck.classroom.names import CJK, LONGEST_NAME
from chalkdeck.core.errors import Refused


@dataclass(frozen=True)
class _Entry:
    row: GridRow
    seat: str
    name: str


class ListSheet:
    def __init__(self, rows: list[GridRow]) -> None:
        self._rows = split_at_spaces(rows)
        self.header, self.body = columns.header_and_body(self._rows)
        self._headings = columns.headings(self.header)
        if self.header.cells:
            self.guess, self.doubtful = columns.by_headings(self.header)
        else:
            self.guess, self.doubtful = columns.by_content(self.body)
        if sum(each.name in row.cells for each in self.guess for row in self.body) > 2 * MOST_ROWS:
            raise Refused("roster_too_long", most=MOST_ROWS)

    @cached_property
    def labels(self) -> dict[int, str]:
        """Each column's heading, or else its first few cells."""
        used = sorted({at for row in (self.header, *self.body) for at in row.cells})
        return {
            at: self.header[at] or ", ".join([row[at] for row in self.body if row[at]][:3]) + "…"
            for at in used
        }

    def classes(self) -> dict[str, list[GridRow]]:
        """Empty unless there are several: named in a column, or each under its own title."""
        found = self._by_class_column() or self._by_title()
        peopled = {
            name: rows
            for name, rows in found.items()
            if any(not row.left_out for row in self.read(rows, self.guess))
        }
        return peopled if len(peopled) > 1 else {}

    def read(self, rows: list[GridRow], lists: list[Columns]) -> list[ListRow]:
        entries = [entry for each in lists for entry in self._entries(rows, each)]
        cells = (each for row in rows for each in row.cells.items())
        roles = {*self._headings[Heading.ROLE], *(at for at, text in cells if words.is_pupil(text))}
        reasons = [self._why_not(entry, roles) for entry in entries]
        seated = any(words.seat(e.seat) for e, why in zip(entries, reasons, strict=True) if not why)
        listed, seen = [], set[object]()
        for entry, why in zip(entries, reasons, strict=True):
            seat = words.seat(entry.seat)
            ids = [entry.row[at] for at in self._headings[Heading.ID][:1] if len(lists) == 1]
            marks: set[object] = {(seat, entry.name)} if seat else set()
            marks |= {(each, seat and entry.name) for each in ids if not words.is_vacant(each)}
            why = why or ("repeated" if marks & seen else "no_seat" if seated and not seat else "")
            seen |= set() if why else marks
            listed.append(ListRow(entry.row.number, seat, entry.name, why))
        return listed

    def _entries(self, rows: list[GridRow], at: Columns) -> list[_Entry]:
        # Chinese names are written solid; Japanese ones, whose family names are longer, are not.
        gap = "" if 2 * sum(len(row[at.name]) == 1 for row in rows) >= len(rows) else " "
        entries = []
        for row in rows:
            seat, parts = row[at.seat], (row[at.name], row[at.given])
            cjk = all(re.match(CJK, part) for part in parts)
            name = gap.join(parts) if cjk else " ".join(parts[::-1]).strip()
            first, _, rest = seat.partition(" ")
            if not (name or words.seat(seat)):  # a space for a comma, or a remark
                seat, name = (first, rest) if words.seat(first) else (seat, seat)
            if (name or seat) and (words.seat(seat) or not self._is_header(row)):
                entries.append(_Entry(row, seat, name))
        return entries

    def _is_header(self, row: GridRow) -> bool:
        """It comes again on each page of a printed list."""
        return all(text in self.header[at] for at, text in row.cells.items())

    def _why_not(self, entry: _Entry, roles: set[int]) -> str:
        seat, name = words.seat(entry.seat), entry.name
        if any(words.is_staff(entry.row[at]) for at in roles):
            return "staff"
        if words.is_vacant(name):
            return "vacant" if seat else "not_a_pupil"
        if words.is_total(name):
            return "not_a_pupil"
        if seat:  # a row that has a seat may have any name
            return ""
        if words.is_staff(entry.seat) or words.has_staff_title(name):
            return "staff"
        titled = not words.is_vacant(entry.seat) and words.is_title_or_total(entry.seat)
        if titled or len(name) > LONGEST_NAME or not words.could_be_name(name):
            return "not_a_pupil"
        return "no_seat" if name == entry.seat else ""

    def _by_class_column(self) -> dict[str, list[GridRow]]:
        named = self._headings[Heading.CLASS]
        if "座號" in self.header.cells.values():  # in Taiwan, 組 is a group within a class
            named = [at for at in named if self.header[at] != "組"]
        if not named or len(self.guess) > 1:
            return {}
        places = [*[at for at in self._headings[Heading.YEAR] if at < named[0]][-1:], named[0]]
        found, parts = defaultdict(list), [""] * len(places)
        for row in self.body:  # a merged cell is filled in its first row only
            parts = [row[at] or above for at, above in zip(places, parts, strict=True)]
            name = unicodedata.normalize("NFKC", "-".join(filter(None, parts)))  # ３ is 3
            found[name[:LONGEST_NAME] or "?"].append(row)
        return found

    def _by_title(self) -> dict[str, list[GridRow]]:
        """Another class begins where, after a title or a header, a seat comes a second time."""
        found: dict[str, list[GridRow]] = {}
        title, seats, apart = "", set[int](), False
        for row in self._rows:
            if not (seat := words.seat(row[self.guess[0].seat])):
                text = " ".join(row[at] for at in row.cells)
                named = len(row.cells) < 3 and not self._is_header(row)
                title, apart = text[:LONGEST_NAME] if named else title, True
                continue
            if not found or (apart and seat in seats):
                rows = found[title if title and title not in found else f"#{len(found) + 1}"] = []
                seats = set()
            rows.append(row)
            seats.add(seat)
            title, apart = "", False
        return found
