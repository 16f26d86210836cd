"""Rows of tidy cells, whatever kind of file they came from."""

import html
import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass

from chalkdeck.classroom.class_lists.model import MOST_ROWS
from chalkdeck.core.errors import Refused

LONGEST_CELL = 300
MOST_COLUMNS = 128
MOST_CELLS = 50 * MOST_ROWS
_TITLES_AND_TOTALS = 20
_UNSEEN = re.compile(
    r"\x1b\[[\d;]*[A-Za-z]|[\x00-\x08\x0e-\x1b\x7f-\x9f\xad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u206f"
    r"\ud800-\udfff\ufeff\ufffe\uffff]|_x00[01][0-9A-F]_"
)


@dataclass(frozen=True)
class GridRow:
    number: int
    """As the teacher's spreadsheet shows it."""
    cells: dict[int, str]
    """By column, without the empty ones."""

    def __getitem__(self, column: int | None) -> str:
        return "" if column is None else " ".join(self.cells.get(column, "").split())


def too_much() -> Refused:
    return Refused("roster_too_much", most=MOST_ROWS, columns=MOST_COLUMNS, cells=MOST_CELLS)


def uncoded(text: str) -> str:
    """School systems write a character that Big5 lacks as "&#22531;"."""
    return re.sub(r"&(?:amp;)?(#\w{1,7};)", lambda found: html.unescape(f"&{found[1]}"), text)


def rows_of(table: Iterable[tuple[int, Iterable[object]]]) -> list[GridRow]:
    """Stops reading as soon as there is too much."""
    rows: list[GridRow] = []
    count = 0
    for number, values in table:
        cells = {at: text for at, value in enumerate(values) if value and (text := _text(value))}
        if cells:
            rows.append(GridRow(number, cells))
        count += len(cells)
        if len(rows) > MOST_ROWS + _TITLES_AND_TOTALS:
            raise Refused("roster_too_long", most=MOST_ROWS)
        if count > MOST_CELLS or max(cells, default=0) >= MOST_COLUMNS:
            raise too_much()
    return rows


def _text(value: object) -> str:
    value = int(value) if isinstance(value, float) and value.is_integer() else value
    text = _UNSEEN.sub("", uncoded(str(value).strip()[:LONGEST_CELL])).strip()
    if wrapped := re.fullmatch('="(.*)"', text):  # how exports keep a leading zero
        text = wrapped[1]
    # Accents only: on the whole text, NFC would also replace the old kanji of family names.
    return re.sub(
        ".[\u0300-\u036f\u3099\u309a]+", lambda found: unicodedata.normalize("NFC", found[0]), text
    )
