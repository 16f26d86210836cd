"""The screens around the work: who is practising, what to practise, and the progress."""

from chalkdeck.kit.note import Note
from chalkdeck.kit.pictures import Pictures
from chalkdeck.kit.two_panels import TwoPanels


class MenuScreen(TwoPanels, layout="practice-menu"):
    """Two panels of choices, or the pictures of progress in their place."""

    def __init__(self) -> None:
        self.summary, self.pictures = Note(tone="good", icon="star"), Pictures()
        super().__init__(summary=self.summary, pictures=self.pictures)
