"""A lesson that was done elsewhere and handed in: its exercises, its votes and its writing."""

import json
from collections import Counter
from dataclasses import replace
from typing import NamedTuple

from chalkdeck.classroom.store import answers, outside_work, writings
from chalkdeck.classroom.store.answers import AnswerSource
from chalkdeck.classroom.store.database import Database
from chalkdeck.games.written_work import WrittenAnswer
from chalkdeck.practice.hand_in.line import LessonWork, Reply
from chalkdeck.practice.work import Child

VOTE = "vote "
"""How a vote's key begins."""


class HandedVote(NamedTuple):
    pupil: int
    lesson: str
    time: int
    reply: Reply


def hand_in(db: Database, pupil_id: int, child: Child, lesson: LessonWork) -> int:
    """Returns how many answers are new. Those of one run have no times, so they are numbered."""
    sender, alike = str(child.id), Counter[str]()
    with db.writing():
        new = outside_work.hand_in(db, pupil_id, replace(child, attempts=[]))
        for attempt in child.attempts:
            alike[key := outside_work.key_of(attempt)] += 1
            own, dated = f"run {sender} {alike[key]} {key}", replace(attempt, time=lesson.time)
            new += answers.log(db, pupil_id, AnswerSource.HAND_IN, own, dated, sender)
        for reply in lesson.replies:
            if isinstance(reply.given, str):
                written = WrittenAnswer(lesson.title, reply.question, reply.given)
                new += writings.hand_in_answer(db, pupil_id, sender, lesson.time, written)
            else:
                new += _vote(db, pupil_id, sender, lesson, reply)
    return new


def votes(db: Database, class_id: int) -> list[HandedVote]:
    """Oldest first, so a pupil's last on a question is the one that counts."""
    rows = writings.under(db, class_id, AnswerSource.HAND_IN, VOTE)
    return [
        HandedVote(row.pupil, lesson, row.time, Reply(*reply))
        for row in rows
        for lesson, reply in [json.loads(row.text)]
    ]


def _vote(db: Database, pupil_id: int, sender: str, lesson: LessonWork, reply: Reply) -> bool:
    """Whether the pupil had not given this answer before."""
    key = f"{VOTE}{reply.key} {reply.given} "
    query = """SELECT 1 FROM answers
        WHERE source = ?1 AND key BETWEEN ?2 AND ?2 || '~' AND +pupil = ?3"""
    known = db.row(query, AnswerSource.HAND_IN, key, pupil_id)
    text = json.dumps([lesson.title, reply], ensure_ascii=False)
    writings.hand_in(db, pupil_id, sender, lesson.time, f"{key}{lesson.time}", text)
    return not known
