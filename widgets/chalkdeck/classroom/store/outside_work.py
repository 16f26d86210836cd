"""Hand-ins, and whose they are."""

import re
from dataclasses import replace

from chalkdeck.classroom.names import is_same_name
from chalkdeck.classroom.store import answers, classes
from chalkdeck.classroom.store.answers import AnswerSource
from chalkdeck.classroom.store.classes import Pupil
from chalkdeck.classroom.store.database import Database
from chalkdeck.core.typed import tidy
from chalkdeck.practice import progress
from chalkdeck.practice.marking import Attempt
from chalkdeck.practice.problems import SumProblem
from chalkdeck.practice.work import Child

_SEAT_AND_NAME = re.compile(
    r"(?:no\.?|#)? *(\d{1,4})? *(?:[號号番.,、_-] *)?(.*?) *(\d{1,4})?[號号番]?"
)


def sender(db: Database, class_id: int, child: Child) -> Pupil | None:
    """Known from an earlier file, or by a name, with or without a seat, that fits one pupil.

    A number alone is not enough: it may be a grade, an age, or the tablet's.
    """
    pupils = classes.pupils(db, class_id)
    known = {
        pupil for (pupil,) in db.rows("SELECT pupil FROM senders WHERE child = ?", str(child.id))
    }
    parts = _SEAT_AND_NAME.fullmatch(tidy(child.name))
    seat, name = (parts[1] or parts[3], parts[2]) if parts else (None, "")
    for fitting in (
        [each for each in pupils if each.id in known],
        [each for each in pupils if is_same_name(each.name, child.name)],
        [
            each
            for each in pupils
            if seat and each.seat == int(seat) and is_same_name(each.name, name)
        ],
    ):
        if len(fitting) == 1:
            return fitting[0]
    return None


def sender_name(db: Database, child: str) -> str:
    """As it stood in the hand-in."""
    return db.row("SELECT max(name) FROM senders WHERE child = ?", child)[0] or ""


def hand_in(db: Database, pupil_id: int, child: Child) -> int:
    """Returns how many of its answers are new."""
    with db.writing():
        own = str(child.id)
        db.run("INSERT OR REPLACE INTO senders VALUES (?, ?, ?)", own, pupil_id, child.name)
        keyed = ((key_of(each), each) for each in child.attempts)
        return sum(answers.log(db, pupil_id, AnswerSource.HAND_IN, *each, own) for each in keyed)


def key_of(attempt: Attempt) -> str:
    """The same from a file and from a line, which has only the beginning of a story."""
    problem = attempt.problem
    if isinstance(problem, SumProblem) and problem.story:
        attempt = replace(attempt, problem=replace(problem, story="…"))
    return progress.write_attempt(attempt)
