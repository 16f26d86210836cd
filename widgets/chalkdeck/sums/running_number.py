"""The running number, over its number line."""

from typing import Any

import traitlets as t

from chalkdeck.core.errors import Refused
from chalkdeck.core.number_cards import face, read_action
from chalkdeck.kit.base.painted import Painted
from chalkdeck.kit.base.still import Heading, Piece
from chalkdeck.sums.calculation import HIGHEST_CEILING, START, USUAL_LIMITS, Limits, calculate
from chalkdeck.sums.pictures.line_pictures import running_line

WIDE, NARROW = 900, 520


class RunningNumber(Painted, part="running-number"):
    """A large number, with the limits and the last jump on a number line.

    >>> number = RunningNumber(36, previous=43, card="-7")
    """

    value = t.Int(START, min=0, max=HIGHEST_CEILING, help="The number.").tag(sync=True)
    previous = t.Int(
        None,
        allow_none=True,
        min=0,
        max=HIGHEST_CEILING,
        help="Where the last jump began, if one is shown.",
    ).tag(sync=True)
    card = t.Any(None, help='What made the jump: a `Card`, or text such as "x3" or "+20".')
    floor = t.Int(
        USUAL_LIMITS.floor, min=0, max=HIGHEST_CEILING, help="The lower limit on the line."
    )
    ceiling = t.Int(
        USUAL_LIMITS.ceiling, min=1, max=HIGHEST_CEILING, help="The upper limit on the line."
    )
    _width = t.Int(WIDE)
    _face = t.Unicode().tag(sync=True)
    _jumps_to = t.Int(None, allow_none=True).tag(sync=True)
    _limits = t.Unicode().tag(sync=True)

    def __init__(self, value: int = START, **traits: Any) -> None:
        super().__init__(value=value, **traits)
        self._draw()

    def _handle(self, intent: str, value: Any) -> None:
        if intent == "narrow":
            self._width = NARROW if value else WIDE

    @t.validate("card")
    def _readable(self, proposal: t.Bunch) -> object:
        try:
            return None if proposal.value is None else read_action(str(proposal.value))
        except Refused as refused:
            raise t.TraitError(self.say.refusal(refused)) from None

    @t.validate("floor", "ceiling")
    def _ordered(self, proposal: t.Bunch) -> int:
        limits = {"floor": self.floor, "ceiling": self.ceiling, proposal.trait.name: proposal.value}
        if limits["floor"] > limits["ceiling"]:
            raise t.TraitError(self.say("refused.bad_limits", **limits))
        return int(proposal.value)

    @t.observe("value", "previous", "card", "floor", "ceiling", "language", "_width")
    def _draw(self, _: object = None) -> None:
        jumped = self.previous is not None and self._is_true(self.previous)
        card = self.card if jumped or self.previous is None else None
        shown = (self.value, self.previous if jumped else None, face(card) if card else "")
        self._jumps_to = self.value if jumped else None
        self._face = shown[-1]
        self._limits = self.say("table.limits", floor=self.floor, ceiling=self.ceiling)
        self._paint(running_line(self.say, *shown, self.floor, self.ceiling, self._width))

    def _is_true(self, previous: int) -> bool:
        """A jump that its card does not make is not shown. × may have either meaning."""
        ways = (Limits(0, HIGHEST_CEILING, whole_number=whole) for whole in (False, True))
        return not self.card or any(
            calculate(previous, self.card, limits).result == self.value for limits in ways
        )

    def _still(self) -> list[Piece]:
        return [Heading(self.value), self._limits, self._figure]
