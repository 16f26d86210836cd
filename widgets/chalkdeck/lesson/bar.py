"""The bar at the foot of a lesson."""

from collections.abc import Callable
from typing import Any

import traitlets as t

from chalkdeck.kit.base.widget import KitWidget


class LessonBar(KitWidget, part="lesson-bar"):
    """Paging by touch, keys or a clicker. Full screen and reading aloud stay in the browser."""

    at = t.Int(0).tag(sync=True)
    count = t.Int(1).tag(sync=True)
    notes = t.Bool(False, help="Whether to offer the teacher's notes.").tag(sync=True)
    leads = t.Bool(True, help="Whether turning, or handing in, is what to do next.").tag(sync=True)
    hands_in = t.Bool(False, help="Whether handing in takes the place of turning.").tag(sync=True)
    readings = t.Bool(None, allow_none=True, help="None offers no switch.").tag(sync=True)

    def on(self, intent: str, callback: Callable[[], object]) -> None:
        self._listen(intent, callback)

    def _handle(self, intent: str, value: Any) -> None:
        self._tell(intent)
