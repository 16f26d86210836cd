"""Everyone answers one question."""

from collections import Counter
from typing import Any

from chalkdeck.classroom import activities, answers
from chalkdeck.classroom.activities import Activity, Kind
from chalkdeck.classroom.answers import Source
from chalkdeck.classroom.database import Database
from chalkdeck.core.errors import Refused
from chalkdeck.text.own import Text
from chalkdeck.tutor import problems
from chalkdeck.tutor.marking import Attempt
from chalkdeck.tutor.problems import Answer, Asked, Poll, Problem


def ask(db: Database, class_id: int, asked: Asked) -> int:
    if isinstance(asked, Problem):
        return activities.start(db, class_id, Kind.ASK, {"problem": str(asked)})
    words = [_in_json(text) for text in (asked.question, *asked.choices)]
    return activities.start(db, class_id, Kind.ASK, {"words": words, "right": asked.right})


def asked_in(activity: Activity) -> Asked:
    settings = activity.settings
    if "problem" in settings:
        return Problem.parse(settings["problem"])
    question, *choices = map(_from_json, settings["words"])
    return Poll(question, tuple(choices), settings["right"])


def answer(db: Database, activity: Activity, device: str, given: Answer) -> None:
    """One answer each, and none after the reveal."""
    asked = asked_in(activity)
    if not given or (
        isinstance(asked, Poll) and given not in [(at,) for at in range(len(asked.choices))]
    ):
        raise Refused("not_now")
    if isinstance(asked, Problem) and asked.kind is problems.Kind.PLAYABLE:
        given = tuple(sorted(given))
    logged = Attempt(asked, given) if isinstance(asked, Problem) else given
    with db.writing():
        pupil = activities.admit(db, activity.id, device)
        if not answers.log(db, pupil.id, Source.ASK, str(activity.id), logged):
            raise Refused("stale")


def given(db: Database, activity: Activity) -> dict[int, Answer]:
    """By pupil."""
    return answers.given_to(db, Source.ASK, str(activity.id))


def tally(db: Database, activity: Activity) -> Counter[Answer]:
    return Counter(given(db, activity).values())


def _in_json(text: str) -> object:
    return dict(text.words) if isinstance(text, Text) else text


def _from_json(words: Any) -> str:
    return words if isinstance(words, str) else Text.worded_by(lambda tag: words.get(tag, ""))
