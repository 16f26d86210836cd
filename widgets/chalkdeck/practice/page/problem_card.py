"""A question over its rows of numbers and cards."""

from collections.abc import Callable
from dataclasses import asdict
from typing import Any

import traitlets as t

from chalkdeck.kit.base.widget import KitWidget
from chalkdeck.practice.problem_rows import Row


class ProblemCard(KitWidget, part="problem-card"):
    heading = t.Unicode().tag(sync=True)
    limits = t.Unicode().tag(sync=True)
    question = t.Unicode().tag(sync=True)
    rows: t.List[Row] = t.List(t.Instance(Row))
    enabled = t.Bool(False, help="Whether the rows can be tapped.").tag(sync=True)
    _rows: t.List[dict[str, Any]] = t.List().tag(sync=True)

    def on_pick(self, callback: Callable[[int], object]) -> None:
        self._listen("pick", callback)

    def _handle(self, intent: str, value: Any) -> None:
        if intent == "pick" and self.enabled and value in range(len(self.rows)):
            self._tell("pick", value)

    @t.observe("rows")
    def _lay_out(self, _: object) -> None:
        self._rows = list(map(asdict, self.rows))
