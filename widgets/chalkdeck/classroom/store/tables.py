"""A class split into tables, and the moves made at each."""

import json
import secrets
from dataclasses import dataclass
from itertools import pairwise

from chalkdeck.classroom.store import activities, answers, classes
from chalkdeck.classroom.store.activities import Activity
from chalkdeck.classroom.store.answers import AnswerSource
from chalkdeck.classroom.store.database import Database
from chalkdeck.core.chance import MAX_SEED, Chance
from chalkdeck.core.errors import Refused
from chalkdeck.games.settings import Values
from chalkdeck.known_games import GAMES
from chalkdeck.practice.marking import Attempt

_NEW_TABLE = "INSERT INTO tables (activity, number, seed) VALUES (?, ?, ?)"


@dataclass(frozen=True)
class TableSeat:
    pupil: int | None
    name: str
    bot: bool


@dataclass(frozen=True)
class GroupTable:
    id: int
    number: int
    seed: int
    seats: tuple[TableSeat, ...]
    turns: int

    def position_of(self, pupil_id: int) -> int | None:
        return next((at for at, each in enumerate(self.seats) if each.pupil == pupil_id), None)


def start(db: Database, class_id: int, kind: str, values: Values, shuffled: bool = True) -> int:
    """Those who have joined are split into tables of at most `players`, as even as they come."""
    with db.writing():
        present = [each.id for each in classes.pupils(db, class_id) if each.joined]
        if not present:
            raise Refused("nobody_joined")
        activity_id = activities.start(db, class_id, kind, values)
        order = Chance(_secret()).shuffled(present) if shuffled else tuple(present)
        count = -(-len(present) // values["players"])
        for first, last in pairwise(len(order) * cut // count for cut in range(count + 1)):
            _add_table(db, activity_id, kind, order[first:last])
    return activity_id


def values_of(activity: Activity) -> Values:
    """An activity from a database of version 1 may hold a whole saved game instead."""
    values: Values | str = activity.settings
    if isinstance(values, str):
        return dict(GAMES[activity.kind].upgrade(json.loads(values))["settings"])
    return values


def tables(db: Database, activity_id: int) -> list[GroupTable]:
    """Each group's latest game."""
    query = """SELECT tables.id, number, seed, pupil, name, away,
            (SELECT count(*) FROM moves WHERE moves.table_id = tables.id)
        FROM tables JOIN places ON places.table_id = tables.id LEFT JOIN pupils ON pupils.id = pupil
        WHERE tables.id IN (SELECT max(id) FROM tables WHERE activity = ? GROUP BY number)
        ORDER BY number, position"""
    found: dict[tuple[int, int, int, int], list[TableSeat]] = {}
    for table_id, number, seed, pupil, name, away, turns in db.rows(query, activity_id):
        place = TableSeat(pupil, name or "", bot=bool(away) or pupil is None)
        found.setdefault((table_id, number, seed, turns), []).append(place)
    return [GroupTable(*key[:3], tuple(places), key[3]) for key, places in found.items()]


def table_of(db: Database, activity_id: int, pupil_id: int) -> GroupTable | None:
    return next((t for t in tables(db, activity_id) if t.position_of(pupil_id) is not None), None)


def seat_latecomer(db: Database, activity: Activity, pupil_id: int) -> None:
    """In a place that is nobody's, or else at a new table."""
    with db.writing():
        if table_of(db, activity.id, pupil_id):
            return
        for table in tables(db, activity.id):
            for position, place in enumerate(table.seats):
                if place.pupil is None:
                    statement = (
                        "UPDATE places SET pupil = ?, away = 0 WHERE table_id = ? AND position = ?"
                    )
                    db.run(statement, pupil_id, table.id, position)
                    return
        _add_table(db, activity.id, activity.kind, (pupil_id,))


def set_away(db: Database, table_id: int, position: int, away: bool) -> None:
    """A bot plays for a pupil who is away."""
    db.run(
        "UPDATE places SET away = ? WHERE table_id = ? AND position = ?", away, table_id, position
    )


def moves(db: Database, table_id: int, since: int = 0) -> list[str]:
    query = "SELECT move FROM moves WHERE table_id = ? AND turn >= ? ORDER BY turn"
    return [move for (move,) in db.rows(query, table_id, since)]


def append(
    db: Database,
    activity_id: int,
    device: str,
    *,
    turn: int,
    position: int,
    move: str,
    call: Attempt | None = None,
) -> None:
    """Log a move for the device's own place, or for a bot's at its table, as the next turn."""
    with db.writing():
        pupil = activities.admit(db, activity_id, device)
        table = table_of(db, activity_id, pupil.id)
        if not table or turn != table.turns:
            raise Refused("stale")
        place = table.seats[position]
        if not place.bot and place.pupil != pupil.id:
            raise Refused("out_of_turn")
        db.run("INSERT INTO moves VALUES (?, ?, ?)", table.id, turn, move)
        if call and not place.bot:
            answers.log(db, pupil.id, AnswerSource.TABLE, f"{table.id} {turn}", call)


def play_again(db: Database, activity_id: int, device: str, finished: GroupTable) -> None:
    """A fresh deal for the same places. If someone else has asked already, that one stands."""
    with db.writing():
        table = table_of(db, activity_id, activities.admit(db, activity_id, device).id)
        if table and table.id == finished.id:
            table_id = db.insert(_NEW_TABLE, activity_id, table.number, _secret())
            copy = (
                "INSERT INTO places SELECT ?, position, pupil, away FROM places WHERE table_id = ?"
            )
            db.run(copy, table_id, table.id)


def _add_table(db: Database, activity_id: int, kind: str, pupil_ids: tuple[int, ...]) -> None:
    """Bots make up a table that is too small."""
    others = tables(db, activity_id)
    seed = others[0].seed if others and GAMES[kind].same_deal else _secret()
    table_id = db.insert(_NEW_TABLE, activity_id, len(others) + 1, seed)
    bots = [None] * (GAMES[kind].players[0] - len(pupil_ids))
    for position, pupil_id in enumerate((*pupil_ids, *bots)):
        db.run(
            "INSERT INTO places (table_id, position, pupil) VALUES (?, ?, ?)",
            table_id,
            position,
            pupil_id,
        )


def _secret() -> int:
    """Too long to find from the cards that have been seen."""
    return MAX_SEED - secrets.randbelow(MAX_SEED * 9 // 10)
