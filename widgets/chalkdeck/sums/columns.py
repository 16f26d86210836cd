"""A written method to fill in."""

import re
from collections.abc import Callable
from typing import Any

import traitlets as t

from chalkdeck.core.errors import Refused
from chalkdeck.core.number_cards import Operator
from chalkdeck.kit.base.still import Heading, Piece
from chalkdeck.kit.base.widget import KitWidget
from chalkdeck.sums.blank_columns import EMPTY, Cell, Marking, blank_columns, mark_columns
from chalkdeck.sums.columns_view import columns_view
from chalkdeck.sums.sum import Sum, as_sum

_WAYS = {"left": (0, -1), "right": (0, 1), "up": (-1, 0), "down": (1, 0)}


class Columns(KitWidget, part="columns"):
    """A sum in columns, filled in a digit at a time. Marking points to the first wrong column.

    >>> columns = Columns("62 − 37")
    >>> columns.on_check(lambda marking: print(marking.right, marking.solution))
    """

    sum = t.Any(help="A `Sum`, or its text. A new one starts with empty boxes.")
    digits = t.Unicode(help="What is in the boxes, in the order of filling. A space is a gap.")
    carry_marks = t.Bool(True, help="Whether there is room for carry marks.")
    feedback = t.Bool(True, help="False leaves it to `on_check` to say how the work went.")
    marked = t.Bool(False, help="Whether the marking is on show. Writing takes it away.")
    enabled = t.Bool(True, help="Whether the keys work.").tag(sync=True)
    _gives_cause = t.Bool(True, help="False where the steps beside it give the likely cause.")
    _carries: "t.Dict[int, str]" = t.Dict(help="The carry marks, by position after the boxes.")
    _shown: "t.Dict[str, Any]" = t.Dict().tag(sync=True)

    def __init__(self, sum: Sum | str = "38 + 25", **traits: Any) -> None:
        self._cursor = self._resume_at = 0
        """Positions among the boxes and then the carries. After a carry, writing resumes."""
        work = {name: traits.pop(name) for name in ("digits", "marked") if name in traits}
        super().__init__(sum=sum, **traits)
        self.update(**work)

    def update(self, **traits: Any) -> None:
        """A new sum empties the boxes, so it is set before any digits that come with it."""
        with self.hold_sync():
            for name in sorted(traits, key=lambda name: (name != "sum", name != "digits")):
                setattr(self, name, traits[name])

    @property
    def marking(self) -> Marking:
        return mark_columns(self.sum, self.digits)

    def on_check(self, callback: Callable[[Marking], object], remove: bool = False) -> None:
        """Call `callback(marking)` when the child asks for the work to be checked."""
        self._listen("check", callback, remove)

    def _handle(self, intent: str, value: Any) -> None:
        if not self.enabled:
            return
        with self.hold_sync():
            match intent, value:
                case "pick", int(at) if 0 <= at < len(self._cells()):
                    self._move_to(at)
                case "key", "enter":
                    self._check()
                case "key", "erase":
                    self._erase()
                case "key", str(way) if way in _WAYS:
                    self._move_to(self._nearest(*_WAYS[way]))
                case "key", str(digit) if re.fullmatch("[0-9]", digit):
                    self._write(digit)
            self._show()

    def _still(self) -> list[Piece]:
        return [Heading(self.sum.question(self.language))]

    def _cells(self) -> tuple[Cell, ...]:
        form = blank_columns(self.sum)
        return form.boxes + form.carries * self.carry_marks

    def _held(self, at: int) -> str:
        return self._carries.get(at, self.digits[at : at + 1].strip())

    def _put(self, at: int, text: str) -> None:
        if self._cells()[at].kind == "carry":
            self._carries = self._carries | {at: text}
        else:
            digits = self.digits.ljust(at)
            self.digits = digits[:at] + (text or EMPTY) + digits[at + 1 :]

    def _move_to(self, at: int) -> None:
        if self._cells()[at].kind == "box":
            self._resume_at = at
        self._cursor = at

    def _write(self, digit: str) -> None:
        at, boxes = self._cursor, len(blank_columns(self.sum).boxes)
        if at < boxes:
            self._put(at, digit)
            self._move_to(min(at + 1, boxes - 1))
            return
        # Above a subtraction, a 1 may be the start of 10 or 12.
        regroups = self.sum.operator is Operator.SUBTRACT
        self._put(at, "1" + digit if regroups and self._held(at) == "1" else digit)
        if not (regroups and self._held(at) == "1"):
            self._move_to(self._resume_at)

    def _erase(self) -> None:
        at = self._cursor
        if not self._held(at) and at and self._cells()[at].kind == "box":
            self._move_to(at - 1)
        self._put(self._cursor, "")

    def _nearest(self, down: int, across: int) -> int:
        cells = self._cells()
        here = cells[self._cursor]
        offsets = ((cell.row - here.row, cell.column - here.column) for cell in cells)
        ahead = [
            (abs(rows), abs(columns), at)
            for at, (rows, columns) in enumerate(offsets)
            if rows * down > 0 or (not rows and columns * across > 0)
        ]
        return min(ahead)[2] if ahead else self._cursor

    def _check(self) -> None:
        marking = self.marking
        if self.feedback:
            self.marked = True
            self._move_to(self._cursor if marking.box is None else marking.box)
        if self.digits:
            self._tell("check", marking)

    @t.validate("sum")
    def _readable(self, proposal: t.Bunch) -> Sum:
        try:
            asked = as_sum(proposal.value)
            blank_columns(asked)
        except Refused as refused:
            raise t.TraitError(self.say.refusal(refused)) from None
        return asked

    @t.validate("digits")
    def _fitting(self, proposal: t.Bunch) -> str:
        digits: str = proposal.value.rstrip(EMPTY)
        boxes = len(blank_columns(self.sum).boxes)
        if len(digits) > boxes or not re.fullmatch("[0-9 ]*", digits):
            raise t.TraitError(f"digits takes a digit or a space for each of {boxes} boxes")
        return digits

    @t.observe("sum", "digits", "_carries", "carry_marks", "marked", "language")
    def _follow(self, change: t.Bunch) -> None:
        if change.name == "sum":
            self._cursor, self._resume_at, self._carries = 0, 0, {}
            self.digits = ""
        if change.name in ("sum", "digits"):
            self.marked = False
        if self._cursor >= len(self._cells()):
            self._cursor = self._resume_at
        self._show()

    def _show(self) -> None:
        marking = self.marking if self.marked else None
        held = [self._held(at) for at in range(len(self._cells()))]
        self._shown = columns_view(
            self.say, self.sum, self._cells(), held, self._cursor, marking, self._gives_cause
        )
