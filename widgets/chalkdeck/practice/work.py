"""A child at work: their attempts so far, and the problems in front of them."""

import time
from dataclasses import dataclass, field, replace
from typing import Self

from chalkdeck.practice.coach import next_problem
from chalkdeck.practice.learner import Learner
from chalkdeck.practice.marking import Attempt
from chalkdeck.practice.problems import Kind, Problem
from chalkdeck.practice.sheets import Drill, Sheet

ROUND = 10
"""Problems of a drill between two looks at the stars."""
WORKS_KEPT = 5

Task = Drill | Sheet | tuple[Problem, ...]


@dataclass
class Work:
    """A sheet is marked all at once. A round of a drill is marked, and grows, one at a time."""

    task: Task
    attempts: list[Attempt]
    at: int = 0
    marked: int = 0
    """How many, from the first."""

    @classmethod
    def fixed(cls, task: Sheet | tuple[Problem, ...]) -> Self:
        return cls(task, list(map(Attempt, task.problems if isinstance(task, Sheet) else task)))

    @property
    def drill(self) -> Drill | None:
        return self.task if isinstance(self.task, Drill) else None

    @property
    def length(self) -> int:
        return ROUND if self.drill else len(self.attempts)

    @property
    def finished(self) -> bool:
        return self.marked == self.length

    @property
    def current(self) -> Attempt:
        return self.attempts[self.at]

    @property
    def current_is_marked(self) -> bool:
        return self.at < self.marked


@dataclass
class Child:
    id: int
    """Random. It tells two children with one name apart, and seeds their drills."""
    name: str
    attempts: list[Attempt] = field(default_factory=list)
    """Those that have been marked, oldest first."""
    works: list[Work] = field(default_factory=list)
    """The one in hand is last. The others are unfinished, and wait to be asked for again."""

    @property
    def learner(self) -> Learner:
        return Learner(self.attempts)

    def take_up(self, task: Task) -> None:
        waiting = [work for work in self.works if not work.finished]
        work = next((each for each in waiting if each.task == task), None)
        if not work:
            work = Work(task, [self._asked(task)]) if isinstance(task, Drill) else Work.fixed(task)
        self.works = [*(each for each in waiting if each is not work), work][-WORKS_KEPT:]

    def mark(self) -> None:
        """Mark whatever has been asked and is not marked yet."""
        work = self.works[-1]
        after = self.attempts[-1].time + 1 if self.attempts else 0
        now = max(int(time.time() * 1000), after)
        fresh = enumerate(work.attempts[work.marked :], now)
        self.attempts += (replace(attempt, time=moment) for moment, attempt in fresh)
        work.marked = len(work.attempts)

    def check(self) -> Attempt | None:
        """Mark a drill's problem. A first miss is logged and returned, and gets a second try."""
        work, earlier = self.works[-1], self.attempts[-1:]
        tried = work.current
        self.mark()
        if not tried.wrong or any(map(tried.is_second_try_of, earlier)):
            return None
        work.marked -= 1
        sound = (
            sum(each.right for each in tried.evidence) if tried.problem.kind is Kind.CHAIN else 0
        )
        work.attempts[work.at] = Attempt(tried.problem, tried.answer[:sound], max(tried.hints, 1))
        return tried

    def go_on(self) -> None:
        work = self.works[-1]
        if work.drill and work.at + 1 == work.marked == len(work.attempts) < work.length:
            work.attempts.append(self._asked(work.drill))
        work.at = min(work.at + 1, len(work.attempts) - 1)

    def merge(self, other: "Child") -> None:
        """Add what another copy of this child has done. Doing it twice adds nothing."""
        self.attempts = sorted({*self.attempts, *other.attempts}, key=lambda a: (a.time, repr(a)))
        self.works = self.works or other.works

    def _asked(self, drill: Drill) -> Attempt:
        return Attempt(next_problem(self.learner, drill, self.id))
