"""A question over its rows of numbers and cards, or over the line of an ordinary sum."""

from collections.abc import Callable
from dataclasses import asdict
from typing import Any

import traitlets as t

from chalkdeck.kit.base import still
from chalkdeck.kit.base.widget import KitWidget
from chalkdeck.practice.page.problem_rows import CardRow
from chalkdeck.practice.page.sum_line import SumWord


class ProblemCard(KitWidget, part="problem-card"):
    heading = t.Unicode().tag(sync=True)
    limits = t.Unicode().tag(sync=True)
    question = t.Unicode().tag(sync=True)
    rows: t.List[CardRow] = t.List(t.Instance(CardRow))
    pieces: t.List[SumWord] = t.List(t.Instance(SumWord))
    enabled = t.Bool(False, help="Whether the rows and blanks can be tapped.").tag(sync=True)
    _rows: t.List[dict[str, Any]] = t.List().tag(sync=True)
    _pieces: t.List[dict[str, Any]] = t.List().tag(sync=True)

    def on_pick(self, callback: Callable[[int], object]) -> None:
        self._listen("pick", callback)

    def _handle(self, intent: str, value: Any) -> None:
        places = len(self.rows) + sum(each.blank is not None for each in self.pieces)
        if intent == "pick" and self.enabled and value in range(places):
            self._tell("pick", value)

    def _still(self) -> list[still.Piece]:
        rows = ((row.number, row.card, row.result) for row in self.rows)
        cells = ([part or "☐" for part in row if part is not None] for row in rows)
        return [self.question, still.Grid(cells), " ".join(p.text or "☐" for p in self.pieces)]

    @t.observe("rows", "pieces")
    def _lay_out(self, _: object) -> None:
        self._rows, self._pieces = list(map(asdict, self.rows)), list(map(asdict, self.pieces))
