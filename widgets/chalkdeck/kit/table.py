"""A table of facts."""

from collections.abc import Iterable
from typing import Any

import traitlets as t

from chalkdeck.kit.base.widget import KitWidget


class Table(KitWidget, part="facts"):
    """Rows of words and numbers. The first row is the heading.

    >>> table = Table([["Card", "On 24"], ["×3", 12]])
    """

    rows: t.List[list[Any]] = t.List(
        t.List(t.Unicode() | t.Int()), help="Text or whole numbers."
    ).tag(sync=True)

    def __init__(self, rows: Iterable[Iterable[str | int]] = (), **traits: Any) -> None:
        super().__init__(rows=as_rows(rows), **traits)


def as_rows(rows: Iterable[Iterable[object]]) -> list[list[object]]:
    """Without this check, a forgotten pair of brackets would give each letter a cell."""
    listed = list(rows)
    if any(isinstance(row, str) or not isinstance(row, Iterable) for row in listed):
        raise TypeError('a table is a list of rows, as in [["Card", "On 24"], ["×3", 12]]')
    return [list(row) for row in listed]
