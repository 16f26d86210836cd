"""A worked example."""

from typing import Any

import traitlets as t

from chalkdeck.core.number_cards import Action, Card, read_action
from chalkdeck.kit.steps import Steps
from chalkdeck.sums.calculation import USUAL_LIMITS, Limits, calculate
from chalkdeck.sums.diagnosis import diagnose
from chalkdeck.sums.pictures.causes import cause_slide
from chalkdeck.sums.slides import slides


class Working(Steps):
    """The steps of one card on one number. With `wrong`, it opens on that answer's likely cause.

    >>> working = Working(27, "+8", wrong=25)
    """

    def __init__(
        self,
        number: int,
        card: Action | str,
        *,
        wrong: int | None = None,
        limits: Limits = USUAL_LIMITS,
        **traits: Any,
    ) -> None:
        action = read_action(str(card))
        self.calculation = calculate(number, action, limits)
        self._causes = (
            diagnose(number, action, wrong, limits)[:1] if isinstance(action, Card) else []
        )
        if wrong is not None and not self._causes:
            raise ValueError(f"no known error gives {wrong} for {card} on {number}")
        super().__init__(**traits)
        self._work_out()

    @t.observe("language")
    def _work_out(self, _: object = None) -> None:
        index, causes = (
            self.index,
            (cause_slide(self.say, c, with_answer=False) for c in self._causes),
        )
        self.slides = [*causes, *slides(self.say, self.calculation)]
        self.index = index
