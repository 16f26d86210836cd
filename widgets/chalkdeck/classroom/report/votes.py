"""How the class voted on each question with choices or a number, in a lesson or from the board."""

from dataclasses import dataclass

from chalkdeck.classroom.store import activities, asking, lesson_work
from chalkdeck.classroom.store.database import Database
from chalkdeck.practice.questions import Poll
from chalkdeck.text.catalogue import Catalogue


@dataclass(frozen=True)
class Vote:
    poll: Poll
    lesson: str
    time: int
    chosen: dict[int, int]
    """By pupil."""

    def choices(self, say: Catalogue) -> dict[int, str]:
        return asking.labels(say, self.poll, self.chosen.values())

    def count(self, choice: int) -> int:
        return list(self.chosen.values()).count(choice)


def votes(db: Database, class_id: int) -> list[Vote]:
    """Newest first. A question that nobody answered is left out."""
    in_class = [
        Vote(poll, asking.lesson_of(each), each.started, {p: a[0] for p, a in given.items()})
        for each in activities.history(db, class_id)
        if isinstance(poll := asking.asked_if_any(each), Poll) and (given := asking.given(db, each))
    ]
    return sorted([*in_class, *_handed_in(db, class_id)], key=lambda vote: vote.time)[::-1]


def _handed_in(db: Database, class_id: int) -> list[Vote]:
    """Each question is worded as in the first hand-in that answered it."""
    found: dict[object, Vote] = {}
    for pupil, lesson, time, reply in lesson_work.votes(db, class_id):
        poll = Poll(reply.question, tuple(reply.choices), reply.right)
        vote = found.setdefault((reply.key, len(poll.choices)), Vote(poll, lesson, time, {}))
        vote.chosen[pupil] = int(reply.given)
    return list(found.values())
