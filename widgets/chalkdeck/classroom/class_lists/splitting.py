"""Text as rows of cells, whatever stands between them."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import groupby, islice

from chalkdeck.classroom.class_lists import words
from chalkdeck.classroom.class_lists.grid import MOST_CELLS, GridRow, rows_of, too_much, uncoded
from chalkdeck.classroom.class_lists.model import MOST_ROWS
from chalkdeck.classroom.names import CJK
from chalkdeck.core.errors import Refused

LONGEST_LINE = 20_000
_SEPARATORS = "\t;,|"
_FAMILY_COMMA_GIVEN = re.compile(r"[^,\t;|]+, [A-Za-zÀ-ɏ][^,\t;|]*")
_SEAT_THEN_NAME = re.compile(r"(?<!\S)([(（]?\d{1,4}[號号番.．)）:：]?|[①-⑳])(?=[^\W\d號号番])")


def split_text(text: str) -> list[GridRow]:
    if text.count("&") > MOST_CELLS:
        raise too_much()
    lines = uncoded(text).rstrip("\r\n\t ,;").splitlines()
    if len(lines) > MOST_CELLS:
        raise Refused("roster_too_long", most=MOST_ROWS)
    if max(map(len, lines), default=0) > LONGEST_LINE:
        raise Refused("roster_line_too_long", most=LONGEST_LINE)
    text = "\n".join(lines).replace("，", ",").replace("、", ",").replace("；", ";")
    if declared := re.match(r'(?i)"?sep=(.)"?[,;\t]*\n', text):
        text = text[declared.end() - 1 :]
    separator = declared[1] if declared and declared[1] in _SEPARATORS else _separator(text)
    try:
        return rows_of(_records(text, separator, quoted=True))
    except csv.Error:  # a stray quote must not swallow the rows below it
        try:
            return rows_of(_records(text, separator, quoted=False))
        except csv.Error:
            raise Refused("roster_no_names") from None


def _separator(text: str) -> str:
    """Commas also turn up inside names, so any other sign that most lines have comes first.

    `csv.Sniffer` wants rows of one length: it misreads a list with a title or a few remarks.
    """
    sample = (found[0][:2000] for found in islice(re.finditer(r"[^\s,;|].*", text), 100))
    lines = [re.sub('"[^"]*"', "", line) for line in sample]
    counts = {sign: sum(sign in line for line in lines) for sign in _SEPARATORS}
    if not any(counts.values()):  # they may still stand before the only column
        return next((sign for sign in _SEPARATORS if re.search(f"(?m)^[{sign}]", text)), "\t")
    best = next(sign for sign in _SEPARATORS if 2 * counts[sign] > max(counts.values()))
    cells = (cell for line in lines for cell in line.split(best) if best in line)
    tabular = any(words.seat(cell) or words.heading(cell) for cell in cells)
    one_name_heading = words.heading(lines[0]) in (words.Heading.NAME, words.Heading.PUPILS_NAME)
    family_first = len(lines) > 1 and all(
        _FAMILY_COMMA_GIVEN.fullmatch(line) for line in lines if best in line
    )
    if not tabular and (family_first or (one_name_heading and best not in lines[0])):
        return "\t"
    return best if tabular or 2 * counts[best] >= len(lines) else "\t"


def _records(text: str, separator: str, quoted: bool) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(
        io.StringIO(text),
        delimiter=separator,
        quoting=csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE,
        strict=True,
        skipinitialspace=True,
    )
    for number, cells in enumerate(reader, 1):
        if any(cells):
            yield number, cells if quoted else [re.sub('^"(.*)"$', r"\1", cell) for cell in cells]


def split_at_spaces(rows: list[GridRow]) -> list[GridRow]:
    """For lists typed as "1 王小明" or "1. Mei Chen". A table with a header is left alone."""
    if any(len(row.cells) > 1 and any(map(words.heading, row.cells.values())) for row in rows):
        return rows
    if sum(len(text.split()) for row in rows for text in row.cells.values()) > MOST_CELLS:
        raise too_much()
    columns = 0
    split = []
    for row in rows:
        line, *others = row.cells.values()
        if others or words.is_title_or_total(line) or min(row.cells) > 0:
            split.append((row.number, _seats_apart(row)))
        elif headings := _headings(line):
            columns = len(headings)
            split.append((row.number, headings))
        else:
            split.append((row.number, _under_headings(line, columns, row.number)))
    rows = rows_of(split)
    body = [row for row in rows if not all(map(words.is_title_or_total, row.cells.values()))]
    names = list(body[0].cells.values()) if len(body) == 1 else []
    if len(names) > 1 and not any(words.is_detail(name) or words.heading(name) for name in names):
        return [GridRow(body[0].number, {0: name}) for name in names]  # "Mei, Ken, Ann"
    return rows


def _seats_apart(row: GridRow) -> list[str]:
    cells = []
    for column in range(max(row.cells) + 1):
        first, *rest = _SEAT_THEN_NAME.sub(r"\1 ", row[column]).split(maxsplit=1) or [""]
        numbered = rest and words.seat(first) and not words.is_detail(row[column])
        titled = words.is_title_or_total(row[column]) and " " not in row[column]
        cells += [first, *rest] if numbered and not titled else [row[column]]
    return cells


def _headings(line: str) -> list[str]:
    """The longest run of words that is one heading wins: "姓　名", "First name"."""
    parts, found = line.split(), []
    while parts:
        pair = " ".join(parts[:2])
        joined = words.heading(pair) not in (None, *words.OTHERS)
        found.append(pair if joined else parts[0])
        del parts[: 1 + joined]
    known = [text for text in found if words.heading(text)]
    return found if 2 * len(known) > len(found) or len(known) > 1 else []


def _under_headings(line: str, columns: int, number: int) -> list[str]:
    spaced = _SEAT_THEN_NAME.sub(r"\1 ", line)
    runs = _runs(spaced)
    if not columns:
        return [line] if re.fullmatch(r"[A-Za-z]+ \d+", line) else runs  # "Student 1"
    if columns == 1:
        return [line] if not words.seat(runs[0]) else [" ".join(runs[1:])]
    for cells in (runs, re.split(r"\s{2,}", line), re.split(" +", line), spaced.split()):
        if len(cells) == columns:
            return cells
    if columns > 2 and len(spaced.split()) > columns and any(map(words.seat, runs)):
        raise Refused("roster_spaces", row=number)
    return runs


def _runs(line: str) -> list[str]:
    """Words that follow each other are one name, unless they can only be several."""
    parts = re.sub(r"(?i)^no\.? +(?=\d)|(?<=\d) +[-–—:：號号番] ", " ", line).split()
    if len(parts) > 1 and parts[0] in "-*•・●":
        del parts[0]
    if len(parts) > 2 and all(re.fullmatch(f"{CJK}{{2,}}", part) for part in parts):
        return parts
    cells: list[str] = []
    for detail, run in groupby(parts, lambda part: words.is_detail(part) and part not in "MFmf"):
        together = list(run)
        cells += together if detail else [" ".join(together)]
    return cells
