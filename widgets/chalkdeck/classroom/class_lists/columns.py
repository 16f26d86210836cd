"""Which columns hold seats and names: by their headings, or else by what is in them."""

import re
from collections import defaultdict
from dataclasses import dataclass

from chalkdeck.classroom.class_lists import words
from chalkdeck.classroom.class_lists.grid import GridRow
from chalkdeck.classroom.class_lists.words import Heading
from chalkdeck.core.errors import Refused

_SAMPLE = 100


@dataclass(frozen=True)
class Block:
    """A list's columns. A page may have several lists side by side."""

    seat: int | None
    name: int
    given: int | None = None
    """Where there is one, `name` is the family name."""


def headed(row: GridRow, above: GridRow | None = None) -> list[Block]:
    """Empty unless `row` is a header. A heading merged over two rows is in the one `above`."""
    if any(map(words.seat, list(row.cells.values())[:1])):
        return []
    found = _headings(row)
    if found and above and above.number == row.number - 1 and len(above.cells) > 1:
        for kind, columns in _headings(above).items():
            found[kind] = sorted({*found[kind], *(at for at in columns if not row[at])})
        theirs = {at for at in above.cells if re.search("(?i)家長|監護|保護者|parent", above[at])}
        found[Heading.NAME] = [at for at in found[Heading.NAME] if at not in theirs]

    names: list[tuple[int, int | None]]
    family, given = found[Heading.FAMILY], found[Heading.GIVEN]
    if (
        family
        and not given
        and not any(re.search("姓名|氏名", text) for text in row.cells.values())
    ):
        given = found[Heading.NAME]  # "Name" beside "Surname"
    if whole := found[Heading.PUPILS_NAME] or (
        found[Heading.NAME] is not given and found[Heading.NAME]
    ):
        names = [(at, None) for at in whole]
    elif family and len(family) == len(given):
        names = list(zip(family, given, strict=True))
    else:
        names = [(at, None) for at in given or found[Heading.PUPIL] or family]

    seats = found[Heading.SEAT] or found[Heading.NUMBER] or found[Heading.SERIAL]
    if not seats or not names:
        return [Block(None, *name) for name in names]
    if len(names) > len(seats):
        raise Refused("roster_which_column")
    return [Block(seat, *name) for seat, name in zip(seats, names, strict=False)]


def _headings(row: GridRow) -> defaultdict[Heading, list[int]]:
    found = defaultdict(list)
    for at, text in row.cells.items():
        if kind := words.heading(text):
            found[kind].append(at)
    return found


def guessed(rows: list[GridRow]) -> tuple[list[Block], bool]:
    """The blocks of a list with no header, and whether another reading was possible."""
    numbers, names = _kinds(rows[:_SAMPLE])
    if not names:
        raise Refused("roster_no_names")
    pairs = [Block(at - 1, at) for at in names if at - 1 in numbers]
    # A second list's seats run on, as a column of marks beside their grades does not.
    runs = {at for at, seats in numbers.items() if max(seats) - min(seats) < 2 * len(seats)}
    pairs[1:] = [pair for pair in pairs[1:] if pair.seat in runs]
    if len(pairs) > 1:
        return pairs, len(numbers) + len(names) > 2 * len(pairs)

    name = pairs[0].name if pairs else next(iter(names))

    def likelihood(at: int) -> tuple[bool, int, bool, int]:
        return min(numbers[at]) < 100, len(numbers[at]), at < name, -abs(at - name)

    seat = max(numbers, key=likelihood, default=None)
    doubtful = len(names) > 1 or len(numbers) > 1
    if name + 1 in names and _are_halves(names[name], names[name + 1]):
        return [Block(seat, name, name + 1)], True
    if seat is None and len(names) > 1:
        raise Refused("roster_which_column")
    return [Block(seat, name)], doubtful


def _kinds(rows: list[GridRow]) -> tuple[dict[int, set[int]], dict[int, list[str]]]:
    """The columns that could be seats, and those that could be names."""
    filled = [row for row in rows if not all(map(words.is_title_or_total, row.cells.values()))]
    body = [row for row in filled if any(map(words.seat, row.cells.values()))]
    if 2 * len(body) < len(filled):
        body = filled
    header = filled[0] if filled and len(filled[0].cells) > 1 and filled[0] not in body else None
    columns = defaultdict(list)
    for row in body:
        for at in row.cells:
            columns[at].append(row[at])

    numbers, names = {}, {}
    for at, cells in sorted(columns.items()):
        if 3 * len(cells) < len(body) or (header and words.heading(header[at]) is Heading.OTHER):
            continue
        seats = [seat for cell in cells if (seat := words.seat(cell))]
        texts = [c for c in cells if not words.is_detail(c) and not words.is_title_or_total(c)]
        if 2 * len(seats) > len(cells) and (len(set(seats)) > 1 or len(seats) == 1):
            numbers[at] = set(seats)
        elif 2 * len(texts) > len(cells):
            names[at] = texts
    varied = {at: texts for at, texts in names.items() if len(set(texts)) > 1}
    return numbers, varied or names


def _are_halves(first: list[str], second: list[str]) -> bool:
    """As in "Mei, Chen" or "山田, 太郎", but not a name and its reading, or a parent's name."""
    if any(re.search(words.CJK, text) for text in first):
        short = 2 * sum(len(text) <= 2 for text in first) > len(first)
        return short and all(re.fullmatch(f"{words.CJK}{{1,3}}", text) for text in second)
    return 2 * sum(" " not in text for text in first) > len(first)
