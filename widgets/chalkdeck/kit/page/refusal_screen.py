"""What a page shows when it cannot open, or cannot draw its screen."""

from chalkdeck.kit.base.screen import Screen
from chalkdeck.kit.choices import Choices
from chalkdeck.kit.note import Note


class RefusalScreen(Screen, layout="refusal"):
    def __init__(self) -> None:
        self.note, self.ways = Note(icon="info", tone="care"), Choices()
        super().__init__(note=self.note, ways=self.ways)
