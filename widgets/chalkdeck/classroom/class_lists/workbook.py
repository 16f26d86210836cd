"""The visible sheets of an xlsx file, read within a budget."""

import io
import warnings
import zipfile
from collections.abc import Iterator
from typing import IO, Any

from chalkdeck.classroom.class_lists.grid import MOST_COLUMNS, GridRow, rows_of
from chalkdeck.classroom.class_lists.model import LARGEST_UNPACKED, MEGABYTE, MOST_ROWS
from chalkdeck.core.errors import Refused

BUDGET = 1_500_000
"""In XML tags and attributes: enough for the longest list with some thirty columns."""
_STYLE_COST = 8


class _Archive(zipfile.ZipFile):
    """Time and memory go by tags rather than bytes, so a part is paid for before it is parsed."""

    spent = 0

    def spend(self, cost: int) -> None:
        self.spent += cost
        if self.spent > BUDGET:
            raise Refused("roster_too_much", most=MOST_ROWS)

    def open(self, name: str | zipfile.ZipInfo, *args: Any, **kwargs: Any) -> IO[bytes]:
        part = self.getinfo(name) if isinstance(name, str) else name
        if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise Refused("roster_damaged")  # other methods unpack without a bound
        with super().open(part) as file:
            xml = file.read(part.file_size)  # no more than it owned up to
        marks = xml.count(b"<") + xml.count(b"=") + len(xml) // 100
        streamed = "worksheets/" in part.filename or "sharedStrings" in part.filename
        self.spend(marks if streamed else marks * _STYLE_COST)
        return io.BytesIO(xml)


def sheets(data: bytes) -> dict[str, list[GridRow]]:
    try:
        with _Archive(io.BytesIO(data)) as archive, warnings.catch_warnings(action="ignore"):
            _check(archive)
            return _read(data, archive)
    except Refused:
        raise
    except Exception as error:  # a damaged file makes openpyxl raise almost anything
        if isinstance(error.__cause__, Refused):
            raise error.__cause__ from None
        raise Refused("roster_damaged") from error


def _check(archive: _Archive) -> None:
    if sum(part.file_size for part in archive.infolist()) > LARGEST_UNPACKED:
        raise Refused("roster_unpacks_too_large", megabytes=LARGEST_UNPACKED // MEGABYTE)
    if any(part.flag_bits & 1 for part in archive.infolist()):
        raise Refused("roster_locked")
    names = archive.namelist()
    if "word/document.xml" in names:
        raise Refused("roster_document")
    if not any(name.startswith("xl/") and name.endswith(".xml") for name in names):
        raise Refused("roster_other_format")


def _read(data: bytes, archive: _Archive) -> dict[str, list[GridRow]]:
    from openpyxl.reader.excel import ExcelReader  # slow to import

    reader = ExcelReader(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)
    reader.archive = archive
    reader.read()
    return {
        sheet.title: rows_of(_filled(sheet, archive))
        for sheet in reader.wb.worksheets
        if sheet.sheet_state == "visible"
    }


def _filled(sheet: Any, archive: _Archive) -> Iterator[tuple[int, tuple[object, ...]]]:
    sheet.reset_dimensions()  # exports often state the wrong size
    blank: tuple[object, ...] = (None,) * MOST_COLUMNS
    for number, row in enumerate(sheet.iter_rows(max_col=MOST_COLUMNS, values_only=True), 1):
        archive.spend(1)  # the rows that a sparse sheet skips come out too
        if row is blank or row == blank:
            blank = row  # skipped rows are one object, and so quick to tell
        else:
            yield number, row
