"""What a team writes about its game: a reason for any move, and a reflection at the end."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple, Protocol

LONGEST_REASON, LONGEST_REFLECTION = 150, 600

Way = tuple[str, ...]
"""The moves of one way to play a deal."""


class Reason(NamedTuple):
    """It is `late` if it was written or changed once the move's result was known."""

    text: str = ""
    late: bool = False


@dataclass(frozen=True)
class NotedMove:
    """A reason, with the position and the move that it was given for."""

    before: Way
    move: str
    """Empty until one has been made."""
    reason: Reason


class Journal(Protocol):
    def reasons(self, way: Way) -> dict[int, Reason]:
        """By how many moves came before. The last may be for the move that is still to come."""

    def note(self, way: Way, turn: int, reason: Reason) -> None: ...

    def reflection(self) -> str: ...

    def reflect(self, text: str) -> None: ...


@dataclass
class OwnJournal:
    """Of a game at one screen. A reason belongs to one move in one position, whatever is undone."""

    noted: list[NotedMove] = field(default_factory=list)
    reflected: str = ""
    members: str = ""
    """As typed for handing in."""

    def reasons(self, way: Way) -> dict[int, Reason]:
        return {turn: each.reason for turn, each in self._along(way).items()}

    def note(self, way: Way, turn: int, reason: Reason) -> None:
        if earlier := self._along(way).get(turn):
            self.noted.remove(earlier)
        if reason.text:
            self.noted.append(NotedMove(way[:turn], _move_at(way, turn), reason))

    def reflection(self) -> str:
        return self.reflected

    def reflect(self, text: str) -> None:
        self.reflected = text

    def moved(self, way: Way) -> None:
        """A reason that was noted beforehand now belongs to the move that ends `way`."""
        self.noted = [
            replace(each, move=way[-1]) if (each.before, each.move) == (way[:-1], "") else each
            for each in self.noted
        ]

    def set_aside(self, way: Way) -> list[NotedMove]:
        """For moves that were taken back. One returns to its place if its move is made again."""
        in_place = self._along(way).values()
        return [each for each in self.noted if each not in in_place]

    def _along(self, way: Way) -> dict[int, NotedMove]:
        return {
            turn: each
            for each in self.noted
            if (each.before, each.move) == (way[: (turn := len(each.before))], _move_at(way, turn))
        }


def _move_at(way: Way, turn: int) -> str:
    return way[turn] if turn < len(way) else ""
