"""What the parts of a lesson share."""

from typing import NamedTuple

import ipywidgets
import traitlets as t

from chalkdeck.games.controller import GameController
from chalkdeck.kit.base.screen import Screen
from chalkdeck.kit.base.widget import Tap
from chalkdeck.kit.steps import Steps
from chalkdeck.practice.problems import Answer
from chalkdeck.practice.questions import Asked
from chalkdeck.text.catalogue import Catalogue, catalogue_for
from chalkdeck.text.languages import DEFAULT, read_language


class Asking(NamedTuple):
    asked: Asked
    revealed: bool
    number: int = 0
    """Among the part's questions."""


class Part(Screen, layout="part"):
    """Several widgets that work together, alone in a cell or on a lesson's screen.

    A part changes only through taps on its widgets, and its chance comes from `seed`. That is
    what lets a lesson restore it by making the same taps again.
    """

    language = t.Unicode(DEFAULT, help='"zh-Hant", "en" or "ja".')
    seed = t.Int(0, help="A lesson sets it.")
    _with_devices = t.Bool(False, help="A class answers on its own devices.")
    _for_adults = t.Bool(False)

    def __init__(self, language: str, **areas: ipywidgets.DOMWidget) -> None:
        super().__init__(**areas)
        self.language = read_language(language)
        self._translate()
        self.observe(self._translate, ["language", "_for_adults"])

    @property
    def say(self) -> Catalogue:
        return catalogue_for(self.language, self._for_adults)

    def for_the_plan(self) -> list[str]:
        """Its questions and their answers, for the teacher."""
        return []

    def working(self) -> list[Steps]:
        """What a clicker steps through."""
        return [each for each in self.kit_widgets() if isinstance(each, Steps) and each.visible]

    def in_play(self) -> bool:
        """Whether it waits for a move, which a clicker cannot make."""
        return False

    def asking(self) -> Asking | None:
        """What a connected class could answer now."""
        return None

    def games_to_hand_in(self) -> list[GameController]:
        return []

    def show_answer(self, answer: Answer) -> None:
        """Go through an answer that some of the class gave."""

    def __repr__(self) -> str:
        return f"<{': '.join([type(self).__name__, *self.for_the_plan()[:1]])}>"

    def facts(self) -> tuple[object, ...]:
        """What gives the taps on it their meaning, if its widgets do not say that."""
        return ()

    def repeats(self, tap: Tap) -> bool:
        """Whether a lesson should make this tap again after a reload."""
        return True

    def _draw(self) -> None:
        raise NotImplementedError

    def _translate(self, _: object = None) -> None:
        for widget in self.kit_widgets():
            widget.language = self.language
        self._draw()
