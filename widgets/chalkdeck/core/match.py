"""A game is its record; a match is that record, played out."""

from dataclasses import dataclass
from typing import Generic

from chalkdeck.core.chance import Chance
from chalkdeck.core.errors import Refused
from chalkdeck.core.game import EventT, Game, MoveT, SettingsT, StateT, ViewT


@dataclass(frozen=True)
class Record(Generic[SettingsT]):
    """All that is needed to play a game again. Moves are in the game's own notation."""

    settings: SettingsT
    seed: int
    moves: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Turn(Generic[MoveT, EventT]):
    """One accepted move, and what came of it."""

    seat: int
    move: MoveT
    events: tuple[EventT, ...]


class Match(Generic[SettingsT, StateT, MoveT, EventT, ViewT]):
    """A game in progress. It keeps the state to itself, and hands out views."""

    turns: list[Turn[MoveT, EventT]]
    _state: StateT
    _written: list[str]

    def __init__(
        self, game: Game[SettingsT, StateT, MoveT, EventT, ViewT], record: Record[SettingsT]
    ) -> None:
        self._game = game
        self.settings = record.settings
        self.seed = record.seed
        self._replay(record.moves)

    @property
    def record(self) -> Record[SettingsT]:
        return Record(self.settings, self.seed, tuple(self._written))

    @property
    def to_move(self) -> int | None:
        return self._game.to_move(self._state)

    def view(self, seat: int) -> ViewT:
        return self._game.view(self._state, seat)

    def bots_chance(self) -> Chance:
        """A bot makes the same move at the same point of the same record."""
        return Chance(self.seed, "bot", len(self.turns))

    def play(self, move: MoveT) -> tuple[EventT, ...]:
        """Make a move for the seat whose turn it is. A refused move changes nothing."""
        seat = self.to_move
        if seat is None:
            raise Refused("game_over")
        self._state, events = self._game.apply(self._state, seat, move)
        self.turns.append(Turn(seat, move, events))
        self._written.append(str(move))
        return events

    def play_written(self, written: str) -> tuple[EventT, ...]:
        return self.play(self._game.read_move(written))

    def rewind(self, length: int) -> None:
        """Go back to where only the first `length` moves had been made."""
        self._replay(tuple(self._written[:length]))

    def _replay(self, moves: tuple[str, ...]) -> None:
        self._state = self._game.start(self.settings, self.seed)
        self.turns, self._written = [], []
        for written in moves:
            self.play_written(written)
