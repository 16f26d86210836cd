"""A screen of choices."""

import ipywidgets

from chalkdeck.kit.base.screen import Screen
from chalkdeck.kit.choices import Choices
from chalkdeck.kit.note import Note


class TwoPanels(Screen, layout="setup"):
    """A title, what is wrong, two panels of choices side by side, and the ways on."""

    def __init__(self, **more: ipywidgets.DOMWidget) -> None:
        self.top, self.left, self.right, self.bar = (Choices() for _ in range(4))
        self.problems = Note(tone="care", icon="info")
        self.dialog = Choices(modal=True, visible=False)
        panels = {"problems": self.problems, "seats": self.left, "rules": self.right}
        super().__init__(top=self.top, **panels, **more, bar=self.bar, dialog=self.dialog)
