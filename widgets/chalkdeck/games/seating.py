"""Who sits at a table. None of it changes the rules."""

from collections.abc import Iterable
from dataclasses import dataclass

from chalkdeck.text.catalogue import Catalogue

LONGEST_NAME = 24
PUPIL, GROUP = PEOPLE = ("pupil", "group")


@dataclass(frozen=True)
class Seat:
    occupant: str = PUPIL
    """One of `PEOPLE`, or the name of one of the game's bots."""
    name: str = ""
    """Empty for the usual name, which follows the language."""

    @property
    def bot(self) -> bool:
        return self.occupant not in PEOPLE

    def usual_name(self, say: Catalogue, index: int) -> str:
        return say(f"seat.{'bot' if self.bot else self.occupant}", seat=index + 1)


def names(say: Catalogue, seats: Iterable[Seat]) -> list[str]:
    return [say.text(seat.name) or seat.usual_name(say, at) for at, seat in enumerate(seats)]
