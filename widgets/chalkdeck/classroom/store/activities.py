"""What a class is doing. It does one thing at a time."""

import json
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from chalkdeck.classroom.store.classes import Pupil, holder
from chalkdeck.classroom.store.database import Database
from chalkdeck.core.errors import Refused


class ActivityKind(StrEnum):
    """Any other activity is a game's tables, and has the game's name."""

    ASK = "ask"
    PRACTICE = "practice"


class ActivityState(StrEnum):
    RUNNING = "running"
    PAUSED = "paused"
    REVEALED = "revealed"
    ENDED = "ended"


@dataclass(frozen=True)
class Activity:
    id: int
    class_id: int
    kind: ActivityKind | str
    settings: Any
    """JSON, which the module of each kind reads."""
    state: ActivityState
    on_board: int | None
    """The number of the table that the board shows."""

    @property
    def at_tables(self) -> bool:
        return not isinstance(self.kind, ActivityKind)

    @property
    def live(self) -> bool:
        return self.state is not ActivityState.ENDED


def latest(db: Database, class_id: int) -> Activity | None:
    columns = "id, kind, settings, state, on_board"
    row = db.row(
        f"SELECT {columns} FROM activities WHERE class = ? ORDER BY id DESC LIMIT 1", class_id
    )
    if not row:
        return None
    kind = next((each for each in ActivityKind if each == row[1]), row[1])
    return Activity(row[0], class_id, kind, json.loads(row[2]), ActivityState(row[3]), row[4])


def start(db: Database, class_id: int, kind: str, settings: object) -> int:
    """Whatever the class was doing ends."""
    with db.writing():
        db.run(
            "UPDATE activities SET state = ?1 WHERE class = ?2 AND state != ?1",
            ActivityState.ENDED,
            class_id,
        )
        statement = "INSERT INTO activities (class, kind, settings, state) VALUES (?, ?, ?, ?)"
        return db.insert(statement, class_id, kind, json.dumps(settings), ActivityState.RUNNING)


def set_state(db: Database, activity_id: int, state: ActivityState) -> None:
    """What has ended stays ended, and what has been revealed takes no more answers."""
    final = ActivityState.ENDED if state is ActivityState.ENDED else ActivityState.REVEALED
    statement = "UPDATE activities SET state = ? WHERE id = ? AND state NOT IN (?, ?)"
    db.run(statement, state, activity_id, final, ActivityState.ENDED)


def put_on_board(db: Database, activity_id: int, number: int | None) -> None:
    db.run("UPDATE activities SET on_board = ? WHERE id = ?", number, activity_id)


def admit(db: Database, activity_id: int, device: str) -> Pupil:
    """Who is acting, if they may. For use inside the write that it guards."""
    if not (pupil := holder(db, device)):
        raise Refused("seat_lost")
    query = "SELECT state FROM activities WHERE id = ? AND class = ?"
    if db.row(query, activity_id, pupil.class_id) != (ActivityState.RUNNING,):
        raise Refused("not_running")
    return pupil
