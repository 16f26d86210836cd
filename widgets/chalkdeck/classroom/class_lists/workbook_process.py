"""A program of its own: a workbook on standard input, its visible sheets as JSON on output."""

import io
import json
import sys

import python_calamine as calamine


def _sheets(data: bytes, most_cells: int) -> dict[str, list[object]] | str:
    """Each sheet's numbered rows, or why the workbook is refused."""
    book = calamine.CalamineWorkbook.from_filelike(io.BytesIO(data))
    sheets: dict[str, list[object]] = {}
    for about in book.sheets_metadata:
        if about.visible == calamine.SheetVisibleEnum.Visible:
            sheet = book.get_sheet_by_name(about.name)
            if (most_cells := most_cells - sheet.height * sheet.width) < 0:
                return "too_much"
            top, left = sheet.start or (0, 0)
            rows = enumerate(sheet.to_python(), top + 1)
            sheets[about.name] = [(number, [""] * left + row) for number, row in rows if any(row)]
    return sheets


if __name__ == "__main__":
    try:
        found = _sheets(sys.stdin.buffer.read(), int(sys.argv[1]))
    except calamine.PasswordError:
        found = "locked"
    except calamine.CalamineError as error:
        found = "too_much" if "limit exceeded" in str(error) else "damaged"
    print(json.dumps(found, default=str))
