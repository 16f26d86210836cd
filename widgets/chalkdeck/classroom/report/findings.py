"""What a class knows, and who shares which error."""

from collections import Counter, defaultdict
from dataclasses import dataclass

from chalkdeck.classroom.store import answers, classes
from chalkdeck.classroom.store.classes import Pupil
from chalkdeck.classroom.store.database import Database
from chalkdeck.practice.habits import MENDED_AFTER
from chalkdeck.practice.learner import Learner
from chalkdeck.practice.marking import Evidence
from chalkdeck.practice.skills import Skill
from chalkdeck.sums.diagnosis import wrong_answers

RECENT = 60
SHOWN = 4


@dataclass(frozen=True)
class Standing:
    """One pupil in one skill. Blanks, time-outs and being stuck are in neither count."""

    right: int
    tried: int
    lately: float
    """The share right of the last ten."""


@dataclass(frozen=True)
class Member:
    pupil: Pupil
    habit: bool
    """False where the error has been seen twice or more, but may yet be slips."""
    evidence: tuple[Evidence, ...]


@dataclass(frozen=True)
class Report:
    standings: dict[Pupil, dict[Skill, Standing]]
    groups: dict[str, list[Member]]
    """By the error's code, the largest first."""


def report(db: Database, class_id: int) -> Report:
    standings, groups = {}, defaultdict(list)
    for pupil in classes.pupils(db, class_id):
        learner = Learner([entry.attempt for entry in answers.entries(db, pupil.id)])
        standings[pupil] = _standings(learner)
        habits = {habit.code: habit.sightings for habit in learner.habits}
        for code, seen in (_repeated(learner, habits) | habits).items():
            groups[code].append(Member(pupil, code in habits, seen[-SHOWN:]))
    return Report(standings, dict(sorted(groups.items(), key=lambda group: -len(group[1]))))


def _standings(learner: Learner) -> dict[Skill, Standing]:
    marks = defaultdict(list)
    for each in learner.evidence:
        marks[each.sum.skill].append(each.right)
    return {
        skill: Standing(sum(own), len(own), sum(own[-10:]) / len(own[-10:]))
        for skill, own in marks.items()
    }


def _repeated(
    learner: Learner, habits: dict[str, tuple[Evidence, ...]]
) -> dict[str, tuple[Evidence, ...]]:
    """Each wrong answer counts for one error alone: the one that explains most of them."""
    recent, found = learner.evidence[-RECENT:], {}
    explained = {each for seen in habits.values() for each in seen}
    misses = [(each, _telling(each)) for each in recent if not each.right and each not in explained]
    while counts := Counter(code for _, codes in misses for code in codes).most_common(1):
        code = counts[0][0]
        seen = tuple(each for each, codes in misses if code in codes)
        misses = [(each, codes) for each, codes in misses if code not in codes]
        tests = [each.right for each in recent if code in wrong_answers(*each.sum)]
        if len(seen) > 1 and not all(tests[-MENDED_AFTER:]):
            found[code] = seen
    return found


def _telling(miss: Evidence) -> list[str]:
    """Being one off is the commonest slip, so it says nothing short of a habit."""
    codes = [cause.code for cause in miss.causes()]
    return [] if "any.off_by_one" in codes else codes
