"""What a class is doing. It does one thing at a time."""

import json
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from chalkdeck.classroom.store.classes import Pupil, holder
from chalkdeck.classroom.store.database import Database, now
from chalkdeck.core.errors import Refused
from chalkdeck.known_games import GAMES

_ACTIVITY = "SELECT id, class, kind, settings, state, on_board, revealed, started FROM activities"
_AFTER_THE_OTHERS = "(SELECT coalesce(max(opened), 0) + 1 FROM activities WHERE class = ?1)"


class ActivityKind(StrEnum):
    """Any other activity is a game's tables, and has the game's name."""

    ASK = "ask"
    PRACTICE = "practice"


class ActivityState(StrEnum):
    RUNNING = "running"
    PAUSED = "paused"
    REVEALED = "revealed"
    """At tables, play has stopped and the teams are writing their reflections."""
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
    revealed: bool = False
    """Still true once it has ended."""
    started: int = 0

    @property
    def at_tables(self) -> bool:
        return not isinstance(self.kind, ActivityKind)

    @property
    def live(self) -> bool:
        return self.state is not ActivityState.ENDED

    @property
    def for_adults(self) -> bool:
        return not GAMES[self.kind].for_children if self.at_tables else "adults" in self.settings


def latest(db: Database, class_id: int) -> Activity | None:
    row = db.row(f"{_ACTIVITY} WHERE class = ? ORDER BY opened DESC LIMIT 1", class_id)
    return _activity(row) if row else None


def running(db: Database, class_id: int) -> Activity | None:
    """Paused or revealed too."""
    activity = latest(db, class_id)
    return activity if activity and activity.live else None


def state_of(activity_id: int, latest: Activity | None) -> ActivityState:
    return latest.state if latest and latest.id == activity_id else ActivityState.ENDED


def from_origin(db: Database, class_id: int, origin: str) -> Activity | None:
    """The last that was started with this origin, whether or not it has ended."""
    row = db.row(f"{_ACTIVITY} WHERE origin = ? AND class = ? ORDER BY id DESC", origin, class_id)
    return _activity(row) if row else None


def history(db: Database, class_id: int) -> list[Activity]:
    """Oldest first."""
    return list(map(_activity, db.rows(f"{_ACTIVITY} WHERE class = ? ORDER BY id", class_id)))


def had_writing(db: Database, class_id: int) -> tuple[bool, bool]:
    """Whether the class was ever asked an open question, and whether it has played in teams."""
    query = """SELECT
        EXISTS (SELECT 1 FROM activities WHERE class = ?1 AND kind = 'ask'
            AND json_extract(settings, '$.text') IS NOT NULL),
        EXISTS (SELECT 1 FROM activities WHERE class = ?1 AND kind = 'care')"""
    asked, played = db.row(query, class_id)
    return bool(asked), bool(played)


def start(
    db: Database, class_id: int, kind: str, settings: object, origin: str | None = None
) -> int:
    """Whatever the class was doing ends."""
    statement = f"""INSERT INTO activities (class, kind, settings, state, origin, started, opened)
        VALUES (?1, ?2, ?3, ?4, ?5, ?6, {_AFTER_THE_OTHERS})"""
    with db.writing():
        _end_all(db, class_id)
        state = ActivityState.RUNNING
        return db.insert(statement, class_id, kind, json.dumps(settings), state, origin, now())


def take_up_again(db: Database, activity: Activity) -> None:
    """With the answers that it has, and still revealed if it was. Anything else ends."""
    statement = f"""UPDATE activities SET opened = {_AFTER_THE_OTHERS},
        state = CASE WHEN revealed THEN ?3 ELSE ?4 END WHERE id = ?2"""
    with db.writing():
        _end_all(db, activity.class_id)
        states = ActivityState.REVEALED, ActivityState.RUNNING
        db.run(statement, activity.class_id, activity.id, *states)


def set_state(db: Database, activity_id: int, state: ActivityState) -> None:
    """What has ended stays ended, and what has been revealed takes no more answers."""
    final = ActivityState.ENDED if state is ActivityState.ENDED else ActivityState.REVEALED
    statement = """UPDATE activities SET state = ?, revealed = revealed OR ?
        WHERE id = ? AND state NOT IN (?, ?)"""
    revealing = state is ActivityState.REVEALED
    db.run(statement, state, revealing, activity_id, final, ActivityState.ENDED)


def take_more_answers(db: Database, activity_id: int) -> None:
    """For an activity that has no right answer to give away."""
    statement = "UPDATE activities SET state = ?, revealed = 0 WHERE id = ? AND state = ?"
    db.run(statement, ActivityState.RUNNING, activity_id, ActivityState.REVEALED)


def put_on_board(db: Database, activity_id: int, number: int | None) -> None:
    db.run("UPDATE activities SET on_board = ? WHERE id = ?", number, activity_id)


def admit(db: Database, activity_id: int, device: str, *also: ActivityState) -> Pupil:
    """Who is acting, if it is running or `also` in such a state. For inside the write it guards."""
    if not (pupil := holder(db, device)):
        raise Refused("seat_lost")
    query = "SELECT state FROM activities WHERE id = ? AND class = ?"
    (state,) = db.row(query, activity_id, pupil.class_id) or (None,)
    if state not in (ActivityState.RUNNING, *also):
        raise Refused("not_running")
    return pupil


def _end_all(db: Database, class_id: int) -> None:
    statement = "UPDATE activities SET state = ?1 WHERE class = ?2 AND state != ?1"
    db.run(statement, ActivityState.ENDED, class_id)


def _activity(row: Any) -> Activity:
    activity_id, class_id, kind, settings, state, on_board, revealed, started = row
    kind = next((each for each in ActivityKind if each == kind), kind)
    described = kind, json.loads(settings), ActivityState(state)
    return Activity(activity_id, class_id, *described, on_board, bool(revealed), started)
