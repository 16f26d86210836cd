"""Who sits at a table, and how they show cards and answer. None of it changes the rules."""

from dataclasses import dataclass
from enum import StrEnum

from chalkdeck.arithmetic.bots import Bot
from chalkdeck.text.catalogue import Catalogue

LONGEST_NAME = 12


class People(StrEnum):
    PUPIL = "pupil"
    GROUP = "group"


OCCUPANTS: tuple[People | Bot, ...] = (*People, *Bot)


@dataclass(frozen=True)
class Seat:
    occupant: People | Bot = People.PUPIL
    name: str = ""
    """Empty for the usual name, which follows the language."""

    @property
    def bot(self) -> Bot | None:
        return self.occupant if isinstance(self.occupant, Bot) else None

    def usual_name(self, say: Catalogue, index: int) -> str:
        return say(f"seat.{'bot' if self.bot else self.occupant}", seat=index + 1)


@dataclass(frozen=True)
class Seating:
    seats: tuple[Seat, ...]
    covered: bool = False
    aloud: bool = False

    def names(self, say: Catalogue) -> list[str]:
        return [seat.name or seat.usual_name(say, index) for index, seat in enumerate(self.seats)]
