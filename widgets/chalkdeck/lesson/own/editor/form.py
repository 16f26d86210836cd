"""The editor's form: cards of labelled rows, each with its mistakes under it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal

import traitlets as t

from chalkdeck.kit.choices import Choices
from chalkdeck.kit.controls import Group


@dataclass(frozen=True)
class Row(Group):
    """Rows with one `card` stand together. The `lines` are hints."""

    card: str = ""
    look: Literal["row", "head", "short", "choice", "buttons"] = "row"
    icon: str = ""
    fold: str = ""
    """The heading under which it can be folded away."""
    changed: bool = False
    """From how it began. Its fold is then open at first."""
    mistakes: tuple[str, ...] = ()


class LessonForm(Choices, part="lesson-form"):
    """The browser keeps what is typed until the kernel has it, and sends it again after a reload.

    Typing names its field for good, so it needs no moment, and is never dropped as a tap may be.
    """

    about = t.Unicode(help="The lesson whose typing the browser keeps.").tag(sync=True)
    page = t.Unicode(help="When it changes, the form is shown from its top.").tag(sync=True)
    added = t.Unicode(help="A new card, to bring into view.").tag(sync=True)
    heard = t.Int(0, help="The number of the last typing that was taken.").tag(sync=True)

    def on_typing(self, callback: Callable[[str, str, int], object]) -> None:
        """Call `callback(name, text, number)`."""
        self._listen("typing", callback)

    def _handle(self, intent: str, value: Any) -> None:
        if intent == "typing":
            self._tell("typing", str(value["name"]), str(value["text"]), int(value["number"]))
        else:
            super()._handle(intent, value)
