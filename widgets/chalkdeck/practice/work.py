"""A child at work: their attempts so far, and the problems in front of them."""

import time
from dataclasses import dataclass, field, replace

from chalkdeck.practice.coach import next_problem
from chalkdeck.practice.learner import Learner
from chalkdeck.practice.marking import Attempt
from chalkdeck.practice.problems import Kind, Problem
from chalkdeck.practice.sheets import Drill, Sheet

ROUND = 10
"""Problems of a drill between two looks at the stars."""

Task = Drill | Sheet | tuple[Problem, ...]


@dataclass
class Work:
    """A sheet is marked all at once. A round of a drill is marked, and grows, one at a time."""

    task: Task
    attempts: list[Attempt]
    at: int = 0
    marked: int = 0
    """How many, from the first."""
    begun: int = 0
    """In milliseconds since 1970. Two copies of one piece of work agree in it and in the task."""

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

    @property
    def worth_keeping(self) -> bool:
        """A round that is over lives on in the child's attempts."""
        return any(each.begun for each in self.attempts) and not (self.drill and self.finished)

    def write_in(self, attempt: Attempt) -> None:
        """A new answer gets the time, so that it outlasts the old one in an earlier file."""
        old = self.current
        unchanged = replace(attempt, hints=old.hints, time=old.time) == old
        moment = old.time if unchanged else max(_now(), old.time + 1)
        self.attempts[self.at] = replace(attempt, time=moment)


@dataclass
class Child:
    id: int
    """Random. It tells two children with one name apart, and seeds their drills."""
    name: str
    attempts: list[Attempt] = field(default_factory=list)
    """Those that have been marked, oldest first."""
    works: list[Work] = field(default_factory=list)
    """The one in hand is last. The others can be opened again, marked or not."""

    @property
    def learner(self) -> Learner:
        return Learner(self.attempts)

    def take_up(self, task: Task, afresh: bool = False) -> None:
        """Go on with it, or look at it again if it is a marked sheet and not wanted `afresh`."""
        again = not afresh and not isinstance(task, Drill)
        own = [each for each in self.works if each.task == task and (again or not each.finished)]
        self.open(own[-1] if own else self._begun(task))

    def open(self, work: Work) -> None:
        others = (each for each in self.works if each is not work and each.worth_keeping)
        self.works = [*others, work]

    def mark(self) -> None:
        """Mark whatever has been asked and is not marked yet."""
        work = self.works[-1]
        after = self.attempts[-1].time + 1 if self.attempts else 0
        now = max(_now(), after)
        fresh = enumerate(work.attempts[work.marked :], now)
        self.attempts += (
            replace(attempt, time=moment, digits="", carries=()) for moment, attempt in fresh
        )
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
        work.attempts[work.at] = replace(
            tried, answer=tried.answer[:sound], hints=max(tried.hints, 1)
        )
        return tried

    def go_on(self) -> None:
        work = self.works[-1]
        if work.drill and work.at + 1 == work.marked == len(work.attempts) < work.length:
            work.attempts.append(self._asked(work.drill))
        work.at = min(work.at + 1, len(work.attempts) - 1)

    def _begun(self, task: Task) -> Work:
        moment = max([_now(), *(each.begun + 1 for each in self.works)])
        if isinstance(task, Drill):
            return Work(task, [self._asked(task)], begun=moment)
        problems = task.problems if isinstance(task, Sheet) else task
        return Work(task, list(map(Attempt, problems)), begun=moment)

    def _asked(self, drill: Drill) -> Attempt:
        return Attempt(next_problem(self.learner, drill, self.id))


def _now() -> int:
    return int(time.time() * 1000)
