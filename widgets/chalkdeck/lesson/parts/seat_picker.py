"""Calling on pupils by seat number."""

from chalkdeck.core.chance import Chance
from chalkdeck.core.errors import Refused
from chalkdeck.core.typed import whole_number
from chalkdeck.kit.choices import Choices
from chalkdeck.kit.controls import Button, Field, Group
from chalkdeck.lesson.parts.part import Part
from chalkdeck.text.languages import DEFAULT

MOST_SEATS = 99


class SeatPicker(Part, layout="seat-picker"):
    """Draws every seat once before any comes again. Put the same one on several screens.

    >>> picker = SeatPicker(26)
    """

    def __init__(self, seats: int = 30, *, language: str = DEFAULT) -> None:
        if not 1 <= seats <= MOST_SEATS:
            raise ValueError(f"seats must be from 1 to {MOST_SEATS}")
        self.seats = seats
        self.seat: int | None = None
        self._called: set[int] = set()
        self._draws = 0
        self._choices = Choices()
        super().__init__(language, picker=self._choices)

    def pick(self) -> int:
        everyone = set(range(1, self.seats + 1))
        if everyone <= self._called:
            self._called = set()
        waiting = sorted(everyone - self._called - {self.seat} or everyone)
        self._draws += 1
        self.seat = Chance(self.seed, "seat", self._draws).pick(waiting)
        self._called.add(self.seat)
        self._draw()
        return self.seat

    def _resize(self, typed: str) -> None:
        try:
            self.seats = whole_number(typed, 1, MOST_SEATS)
        except Refused:  # half typed; the field shows the size again once it is left
            return
        self._draw()

    def _draw(self) -> None:
        say = self.say
        size = Field("seats", say("picker.seats"), self._resize, str(self.seats), longest=2)
        label = say("picker.seat", seat=self.seat) if self.seat else say("picker.pick")
        detail = say("picker.again") if self.seat else ""
        pick = Button("pick-seat", label, self.pick, detail=detail)
        self._choices.groups = [Group("size", (size,), say("picker.seats")), Group("pick", (pick,))]
