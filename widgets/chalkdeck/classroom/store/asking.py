"""Everyone answers one question."""

from collections import Counter
from string import ascii_uppercase
from typing import Any

from chalkdeck.classroom.store import activities, answers, classes
from chalkdeck.classroom.store.activities import Activity, ActivityKind
from chalkdeck.classroom.store.answers import AnswerSource
from chalkdeck.classroom.store.database import Database
from chalkdeck.core.errors import Refused
from chalkdeck.practice import problems
from chalkdeck.practice.marking import Attempt
from chalkdeck.practice.problems import Answer, Asked, Poll, Problem
from chalkdeck.text.catalogue import Catalogue
from chalkdeck.text.own import Text


def ask(
    db: Database, class_id: int, asked: Asked, origin: str | None = None, lesson: str = ""
) -> int:
    """A lesson gives its title, for the report, and an `origin` for `activities.from_origin`."""
    settings: dict[str, object] = {"lesson": _in_json(lesson)} if lesson else {}
    if isinstance(asked, Problem):
        settings["problem"] = str(asked)
    else:
        words = [_in_json(text) for text in (asked.question, *asked.choices)]
        settings |= {"words": words, "right": asked.right}
    return activities.start(db, class_id, ActivityKind.ASK, settings, origin)


def lesson_of(activity: Activity) -> str:
    """Its title. Empty if the teacher asked the question."""
    return _from_json(activity.settings.get("lesson", ""))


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
    logged = _in_order(Attempt(asked, given)) if isinstance(asked, Problem) else given
    with db.writing():
        pupil = activities.admit(db, activity.id, device)
        if not answers.log(db, pupil.id, AnswerSource.ASK, str(activity.id), logged):
            raise Refused("stale")


def answer_at_the_close(db: Database, activity: Activity, device: str, keyed: Attempt) -> None:
    """What stood on a pupil's screen, not yet sent, when the question was revealed or ended."""
    with db.writing():
        pupil = classes.holder(db, device)
        if pupil and pupil.class_id == activity.class_id:
            answers.log(db, pupil.id, AnswerSource.ASK, str(activity.id), _in_order(keyed))


def given(db: Database, activity: Activity) -> dict[int, Answer]:
    """By pupil."""
    return answers.given_to(db, AnswerSource.ASK, str(activity.id))


def tally(db: Database, activity: Activity) -> Counter[Answer]:
    return Counter(given(db, activity).values())


def lettered(say: Catalogue, poll: Poll) -> list[str]:
    """Its choices, as they are shown."""
    choices = zip(ascii_uppercase, map(say.text, poll.choices), strict=False)
    return [text if text == letter else f"{letter}. {text}" for letter, text in choices]


def _in_order(attempt: Attempt) -> Attempt:
    """The same cards are one answer, whichever was tapped first."""
    if attempt.problem.kind is problems.Kind.PLAYABLE:
        return Attempt(attempt.problem, tuple(sorted(attempt.answer)))
    return attempt


def _in_json(text: str) -> object:
    return dict(text.words) if isinstance(text, Text) else text


def _from_json(words: Any) -> str:
    return words if isinstance(words, str) else Text.worded_by(lambda tag: words.get(tag, ""))
