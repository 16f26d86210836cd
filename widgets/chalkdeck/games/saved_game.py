"""A saved game of any kind: its settings, seats and record, as JSON."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any, NamedTuple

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


class Outline(NamedTuple):
    """What can be told of a saved game without playing it again."""

    seats: list[Seat]
    moves: int
    moved_at: int


class Writer:
    """A page writes its game at every tap, so the long parts are kept as they were written."""

    def __init__(self) -> None:
        self._moves, self._count = "", 0
        self._last_turn: object = None
        self._earlier: tuple[Sequence[str], str] = (), "[]"

    def write(self, played: GameController, earlier: Sequence[str] = ()) -> str:
        """`earlier` are the saved games that it has replaced."""
        if (earlier := tuple(earlier)) != self._earlier[0]:
            self._earlier = earlier, _json(earlier)
        seats = list(map(vars, played.seats))
        deal = {"settings": played.values, "seats": seats, "seed": played.match.seed}
        head = stored.write(played.game.name, FORMAT, deal)
        rest = played.options | played.notes()
        return (
            f'{head[:-1]},"moves":[{self._written_moves(played)}],"moved_at":{played.moved_at},'
            f'"earlier":{self._earlier[1]}{"," * bool(rest)}{_json(rest)[1:]}'
        )

    def _written_moves(self, played: GameController) -> str:
        turns, count = played.match.turns, self._count
        if not (0 < count <= len(turns) and turns[count - 1] is self._last_turn):
            self._moves, count = "", 0  # an undo, or another game
        if new := [str(turn.move) for turn in turns[count:]]:
            self._moves += "," * bool(count) + _json(new)[1:-1]
            self._last_turn = turns[-1]
        self._count = len(turns)
        return self._moves


def write(played: GameController, earlier: Sequence[str] = ()) -> str:
    return Writer().write(played, earlier)


def outline(game: GameDescription, text: str) -> Outline:
    """Of a game that a page has kept. Raises `Refused`."""

    def of(table: Any) -> Outline:
        seats = [Seat(str(each["occupant"]), str(each["name"])) for each in table["seats"]]
        return Outline(seats, len(table["moves"]), _time(int(table.get("moved_at", 0))))

    return stored.read(text, game.name, FORMAT, of, [game.upgrade])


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
    played.moved_at = _time(saved.moved_at)
    return played, saved.earlier


def _time(seconds: int) -> int:
    return min(max(seconds, 0), 2**40)


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
