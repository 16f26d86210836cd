"""What the class wrote to each open question, with the class or in a hand-in."""

from collections import defaultdict
from dataclasses import dataclass

from chalkdeck.classroom.store import activities, asking, classes, writings
from chalkdeck.classroom.store.answers import AnswerSource
from chalkdeck.classroom.store.classes import Pupil
from chalkdeck.classroom.store.database import Database
from chalkdeck.practice.questions import OpenQuestion
from chalkdeck.text.catalogue import Catalogue


@dataclass(frozen=True)
class PupilsWords:
    pupil: Pupil
    text: str
    time: int
    source: AnswerSource


def written_answers(
    say: Catalogue, db: Database, class_id: int
) -> dict[tuple[str, str], list[PupilsWords]]:
    """By lesson and question, the one last answered first. Each list is in seat order."""
    found = [(*each, AnswerSource.HAND_IN) for each in writings.handed_in_answers(db, class_id)]
    for activity in activities.history(db, class_id):
        if isinstance(asked := asking.asked_if_any(activity), OpenQuestion):
            words = say.text(asking.lesson_of(activity)), say.text(asked.question)
            found += [(each, *words, AnswerSource.ASK) for each in asking.written(db, activity)]
    pupils = classes.by_id(db, class_id)
    grouped = defaultdict(list)
    for each, lesson, question, source in sorted(found, key=lambda it: (-it[0].time, it[0].id)):
        if pupil := pupils.get(each.pupil):
            grouped[lesson, question].append(PupilsWords(pupil, each.text, each.time, source))
    return {asked: sorted(own, key=lambda it: it.pupil.seat) for asked, own in grouped.items()}


def kinds_of_writing(db: Database, class_id: int) -> list[str]:
    """Which of "written" and "team-pages" the class may have. It is cheap to ask."""
    asked, played = activities.had_writing(db, class_id)
    found = {
        "written": asked or writings.under(db, class_id, AnswerSource.HAND_IN, writings.ANSWER),
        "team-pages": played or writings.under(db, class_id, AnswerSource.HAND_IN, writings.GAME),
    }
    return [kind for kind, some in found.items() if some]
