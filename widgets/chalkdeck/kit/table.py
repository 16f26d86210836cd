"""A table of facts."""

from collections.abc import Iterable
from math import isfinite
from numbers import Integral, Real
from typing import Any

import traitlets as t

from chalkdeck.kit.base.still import Grid, Piece
from chalkdeck.kit.base.widget import KitWidget


class Table(KitWidget, part="facts"):
    """Rows of words and numbers. The first row is the heading.

    >>> table = Table([["Card", "On 24"], ["×3", 12]])
    """

    rows: t.List[list[Any]] = t.List(
        t.List(t.Unicode() | t.Int() | t.Float()), help="Text or numbers."
    ).tag(sync=True)
    _scrolls = t.Bool(False, help="A keyboard can then reach it.").tag(sync=True)

    def __init__(self, rows: Iterable[Iterable[str | float]] = (), **traits: Any) -> None:
        super().__init__(rows=as_rows(rows), **traits)

    def _still(self) -> list[Piece]:
        return [Grid(self.rows)]


def as_rows(rows: Iterable[Iterable[object]]) -> list[list[object]]:
    """Without this check, a forgotten pair of brackets would give each letter a cell."""
    listed = list(rows)
    if any(isinstance(row, str) or not isinstance(row, Iterable) for row in listed):
        raise TypeError('a table is a list of rows, as in [["Card", "On 24"], ["×3", 12]]')
    return [list(map(_cell, row)) for row in listed]


def _cell(value: object) -> object:
    """NumPy's numbers count too, and 0.1 + 0.2 reads as 0.3."""
    if isinstance(value, Integral):
        return int(value)
    if isinstance(value, Real):
        return float(f"{float(value):.12g}") if isfinite(value) else ""
    return value
