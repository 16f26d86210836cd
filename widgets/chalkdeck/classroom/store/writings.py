"""Answers in a pupil's own words.

They are rows of the log of answers, with no problem, so they are moved, counted and deleted as any
other is. What is written in class is replaced as its writer revises it, and then has a new id.
"""

import hashlib
import json
from typing import NamedTuple

from chalkdeck.classroom.store.answers import AnswerSource
from chalkdeck.classroom.store.database import Database, now
from chalkdeck.games.written_work import WrittenAnswer

ANSWER, GAME = "written ", "game "
"""How the keys of what is handed in begin."""

_INSERT = """INSERT OR IGNORE INTO answers (pupil, source, key, sender, answer, time, hints)
    VALUES (?, ?, ?, ?, ?, ?, 0)"""


class Writing(NamedTuple):
    id: int
    pupil: int
    key: str
    text: str
    time: int


def revise(db: Database, pupil_id: int, source: AnswerSource, key: str, text: str) -> None:
    """An empty text takes the earlier one away."""
    with db.writing():
        statement = "DELETE FROM answers WHERE source = ? AND key = ? AND pupil = ? AND NOT repeat"
        db.run(statement, source, key, pupil_id)
        if text:
            db.run(_INSERT, pupil_id, source, key, None, text, now())


def between(
    db: Database, class_id: int, source: AnswerSource, first: str, last: str
) -> list[Writing]:
    """Those with keys from `first` to `last`, oldest first."""
    query = """SELECT answers.id, pupil, key, answer, time FROM answers CROSS JOIN pupils
        WHERE pupils.id = pupil AND source = ? AND key BETWEEN ? AND ? AND class = ? AND NOT repeat
        ORDER BY time, answers.id"""
    return [Writing(*row) for row in db.rows(query, source, first, last, class_id)]


def under(db: Database, class_id: int, source: AnswerSource, prefix: str) -> list[Writing]:
    return between(db, class_id, source, prefix, f"{prefix}~")


def hand_in_answer(
    db: Database, pupil_id: int, sender: str, time: int, answer: WrittenAnswer
) -> bool:
    """Whether it is new. A text that has been changed since is kept beside the earlier one."""
    key = ANSWER + json.dumps([answer.lesson, answer.question, _digest(answer.text)])
    return hand_in(db, pupil_id, sender, time, key, answer.text)


def hand_in(db: Database, pupil_id: int, sender: str, time: int, key: str, text: str) -> bool:
    """Whether the pupil had nothing under this key."""
    return bool(db.run(_INSERT, pupil_id, AnswerSource.HAND_IN, key, sender, text, time).rowcount)


def handed_in_answers(db: Database, class_id: int) -> list[tuple[Writing, str, str]]:
    """Each with its lesson and its question."""
    found = under(db, class_id, AnswerSource.HAND_IN, ANSWER)
    asked = (json.loads(each.key.removeprefix(ANSWER)) for each in found)
    return [(each, words[0], words[1]) for each, words in zip(found, asked, strict=True)]


def hand_in_game(db: Database, pupil_id: int, sender: str, time: int, saved: str) -> bool:
    """Whether it is new. Each member has a copy under one key, so it stays until the last goes."""
    return hand_in(db, pupil_id, sender, time, f"{GAME}{time} {_digest(saved)}", saved)


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]
