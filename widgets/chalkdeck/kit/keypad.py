"""A keypad for whole numbers."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

import traitlets as t

from chalkdeck.core.errors import Refused
from chalkdeck.core.typed import whole_number
from chalkdeck.kit.base.still import Chips, Piece
from chalkdeck.kit.base.widget import KitWidget


class Keypad(KitWidget, part="keypad"):
    """Digits by touch or by keyboard. They stay in the browser until they are submitted.

    >>> keypad = Keypad(prompt="24, ×3 →")
    >>> keypad.on_submit(print)
    """

    prompt = t.Unicode(help="The question, shown above the answer.").tag(sync=True)
    highest = t.Int(999, min=1, max=999_999, help="The largest number taken.").tag(sync=True)
    enabled = t.Bool(True, help="Whether the keys work.").tag(sync=True)
    _before_card = t.Bool(False, help="Tapping a card submits what has been typed.").tag(sync=True)
    _tells_typing = t.Bool(False, help="The kernel hears of each digit.").tag(sync=True)
    _typed: int | None = None
    """What has been keyed and not submitted, if the kernel hears of it."""

    def on_submit(self, callback: Callable[[int], object], remove: bool = False) -> None:
        """Call `callback(number)` for each answer. A blank or unreadable one is asked for again."""
        self._listen("submit", callback, remove)

    def _handle(self, intent: str, value: Any) -> None:
        self._typed = None
        if intent == "typing":
            with suppress(Refused):
                self._typed = whole_number(str(value), 0, self.highest)
        if intent != "submit" or not self.enabled:
            return
        try:
            number = whole_number(str(value), 0, self.highest)
        except Refused as refused:
            self.send({"problem": self._aided(self.say.refusal(refused))})
        else:
            self._after_sending(lambda: self.send({"taken": True}))
            self._tell("submit", number)

    def _still(self) -> list[Piece]:
        return [self.prompt, Chips(range(10))]
