"""The contract that every game keeps."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

SettingsT = TypeVar("SettingsT")
StateT = TypeVar("StateT")
MoveT = TypeVar("MoveT")
EventT = TypeVar("EventT")
ViewT = TypeVar("ViewT")


@dataclass(frozen=True)
class Game(Generic[SettingsT, StateT, MoveT, EventT, ViewT]):
    """A game as pure functions over frozen state: no clock, no global chance and no text."""

    start: Callable[[SettingsT, int], StateT]
    """The opening state for some settings and a seed."""

    to_move: Callable[[StateT], int | None]
    """The seat whose move it is, or None once the game has ended."""

    apply: Callable[[StateT, int, MoveT], tuple[StateT, tuple[EventT, ...]]]
    """The state after a seat's move, and what everyone saw happen. Raises `Refused`."""

    view: Callable[[StateT, int], ViewT]
    """What one seat may see. Widgets and bots get this, never the state."""

    legal_moves: Callable[[ViewT], list[MoveT]]
    """The faultless moves open to a seat: at least one when it is that seat's move."""

    read_move: Callable[[str], MoveT]
    """The inverse of `str(move)`. Raises `Refused`."""
