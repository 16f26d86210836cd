"""All that one tap changes on a page, held back to travel as one message."""

import time
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

HEAD_START_SECONDS = 0.0015


@dataclass
class Outbox:
    """One message is faster than ten, and the screen is never seen half changed."""

    states: dict[str, dict[str, Any]] = field(default_factory=lambda: defaultdict(dict))
    """The changed traits of each widget, by model id."""
    afterwards: list[Callable[[], None]] = field(default_factory=list)
    """Work that the message should not wait for, such as painting a canvas."""

    def finish(self) -> None:
        if self.afterwards:
            # The kernel sends from another thread, which cannot run until this one lets go.
            time.sleep(HEAD_START_SECONDS)
        for work in self.afterwards:
            work()
