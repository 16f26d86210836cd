"""The log of every answer, wherever it was given."""

from collections.abc import Iterator
from dataclasses import replace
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
    moved: int | None = None
    """When it was moved here from another name, if it was."""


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
    """Oldest first. An answer keyed "x@…" corrects the earlier ones under "x".

    A repeat of a key is a second answer to one question, and does not count, except in practice:
    there, two pupils' keys are alike by chance.
    """
    query = """SELECT problem, answer, hints, source, time, key, repeat,
            (SELECT max(time) FROM corrections WHERE answer = answers.id)
        FROM answers WHERE pupil = ? AND problem IS NOT NULL AND (NOT repeat OR source = ?)
        ORDER BY time, id"""
    rows = db.rows(query, pupil_id, AnswerSource.PRACTICE)
    latest = {
        (source, key.partition("@")[0], repeat): LoggedAnswer(
            _attempt(problem, answer, hints), source, time, moved
        )
        for problem, answer, hints, source, time, key, repeat, moved in rows
    }
    return iter(latest.values())


def keyed(db: Database, pupil_id: int, source: AnswerSource, prefix: str) -> dict[str, Attempt]:
    """Those that count, of the pupil's answers whose keys begin so."""
    query = """SELECT key, problem, answer, hints, time FROM answers
        WHERE source = ?1 AND key BETWEEN ?2 AND ?2 || '~' AND +pupil = ?3 AND NOT repeat
        ORDER BY time, id"""
    return {
        key.partition("@")[0]: replace(_attempt(*given), time=time)
        for key, *given, time in db.rows(query, source, prefix, pupil_id)
    }


def revision(db: Database) -> object:
    """Changes whenever an answer is added or put right."""
    return db.row("SELECT (SELECT max(id) FROM answers), (SELECT max(id) FROM corrections)")


def own_revision(db: Database, pupil_id: int) -> object:
    """Changes whenever one pupil gains or loses an answer."""
    return db.row("SELECT count(*), total(id) FROM answers WHERE pupil = ?", pupil_id)


# A class gives the same few thousand answers again and again, and marking them is the slow part.
@lru_cache(maxsize=50_000)
def _attempt(problem: str, answer: str, hints: int) -> Attempt:
    return Attempt(_problem(problem), _read(answer), hints)


_problem = lru_cache(maxsize=20_000)(Problem.parse)


def _written(answer: Answer) -> str:
    return " ".join(map(str, answer))


def _read(text: str) -> Answer:
    return tuple(map(int, text.split()))
