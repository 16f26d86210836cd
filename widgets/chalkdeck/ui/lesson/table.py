"""A table of facts."""

from collections.abc import Iterable
from typing import Any

import traitlets as t

from chalkdeck.ui.leaf import Leaf


class Table(Leaf, part="facts"):
    """Rows of words and numbers. The first row is the heading.

    >>> table = Table([["Card", "On 24"], ["×3", 12]])
    """

    rows: t.List[list[Any]] = t.List(
        t.List(t.Unicode() | t.Int()), help="Text or whole numbers."
    ).tag(sync=True)

    def __init__(self, rows: Iterable[Iterable[str | int]] = (), **traits: Any) -> None:
        super().__init__(rows=[list(row) for row in rows], **traits)
