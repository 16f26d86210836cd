"""Which columns hold seats and names: by their headings, or else by what is in them."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass

from chalkdeck.classroom.class_lists import words
from chalkdeck.classroom.class_lists.grid import GridRow
from chalkdeck.classroom.class_lists.words import Heading
from chalkdeck.classroom.names import CJK

_SAMPLE = 100
_NAMES = {Heading.PUPILS_NAME, Heading.NAME, Heading.PUPIL, Heading.FAMILY, Heading.GIVEN}


@dataclass(frozen=True)
class Columns:
    """A page may have several such lists side by side."""

    seat: int | None
    name: int | None
    given: int | None = None
    """Where there is one, `name` is the family name."""


def header_and_body(rows: list[GridRow]) -> tuple[GridRow, list[GridRow]]:
    """The header is the row with most headings, and is empty if no row names the names."""
    sample = rows[:_SAMPLE]
    seen = Counter(cell for row in {tuple(row.cells.items()) for row in sample} for cell in row)
    roles = {cell for cell, times in seen.items() if times > 1 and words.is_pupil(cell[1])}
    counts = [
        0 if _is_pupils(row, roles) else sum(map(len, headings(row).values())) for row in sample
    ]
    named = [at for at, count in enumerate(counts) if count and _NAMES & {*headings(rows[at])}]
    if not named:
        return GridRow(0, {}), rows
    top = bottom = max(named, key=counts.__getitem__)
    if top + 1 in named and 2 * counts[top + 1] > len(rows[top + 1].cells):
        bottom += 1
    elif top and counts[top - 1] > 1:
        top -= 1
    cells = rows[top].cells | rows[bottom].cells
    for at in cells if top < bottom else ():  # 家長 over 姓名 is one heading
        if words.heading(both := rows[top][at] + rows[bottom][at]):
            cells[at] = both
    return GridRow(rows[bottom].number, dict(sorted(cells.items()))), rows[bottom + 1 :]


def headings(row: GridRow) -> defaultdict[Heading, list[int]]:
    found = defaultdict(list)
    for at, text in row.cells.items():
        if kind := words.heading(text):
            found[kind].append(at)
    return found


def _is_pupils(row: GridRow, roles: set[tuple[int, str]]) -> bool:
    """It begins with a seat, or says "student" where other rows do too."""
    return bool(words.seat(next(iter(row.cells.values()))) or roles & row.cells.items())


def by_headings(header: GridRow) -> tuple[list[Columns], bool]:
    """Also whether another reading was possible."""
    found = headings(header)
    whole, family, given = found[Heading.NAME], found[Heading.FAMILY], found[Heading.GIVEN]
    if family and not given and not any(re.search("姓名|氏名", header[at]) for at in whole):
        whole, given = [], whole  # "Name" beside "Surname"
    names: list[tuple[int, int | None]]
    if not (whole := found[Heading.PUPILS_NAME] or whole) and family and len(family) == len(given):
        names = list(zip(family, given, strict=True))
    else:
        names = [(at, None) for at in whole or given or found[Heading.PUPIL] or family]
    seats = found[Heading.SEAT] or found[Heading.NUMBER] or found[Heading.SERIAL]
    if not seats:
        return [Columns(None, *name) for name in names], len(names) > 1
    pairs = zip(seats, names, strict=False)
    return [Columns(seat, *name) for seat, name in pairs], len(seats) < len(names)


def by_content(rows: list[GridRow]) -> tuple[list[Columns], bool]:
    """Also whether another reading was possible."""
    numbers, names = _kinds(rows[:_SAMPLE])
    pairs = [Columns(at - 1, at) for at in names if at - 1 in numbers]
    # A second list's seats run on, as a column of marks beside their grades does not.
    runs = {at for at, seats in numbers.items() if max(seats) - min(seats) < 2 * len(seats)}
    pairs[1:] = [pair for pair in pairs[1:] if pair.seat in runs]
    if len(pairs) > 1 or not names:
        return pairs or [Columns(None, None)], len(numbers) + len(names) > 2 * len(pairs)

    name = next((at for at in names if at - 1 in numbers), min(names))

    def likelihood(at: int) -> tuple[bool, int, bool, int]:
        return min(numbers[at]) < 100, len(numbers[at]), at < name, -abs(at - name)

    seat = max(numbers, key=likelihood, default=None)
    if after := names.get(name + 1):  # "山田, 太郎" or "Mei, Chen", but not a parent's name
        if not re.search(CJK, "".join(names[name])):
            if _mostly(r"\S+", names[name]):
                return [Columns(seat, name + 1, name)], True
        elif _mostly("..?", names[name]) and _mostly(f"{CJK}{{1,3}}", after):
            return [Columns(seat, name, name + 1)], True
    return [Columns(seat, name)], len(names) > 1 or len(numbers) > 1


def _kinds(rows: list[GridRow]) -> tuple[dict[int, set[int]], dict[int, list[str]]]:
    """The columns that could be seats, and those that could be names."""
    filled = [row for row in rows if not all(map(words.is_title_or_total, row.cells.values()))]
    body = [row for row in filled if any(map(words.seat, row.cells.values()))]
    body = filled if 2 * len(body) < len(filled) else body
    header = filled[0] if filled and len(filled[0].cells) > 1 and filled[0] not in body else None
    numbers, names = {}, {}
    for at in sorted({at for row in body for at in row.cells}):
        cells = [row[at] for row in body if row[at]]
        if 3 * len(cells) < len(body) or (header and words.heading(header[at]) in words.OTHERS):
            continue
        seats = [seat for cell in cells if (seat := words.seat(cell))]
        texts = [cell for cell in cells if words.could_be_name(cell)]
        if 2 * len(seats) > len(cells) and (len(set(seats)) > 1 or len(seats) == 1):
            numbers[at] = set(seats)
        elif 2 * len(texts) > len(cells):
            names[at] = texts
    return numbers, {at: texts for at, texts in names.items() if len(set(texts)) > 1} or names


def _mostly(pattern: str, texts: list[str]) -> bool:
    return 2 * sum(bool(re.fullmatch(pattern, text)) for text in texts) > len(texts)
