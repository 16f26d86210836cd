"""The runs that a browser keeps side by side, so that one class's never replaces another's."""

import secrets
import time
from dataclasses import replace

from chalkdeck.kit.earlier_work import how_long_ago
from chalkdeck.lesson.saved_lesson import Run, SavedLesson
from chalkdeck.text.catalogue import Catalogue

MOST_RUNS = 10


class KeptRuns:
    def __init__(self) -> None:
        self.saved = SavedLesson()
        self._own: Run | None = None
        """This tab's run, as it was when it was last kept."""

    @property
    def with_work(self) -> list[Run]:
        return [run for run in self.saved.runs if run.has_work]

    @property
    def in_the_way(self) -> list[Run]:
        """The oldest, if they leave no room for another."""
        return self.with_work[MOST_RUNS - 1 :]

    def make_room(self) -> None:
        self.saved.runs = self.with_work[: MOST_RUNS - 1]

    def find(self, run_id: object) -> Run | None:
        return next((run for run in self.saved.runs if run.id == run_id), None)

    def likeliest(self, class_name: str) -> Run | None:
        """The latest that is not known to be another class's."""
        fitting = (run for run in self.with_work if not class_name or run.name in ("", class_name))
        return next(fitting, None)

    def keep(self, run: Run) -> None:
        """If another tab has taken the same run another way, both ways are kept."""
        stored = self.find(run.id)
        if run not in (self._own, stored):
            ours = (run.taps[: len(stored.taps)], self._own and self._own.taps) if stored else ()
            if stored and stored.taps not in ours:
                run.id = secrets.randbelow(10**9)
            run.time = int(time.time())
            others = [each for each in self.with_work if each.id != run.id]
            self.saved.runs = [_copy(run), *others]
        self._own = _copy(run)


def described(say: Catalogue, run: Run) -> tuple[str, str]:
    """Whose it is and when, and then how far it has come."""
    whose = run.name or say("action.alone" if run.alone else "action.together")
    at, count = run.progress
    when = how_long_ago(say, run.time)
    return " · ".join(filter(None, (whose, when))), say("lesson.reached", at=at, count=count)


def _copy(run: Run) -> Run:
    return replace(run, taps=[*run.taps])
