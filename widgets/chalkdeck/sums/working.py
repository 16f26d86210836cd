"""A worked example."""

from typing import Any

import traitlets as t

from chalkdeck.core.number_cards import Action, Card
from chalkdeck.kit.steps import Steps
from chalkdeck.sums.calculation import USUAL_LIMITS, Limits
from chalkdeck.sums.diagnosis import Cause, Given, diagnose
from chalkdeck.sums.explanation import read_asked
from chalkdeck.sums.pictures.causes import cause_slide
from chalkdeck.sums.slides import slides
from chalkdeck.sums.sum import Sum
from chalkdeck.text.languages import DEFAULT


class Working(Steps):
    """The steps of a sum, or of a card on a number. With `wrong`, it opens on the likely cause.

    >>> in_a_book, in_the_game = Working("62 − 37", wrong=35), Working(27, "+8")
    """

    def __init__(
        self,
        number: int | Sum | str,
        card: Action | str | None = None,
        *,
        wrong: Given = None,
        limits: Limits = USUAL_LIMITS,
        **traits: Any,
    ) -> None:
        asked = self.calculation = read_asked(number, card, limits, traits.get("language", DEFAULT))
        self._causes: list[Cause] = []
        if isinstance(asked, Sum):
            self._causes = diagnose(asked, wrong)[:1]
        elif isinstance(asked.action, Card):
            self._causes = diagnose(asked.number, asked.action, wrong, limits)[:1]
        if wrong is not None and not self._causes:
            about = f"{card} on {number}" if card else number
            raise ValueError(f"no known error gives {wrong} for {about}")
        super().__init__(**traits)
        self._work_out()

    @t.observe("language")
    def _work_out(self, _: object = None) -> None:
        index = self.index
        causes = (cause_slide(self.say, each, with_answer=False) for each in self._causes)
        self.slides = [*causes, *slides(self.say, self.calculation)]
        self.index = index
