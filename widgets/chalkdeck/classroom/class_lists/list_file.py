"""A file, parsed once, and the lists that it offers."""

from dataclasses import dataclass
from functools import cached_property

from chalkdeck.classroom.class_lists.checking import checked
from chalkdeck.classroom.class_lists.grid import GridRow
from chalkdeck.classroom.class_lists.model import ListRow, Remark, Roster
from chalkdeck.classroom.class_lists.reading import sheets_in
from chalkdeck.classroom.class_lists.sheet import ListSheet
from chalkdeck.classroom.names import name_key
from chalkdeck.core.errors import Refused
from chalkdeck.core.typed import excerpt

MOST_SHEETS = 100


@dataclass(frozen=True, eq=False)
class Part:
    """A whole sheet, or one class on it."""

    sheet: ListSheet
    body: list[GridRow]
    sheet_name: str
    class_name: str = ""

    @property
    def name(self) -> str:
        return " ".join(filter(None, (self.sheet_name, self.class_name)))

    @cached_property
    def rows(self) -> list[ListRow]:
        return self.sheet.read(self.body, self.sheet.guess)

    @cached_property
    def pupils(self) -> set[tuple[int | None, str]]:
        return {(row.seat, row.name) for row in self.rows if not row.left_out}

    @cached_property
    def count(self) -> int:
        return sum(not row.left_out for row in self.rows)


class ListFile:
    """`parts` are all that can be chosen. `likely` are its classes, of which one is wanted."""

    def __init__(self, data: bytes | str, encoding: str = "") -> None:
        sheets = {name: rows for name, rows in sheets_in(data, encoding).items() if rows}
        if len(sheets) > MOST_SHEETS:
            raise Refused("roster_too_many_sheets", most=MOST_SHEETS)
        self.parts: list[Part] = []
        lists: list[Part] = []
        for name, rows in sheets.items():
            sheet, shown = ListSheet(rows), excerpt(name) if len(sheets) > 1 else ""
            classes = [Part(sheet, body, shown, each) for each, body in sheet.classes().items()]
            self.parts += [*classes, whole := Part(sheet, sheet.body, shown)]
            lists += classes or [whole]
        lists = [each for each in lists if each.pupils]
        # A sheet with neither headings nor seats may be one of remarks, and another may be a copy.
        lists = [each for each in lists if each.sheet.header.cells] or lists
        lists = [each for each in lists if any(seat for seat, _ in each.pupils)] or lists
        first, others = lists[:1], lists[1:]
        self.likely = first + [p for p in others if p.class_name or not p.pupils <= first[0].pupils]


def read(data: bytes | str, class_name: str | None = None, encoding: str = "") -> Roster:
    """With no teacher to ask, it raises `Refused` rather than choose between two classes."""
    file = ListFile(data, encoding)
    if not (found := file.likely):
        raise Refused("roster_no_names")
    names = ", ".join(each.name for each in found[:MOST_SHEETS])
    if class_name is not None:
        found = [each for each in file.parts if name_key(class_name) in _keys(each)]
        if not found and names:
            raise Refused("roster_no_such_class", text=excerpt(class_name), names=names)
        found = found or file.likely
    if len(found) > 1:
        raise Refused("roster_several_classes", names=names)
    roster, part = checked(found[0].rows), found[0]
    notes = [Remark("sheet", {"sheet": part.sheet_name})] if part.sheet_name else []
    notes += [Remark("guessed")] if part.sheet.doubtful else []
    return Roster(roster.pupils, (*notes, *roster.notes))


def _keys(part: Part) -> set[str]:
    return {name_key(part.name), name_key(part.class_name)} - {""}
