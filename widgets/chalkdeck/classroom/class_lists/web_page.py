"""The tables of a web page, which is what some school systems save under the name .xls."""

from collections import defaultdict
from html.parser import HTMLParser

from chalkdeck.classroom.class_lists.grid import (
    MOST_CELLS,
    MOST_COLUMNS,
    GridRow,
    rows_of,
    too_much,
)
from chalkdeck.core.errors import Refused


def rows_in(page: str) -> list[GridRow]:
    """All its tables as one sheet. A heading between them is a row of one cell."""
    words = len(page.split(maxsplit=2 * MOST_CELLS))
    if page.count("<") + page.count("&") > MOST_CELLS or words > 2 * MOST_CELLS:
        raise too_much()
    tables = _Tables()
    try:
        tables.feed(page)
    except (
        AssertionError
    ):  # which is how older Pythons meet a broken "<!["; newer ones pass it over
        raise Refused("roster_damaged") from None
    if not tables.rows and "<table" in page.lower():
        raise Refused("roster_damaged")
    return rows_of(
        (number, ("".join(row.get(at, ())) for at in range(max(row) + 1)))
        for number, row in sorted(tables.rows.items())
    )


class _Tables(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.rows = defaultdict[int, dict[int, list[str]]](dict)
        self._row, self._covered = 0, 0
        self._cell: list[str] | None = None

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        titled = tag in ("caption", "h1", "h2", "h3", "h4") and self._cell is None
        self._row += tag == "tr" or titled
        if tag in ("td", "th") or titled:
            spans = {name: int(n) for name, n in attrs if n and n.isdecimal() and len(n) < 4}
            self._open_cell(spans.get("rowspan") or 1, spans.get("colspan") or 1)
        elif tag in ("br", "p", "div"):
            self.handle_data(" ")

    def handle_endtag(self, tag: str) -> None:
        if tag in ("td", "th", "tr", "table", "caption", "h1", "h2", "h3", "h4"):
            self._cell = None

    def handle_data(self, data: str) -> None:
        if self._cell is not None:
            self._cell.append(data)

    def _open_cell(self, height: int, width: int) -> None:
        """The places that a merged cell covers are left empty, as in a workbook."""
        row, self._covered = self.rows[self._row], self._covered + height * width
        column = next(at for at in range(len(row) + 1) if at not in row)
        if self._covered > MOST_CELLS or column >= MOST_COLUMNS:
            raise too_much()
        for number in range(self._row, self._row + height):
            self.rows[number] |= {at: [] for at in range(column, column + width)}
        self._cell = row[column]
