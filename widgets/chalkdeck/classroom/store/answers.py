"""The log of every answer, wherever it was given."""

from collections.abc import Iterator
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from chalkdeck.classroom.store.database import Database, now
from chalkdeck.practice.marking import Attempt
from chalkdeck.practice.problems import Answer, Problem


class AnswerSource(StrEnum):
    ASK = "ask"
    TABLE = "table"
    PRACTICE = "practice"
    HAND_IN = "hand_in"
    PAPER = "paper"


class LoggedAnswer(NamedTuple):
    attempt: Attempt
    source: str
    time: int


def log(
    db: Database,
    pupil_id: int,
    source: AnswerSource,
    key: str,
    given: Attempt | Answer,
    sender: str | None = None,
) -> bool:
    """Returns False, and adds nothing, if this pupil has an answer with this key already."""
    values: tuple[object, ...]
    if isinstance(given, Attempt):
        values = (str(given.problem), _written(given.answer), given.hints, given.time or now())
    else:
        values = (None, _written(given), 0, now())
    statement = """INSERT OR IGNORE INTO answers
        (pupil, source, key, sender, problem, answer, hints, time)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?)"""
    return bool(db.run(statement, pupil_id, source, key, sender, *values).rowcount)


def given_to(db: Database, source: AnswerSource, key: str) -> dict[int, Answer]:
    """By pupil."""
    query = "SELECT pupil, answer FROM answers WHERE source = ? AND key = ? AND NOT repeat"
    return {pupil: _read(answer) for pupil, answer in db.rows(query, source, key)}


def entries(db: Database, pupil_id: int) -> Iterator[LoggedAnswer]:
    """Oldest first. An answer keyed "x@…" corrects the earlier ones under "x"."""
    query = """SELECT problem, answer, hints, source, time, key FROM answers
        WHERE pupil = ? AND problem IS NOT NULL ORDER BY time, id"""
    latest = {
        (source, key.partition("@")[0]): LoggedAnswer(
            _attempt(problem, answer, hints), source, time
        )
        for problem, answer, hints, source, time, key in db.rows(query, pupil_id)
    }
    return iter(latest.values())


# A class gives the same few thousand answers again and again, and marking them is the slow part.
@lru_cache(maxsize=50_000)
def _attempt(problem: str, answer: str, hints: int) -> Attempt:
    return Attempt(Problem.parse(problem), _read(answer), hints)


def _written(answer: Answer) -> str:
    return " ".join(map(str, answer))


def _read(text: str) -> Answer:
    return tuple(map(int, text.split()))
