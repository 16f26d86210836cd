"""The debrief's report, on screen."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import traitlets as t

from chalkdeck.kit.base.widget import KitWidget


class ReportView(KitWidget, part="report"):
    """While `done` is short of `total`, it shows the progress and keeps asking for more."""

    html = t.Unicode(help="From our own templates only.").tag(sync=True)
    done = t.Int(0).tag(sync=True)
    total = t.Int(0).tag(sync=True)
    _style = t.Unicode().tag(sync=True)

    def __init__(self, style: str) -> None:
        """`style` is the path in the package of the sheet that its printed form has too."""
        super().__init__(_style=(Path(__file__).parents[2] / style).read_text(encoding="utf-8"))

    def on_more(self, callback: Callable[[], object]) -> None:
        self._listen("more", callback)

    def on_press(self, callback: Callable[[int], object]) -> None:
        """Call `callback(number)` for a button with `data-press="<number>"`."""
        self._listen("press", callback)

    def _handle(self, intent: str, value: Any) -> None:
        if intent == "more":
            self._tell("more")
        elif intent == "press":
            self._tell("press", int(value))
