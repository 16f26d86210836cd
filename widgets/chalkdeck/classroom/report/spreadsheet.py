"""Tables as files for Excel, in which text stays text."""

import csv
import io
import math
import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from openpyxl.worksheet.worksheet import Worksheet

Value = str | int | float | None

NARROWEST, WIDEST = 6, 60
LONGEST_TITLE = 31
_NOT_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def to_xlsx(sheets: Mapping[str, Sequence[Sequence[Value]]]) -> bytes:
    """Each sheet's first row is its header."""
    from openpyxl import Workbook  # slow to import

    book = Workbook()
    if sheets:
        book.remove(book.worksheets[0])
    for name, rows in sheets.items():
        _fill(book.create_sheet(_title(name, book.sheetnames)), rows)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def to_csv(rows: Iterable[Sequence[Value]]) -> bytes:
    """Excel takes a CSV file for UTF-8 only when it has a byte-order mark."""
    file = io.StringIO()
    csv.writer(file).writerows([_defused(_storable(value)) for value in row] for row in rows)
    return file.getvalue().encode("utf-8-sig")


def _fill(sheet: "Worksheet", rows: Sequence[Sequence[Value]]) -> None:
    from openpyxl.styles import Alignment, Font
    from openpyxl.utils import get_column_letter

    widths: dict[int, int] = {}
    for row, values in enumerate(rows, 1):
        for column, value in enumerate(map(_storable, values), 1):
            cell = sheet.cell(row, column, value)
            if isinstance(value, str):
                cell.data_type = "s"  # openpyxl takes "=1+1" for a formula, "#N/A" for an error
                if _like_formula(value):
                    cell.quotePrefix = True  # so that it is still text after an edit
                if _width(value) >= WIDEST or "\n" in value:  # or it would cover the next cells
                    cell.alignment = Alignment(wrap_text=True)
            if row == 1:
                cell.font = Font(name="Calibri", size=11, bold=True)
            widths[column] = max(widths.get(column, NARROWEST), _width(value) + 2)
    for column, width in widths.items():
        sheet.column_dimensions[get_column_letter(column)].width = min(width, WIDEST)
    sheet.freeze_panes = "A2"


def _storable(value: Value) -> Value:
    if isinstance(value, float) and not math.isfinite(value):
        return None
    return _NOT_XML.sub("", value) if isinstance(value, str) else value


def _like_formula(text: str) -> bool:
    plain = unicodedata.normalize("NFKC", text)
    return plain.startswith(("\t", "\r")) or plain.lstrip().startswith(tuple("=+-−@"))


def _defused(value: Value) -> Value:
    """Where the list separator is a semicolon, Excel also starts a cell after each of those."""
    if not isinstance(value, str):
        return value
    value = re.sub(r'(?<=;)(?=[\s"]{0,9}[=+\-@＝＋－＠])', "'", value)
    return f"'{value}" if _like_formula(value) else value


def _width(value: Value) -> int:
    text = f"{value:.10g}" if isinstance(value, float) else str(value or "")
    return sum(1 + (unicodedata.east_asian_width(char) in "WF") for char in text[:WIDEST])


def _title(name: str, taken: Sequence[str]) -> str:
    """One that Excel accepts. It keeps "History" for itself, and counts in UTF-16."""
    plain = " ".join(re.sub(r"[\\/?*:\[\]]", " ", _NOT_XML.sub("", name)).split())
    used = {title.casefold() for title in (*taken, "History")}
    copy, suffix = 1, ""
    while True:
        room = 2 * (LONGEST_TITLE - len(suffix))
        stem = plain.encode("utf-16-le")[:room].decode("utf-16-le", "ignore").strip("' ")
        title = (stem or str(len(taken) + 1)) + suffix
        if title.casefold() not in used:
            return title
        copy += 1
        suffix = f" ({copy})"
