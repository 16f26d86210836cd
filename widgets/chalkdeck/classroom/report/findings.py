"""What a class knows, and who shares which error."""

from collections import Counter, defaultdict
from dataclasses import dataclass

from chalkdeck.classroom.report.votes import Vote, votes
from chalkdeck.classroom.store import activities, answers, classes, seatwork
from chalkdeck.classroom.store.answers import AnswerSource, LoggedAnswer
from chalkdeck.classroom.store.classes import Pupil
from chalkdeck.classroom.store.database import Database, now
from chalkdeck.practice.habits import MENDED_AFTER
from chalkdeck.practice.learner import Learner
from chalkdeck.practice.marking import Attempt, Evidence
from chalkdeck.practice.practised import AnySkill, in_order
from chalkdeck.practice.problems import Kind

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
class Findings:
    """One pupil's."""

    made_from: object
    answers: list[LoggedAnswer]
    standings: dict[AnySkill, Standing]
    errors: dict[str, tuple[bool, tuple[Evidence, ...]]]
    """Whether each is a habit, and where it was seen."""


@dataclass(frozen=True)
class Report:
    standings: dict[Pupil, dict[AnySkill, Standing]]
    groups: dict[str, list[Member]]
    """By the error's code, the largest first."""
    answers: dict[Pupil, list[LoggedAnswer]]
    votes: list[Vote]

    @property
    def skills(self) -> list[AnySkill]:
        """Those that anyone has tried."""
        return in_order({skill for own in self.standings.values() for skill in own})


def report(db: Database, class_id: int, known: dict[int, Findings] | None = None) -> Report:
    """`known` keeps each pupil's findings, so that a new answer does not redo the class's year."""
    known = {} if known is None else known
    standings, groups, given = {}, defaultdict(list), {}
    running = activities.running(db, class_id)
    at_work = seatwork.by_pupil(db, running.id) if running else {}
    for pupil in classes.pupils(db, class_id):
        unmarked = list(at_work[pupil.id].unmarked.values()) if pupil.id in at_work else []
        state = answers.own_revision(db, pupil.id)
        if not (own := known.get(pupil.id)) or own.made_from != (state, unmarked):
            pending = (LoggedAnswer(each, AnswerSource.PRACTICE, now()) for each in unmarked)
            entries = [*answers.entries(db, pupil.id), *pending]
            own = known[pupil.id] = _findings((state, unmarked), entries)
        standings[pupil], given[pupil] = own.standings, own.answers
        for code, (habit, seen) in own.errors.items():
            groups[code].append(Member(pupil, habit, seen[-SHOWN:]))
    largest_first = dict(sorted(groups.items(), key=lambda group: -len(group[1])))
    return Report(standings, largest_first, given, votes(db, class_id))


def _findings(made_from: object, entries: list[LoggedAnswer]) -> Findings:
    learner = Learner([entry.attempt for entry in entries])
    tries = [each for attempt in learner.attempts for each in _tries(attempt)]
    habits = {habit.code: habit.sightings for habit in learner.habits}
    errors = {
        code: (code in habits, seen) for code, seen in (_repeated(tries, habits) | habits).items()
    }
    return Findings(made_from, entries, _standings(tries), errors)


def _tries(attempt: Attempt) -> list[Evidence]:
    """Choosing the cards that fit is one try: of the first misjudged card, or the main skill."""
    seen = [each for each in attempt.evidence if not (each.right and attempt.hints)]
    if attempt.problem.kind is not Kind.PLAYABLE or not seen:
        return seen
    skills = Counter(each.skill for each in seen)
    return [min(seen, key=lambda each: (each.right, each.right and -skills[each.skill]))]


def _standings(tries: list[Evidence]) -> dict[AnySkill, Standing]:
    marks = defaultdict(list)
    for each in tries:
        marks[each.skill].append(each.right)
    return {
        skill: Standing(sum(own), len(own), sum(own[-10:]) / len(own[-10:]))
        for skill, own in marks.items()
    }


def _repeated(
    tries: list[Evidence], habits: dict[str, tuple[Evidence, ...]]
) -> dict[str, tuple[Evidence, ...]]:
    """Each wrong answer counts for one error alone: the one that explains most of them."""
    recent, found = tries[-RECENT:], {}
    explained = {each for seen in habits.values() for each in seen}
    misses = [(each, _telling(each)) for each in recent if not each.right and each not in explained]
    while counts := Counter(code for _, codes in misses for code in codes).most_common(1):
        code = counts[0][0]
        seen = tuple(each for each, codes in misses if code in codes)
        misses = [(each, codes) for each, codes in misses if code not in codes]
        tests = [each.right for each in recent if code in each.errors]
        if len(seen) > 1 and not all(tests[-MENDED_AFTER:]):
            found[code] = seen
    return found


def _telling(miss: Evidence) -> list[str]:
    """Being one off is the commonest slip, so it says nothing short of a habit."""
    codes = [cause.code for cause in miss.causes()]
    return [] if "any.off_by_one" in codes else codes
