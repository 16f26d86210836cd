"""Practice in class: each pupil's work, as it goes."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from chalkdeck.classroom.store import activities, answers
from chalkdeck.classroom.store.activities import Activity, ActivityKind
from chalkdeck.classroom.store.answers import AnswerSource
from chalkdeck.classroom.store.database import Database
from chalkdeck.core.errors import Refused
from chalkdeck.practice import codes, progress
from chalkdeck.practice.marking import Attempt
from chalkdeck.practice.problems import Problem
from chalkdeck.practice.sheets import Sheet
from chalkdeck.practice.work import Task, Work

LATELY = 4
MANY_HINTS = 3


@dataclass(frozen=True)
class Seatwork:
    turn: int
    work: Work
    done: bool
    """The task has been finished once. The pupil may be trying the rest again."""

    @property
    def tried(self) -> list[Attempt]:
        marked = self.work.marked
        return [each for at, each in enumerate(self.work.attempts) if at < marked or each.complete]

    @property
    def unmarked(self) -> dict[int, Attempt]:
        """Answers on a sheet that is still being done, by position."""
        numbered = enumerate(self.work.attempts)
        return {at: each for at, each in numbered if at >= self.work.marked and each.complete}

    @property
    def needs_help(self) -> bool:
        """Two of the last few are wrong, or several hints were not enough. Speed is no sign."""
        stuck = not self.work.current_is_marked and self.work.current.hints >= MANY_HINTS
        return stuck or sum(each.wrong for each in self.tried[-LATELY:]) >= 2


def start(db: Database, class_id: int, task: Task) -> int:
    settings = (
        {"problems": list(map(str, task))}
        if isinstance(task, tuple)
        else {"code": codes.write(task)}
    )
    with db.writing():
        end(db, class_id)
        return activities.start(db, class_id, ActivityKind.PRACTICE, settings)


def task_in(activity: Activity) -> Task:
    """A sheet comes without its code, which would give its key away."""
    if "problems" in activity.settings:
        return tuple(map(Problem.parse, activity.settings["problems"]))
    task = codes.read(activity.settings["code"])
    return task.problems if isinstance(task, Sheet) else task


def by_pupil(db: Database, activity_id: int) -> dict[int, Seatwork]:
    rows = db.rows("SELECT pupil, turn, work, done FROM desks WHERE activity = ?", activity_id)
    return {pupil: _seatwork(*rest) for pupil, *rest in rows}


def seatwork_of(db: Database, activity_id: int, pupil_id: int) -> Seatwork | None:
    query = "SELECT turn, work, done FROM desks WHERE activity = ? AND pupil = ?"
    row = db.row(query, activity_id, pupil_id)
    return _seatwork(*row) if row else None


def turn_of(db: Database, activity_id: int, pupil_id: int) -> int:
    row = db.row("SELECT turn FROM desks WHERE activity = ? AND pupil = ?", activity_id, pupil_id)
    return int(row[0]) if row else 0


def save(
    db: Database, activity_id: int, device: str, turn: int, work: Work, marked: Sequence[Attempt]
) -> None:
    """`turn` counts this pupil's saves, so one from a tab that has fallen behind is refused."""
    with db.writing():
        pupil = activities.admit(db, activity_id, device)
        if turn != turn_of(db, activity_id, pupil.id) + 1:
            raise Refused("stale")
        statement = """INSERT INTO desks VALUES (?1, ?2, ?3, ?4, ?5) ON CONFLICT (activity, pupil)
            DO UPDATE SET turn = ?3, work = ?4, done = done OR ?5"""
        written = json.dumps(progress.write_work(work))
        db.run(statement, activity_id, pupil.id, turn, written, work.finished)
        for at, attempt in enumerate(marked):
            answers.log(db, pupil.id, AnswerSource.PRACTICE, f"{activity_id} {turn} {at}", attempt)


def end(db: Database, class_id: int) -> None:
    """Whatever the class is doing. Answers on sheets that were not marked in time still count."""
    with db.writing():
        if not (activity := activities.running(db, class_id)):
            return
        for pupil_id, own in by_pupil(db, activity.id).items():
            _log_unmarked(db, activity.id, pupil_id, own)
        activities.set_state(db, activity.id, activities.ActivityState.ENDED)


def keep_at_the_end(db: Database, activity_id: int, pupil_id: int, turn: int, work: Work) -> None:
    """An answer that was keyed since the save of `turn`, without Enter, when the practice ended."""
    with db.writing():
        if turn != turn_of(db, activity_id, pupil_id):
            return
        saved = seatwork_of(db, activity_id, pupil_id)
        for at, attempt in Seatwork(turn, work, False).unmarked.items():
            if not saved or saved.unmarked.get(at) != attempt:
                key = f"{activity_id} end {at}@keyed"
                answers.log(db, pupil_id, AnswerSource.PRACTICE, key, attempt)


def hand_over(db: Database, activity_id: int, to: Mapping[int, int]) -> None:
    """Each giver's desk goes to its taker. Of two desks for one pupil, the further one goes on."""
    desks = by_pupil(db, activity_id)
    # Past every turn so far, since the keys of the answers that come along have turns in them.
    turn = max((own.turn for own in desks.values()), default=0) + 1
    running = db.row("SELECT state != 'ended' FROM activities WHERE id = ?", activity_id)[0]
    moving = {to[giver]: desks.pop(giver) for giver in to if giver in desks}
    for giver in to:
        db.run("DELETE FROM desks WHERE activity = ? AND pupil = ?", activity_id, giver)
    for taker, own in moving.items():
        *others, further = sorted(filter(None, (desks.get(taker), own)), key=lambda d: len(d.tried))
        for other in others if running else ():
            _log_unmarked(db, activity_id, taker, other, f"left-{turn}")
        written = json.dumps(progress.write_work(further.work))
        statement = "INSERT OR REPLACE INTO desks VALUES (?, ?, ?, ?, ?)"
        db.run(statement, activity_id, taker, turn, written, further.done)


def _log_unmarked(
    db: Database, activity_id: int, pupil_id: int, own: Seatwork, why: str = "end"
) -> None:
    for at, attempt in own.unmarked.items():
        answers.log(db, pupil_id, AnswerSource.PRACTICE, f"{activity_id} {why} {at}", attempt)


def _seatwork(turn: int, work: str, done: int) -> Seatwork:
    return Seatwork(turn, progress.read_work(json.loads(work)), bool(done))
