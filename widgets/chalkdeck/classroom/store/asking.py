"""Everyone answers one question."""

import json
from collections.abc import Iterable
from string import ascii_uppercase
from typing import Any

from chalkdeck.classroom.store import activities, answers, classes, writings
from chalkdeck.classroom.store.activities import Activity, ActivityKind
from chalkdeck.classroom.store.answers import AnswerSource
from chalkdeck.classroom.store.database import Database
from chalkdeck.core.errors import Refused
from chalkdeck.practice import problems
from chalkdeck.practice.marking import Attempt
from chalkdeck.practice.problems import HIGHEST_KEYED, Answer, Problem
from chalkdeck.practice.questions import Asked, OpenQuestion, Poll
from chalkdeck.text.catalogue import Catalogue
from chalkdeck.text.own import Text


def ask(
    db: Database,
    class_id: int,
    asked: Asked,
    origin: str | None = None,
    lesson: str = "",
    adults: bool = False,
) -> int:
    """A lesson gives its title, for the report, and an `origin` for `activities.from_origin`."""
    settings: dict[str, object] = {"lesson": _in_json(lesson)} if lesson else {}
    settings |= {"adults": True} if adults else {}
    if isinstance(asked, Problem):
        settings["problem"] = str(asked)
    elif isinstance(asked, OpenQuestion):
        settings["text"] = _in_json(asked.question)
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
    if "text" in settings:
        return OpenQuestion(_from_json(settings["text"]))
    question, *choices = map(_from_json, settings["words"])
    return Poll(question, tuple(choices), settings["right"])


def asked_if_any(activity: Activity) -> Asked | None:
    return asked_in(activity) if activity.kind is ActivityKind.ASK else None


def answer(db: Database, activity: Activity, device: str, given: Answer) -> None:
    """One answer each, and none after the reveal."""
    asked = asked_in(activity)
    if isinstance(asked, Poll):
        sound = len(given) == 1 and given[0] in range(len(asked.choices) or HIGHEST_KEYED + 1)
    else:
        sound = bool(given) and isinstance(asked, Problem)
    if not sound:
        raise Refused("not_now")
    logged = _in_order(Attempt(asked, given)) if isinstance(asked, Problem) else given
    with db.writing():
        pupil = activities.admit(db, activity.id, device)
        if not answers.log(db, pupil.id, AnswerSource.ASK, str(activity.id), logged):
            raise Refused("stale")


def write(db: Database, activity: Activity, device: str, text: str) -> None:
    """An answer in words, which may be changed while the question is open."""
    with db.writing():
        _revise(db, activity, activities.admit(db, activity.id, device).id, text)


def answer_at_the_close(
    db: Database, activity: Activity, device: str, keyed: Attempt | Answer | str
) -> None:
    """What stood on a pupil's screen, not yet sent, when the question was revealed or ended."""
    with db.writing():
        pupil = classes.holder(db, device)
        if not pupil or pupil.class_id != activity.class_id:
            return
        if isinstance(keyed, str):
            _revise(db, activity, pupil.id, keyed)
        else:
            logged = _in_order(keyed) if isinstance(keyed, Attempt) else keyed
            answers.log(db, pupil.id, AnswerSource.ASK, str(activity.id), logged)


def written(db: Database, activity: Activity) -> list[writings.Writing]:
    """To an open question."""
    key = str(activity.id)
    return writings.between(db, activity.class_id, AnswerSource.ASK, key, key)


def show_or_hide(db: Database, activity: Activity, writing_id: int) -> None:
    """On the board. An answer that is changed has a new id, so nothing unread gets there."""
    with db.writing():
        for (stored,) in db.rows("SELECT settings FROM activities WHERE id = ?", activity.id):
            settings = json.loads(stored)
            before = settings.get("shown", [])
            others = [each for each in before if each != writing_id]
            settings["shown"] = others + [writing_id] * (others == before)
            statement = "UPDATE activities SET settings = ? WHERE id = ?"
            db.run(statement, json.dumps(settings), activity.id)


def given(db: Database, activity: Activity) -> dict[int, Answer]:
    """By pupil."""
    return answers.given_to(db, AnswerSource.ASK, str(activity.id))


def lettered(say: Catalogue, poll: Poll) -> list[str]:
    """Its choices, as they are shown."""
    choices = zip(ascii_uppercase, map(say.text, poll.choices), strict=False)
    return [text if text == letter else f"{letter}. {text}" for letter, text in choices]


def labels(say: Catalogue, poll: Poll, given: Iterable[int]) -> dict[int, str]:
    """By answer: each choice, or else the right number and each that was given."""
    if poll.choices:
        return dict(enumerate(lettered(say, poll)))
    return {each: str(each) for each in sorted(n for n in {*given, poll.right} if n is not None)}


def _revise(db: Database, activity: Activity, pupil_id: int, text: str) -> None:
    if not any((w.pupil, w.text) == (pupil_id, text.strip()) for w in written(db, activity)):
        writings.revise(db, pupil_id, AnswerSource.ASK, str(activity.id), text.strip())


def _in_order(attempt: Attempt) -> Attempt:
    """The same cards are one answer, whichever was tapped first."""
    if attempt.problem.kind is problems.Kind.PLAYABLE:
        return Attempt(attempt.problem, tuple(sorted(attempt.answer)))
    return attempt


def _in_json(text: str) -> object:
    return dict(text.words) if isinstance(text, Text) else text


def _from_json(words: Any) -> str:
    return words if isinstance(words, str) else Text.worded_by(lambda tag: words.get(tag, ""))
