"""What the parts of a lesson share."""

import ipywidgets
import traitlets as t

from chalkdeck.text.catalogue import Catalogue, catalogue
from chalkdeck.text.languages import DEFAULT, read_language
from chalkdeck.tutor.problems import Answer, Asked
from chalkdeck.ui.screen import Screen


class Part(Screen):
    """Several widgets that work together, alone in a cell or on a lesson's screen.

    A part changes only through taps on its widgets, and its chance comes from `seed`. That is
    what lets a lesson restore it by making the same taps again.
    """

    language = t.Unicode(DEFAULT, help='"zh-Hant", "en" or "ja".')
    seed = t.Int(0, help="A lesson sets it.")

    def __init__(self, layouts: str, language: str, **areas: ipywidgets.DOMWidget) -> None:
        super().__init__(f"part {layouts}", **areas)
        self.language = read_language(language)
        self._translate()
        self.observe(self._translate, "language")

    @property
    def say(self) -> Catalogue:
        return catalogue(self.language)

    def for_the_plan(self) -> list[str]:
        """Its questions and their answers, for the teacher."""
        return []

    def asking(self) -> tuple[Asked, bool] | None:
        """What a connected class could answer now, and whether it has been revealed."""
        return None

    def show_answer(self, answer: Answer) -> None:
        """Go through an answer that some of the class gave."""

    def _draw(self) -> None:
        raise NotImplementedError

    def _translate(self, _: object = None) -> None:
        for leaf in self.leaves():
            leaf.language = self.language
        self._draw()
