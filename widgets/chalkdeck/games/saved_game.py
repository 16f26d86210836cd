"""A saved game of any kind: its settings, seats and record, as JSON."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from chalkdeck.core import stored
from chalkdeck.games.controller import GameController
from chalkdeck.games.description import GameDescription
from chalkdeck.games.seating import LONGEST_NAME, Seat

FORMAT = 2


@dataclass
class _Saved:
    settings: dict[str, Any]
    seats: list[Seat]
    seed: int
    moves: list[str]
    moved_at: int = 0
    earlier: list[str] = field(default_factory=list)


def write(played: GameController, earlier: Sequence[str] = ()) -> str:
    """`earlier` are the saved games that it has replaced."""
    saved = {
        "settings": played.values,
        "seats": list(map(vars, played.seats)),
        "seed": played.match.seed,
        "moves": played.match.record.moves,
        "moved_at": played.moved_at,
        "earlier": earlier,
    }
    return stored.write(played.game.name, FORMAT, saved | played.options | played.notes())


def read(game: GameDescription, text: str) -> GameController:
    """Play a saved game up to its last move. Raises `Refused` if any part of it is unsound."""
    return read_with_earlier(game, text)[0]


def read_with_earlier(game: GameDescription, text: str) -> tuple[GameController, list[str]]:
    return stored.read(text, game.name, FORMAT, partial(_open, game), [game.upgrade])


def _open(game: GameDescription, table: Any) -> tuple[GameController, list[str]]:
    saved = stored.checked(_Saved, table)
    if any(seat.bot and seat.occupant not in game.bots for seat in saved.seats):
        raise ValueError("no such bot")
    seats = [Seat(seat.occupant, seat.name.strip()[:LONGEST_NAME]) for seat in saved.seats]
    given = {each.name: each.default for each in game.settings if each.since} | saved.settings
    values = given | {s.name: s.checked(given[s.name]) for s in game.settings[1:]}
    options = {each.name: each.checked(table[each.name]) for each in game.options}
    played = game.controller(game, values, saved.seed, seats, saved.moves, options)
    played.resume(table)
    played.moved_at = min(max(saved.moved_at, 0), 2**40)
    return played, saved.earlier
