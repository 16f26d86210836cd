"""A countdown."""

from collections.abc import Callable
from typing import Any

import traitlets as t

from chalkdeck.kit.base.still import Heading, Piece
from chalkdeck.kit.base.widget import KitWidget


class Clock(KitWidget, part="clock"):
    """Counts down in the browser, so it also waits while the tab is hidden or disconnected.

    >>> clock = Clock(seconds=10, running=True)
    >>> clock.on_expire(lambda: print("Time!"))
    """

    seconds = t.Float(
        5, min=0.1, max=3600, help="The time allowed. A new value starts it again."
    ).tag(sync=True)
    running = t.Bool(False, help="False holds the time that is left.").tag(sync=True)
    _lap = t.Int(0).tag(sync=True)
    _lap_name = t.Unicode(help="A named lap goes on after a reload.").tag(sync=True)

    def restart(self) -> None:
        """Go back to the full time."""
        self._lap += 1

    def on_expire(self, callback: Callable[[], object], remove: bool = False) -> None:
        """Call `callback()` once when the time is up. `running` is False by then."""
        self._listen("expire", callback, remove)

    def _handle(self, intent: str, value: Any) -> None:
        if intent == "expire" and self.running and value == self._lap:
            self.running = False
            self._tell("expire")

    def _still(self) -> list[Piece]:
        return [self._words["stopped"], Heading(f"{self.seconds:g}")]
