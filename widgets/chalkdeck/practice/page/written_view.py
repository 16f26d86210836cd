"""The problem view of practice, where a sum too large for the head is worked in columns."""

from collections.abc import Callable
from dataclasses import replace

import traitlets as t

from chalkdeck.practice.marking import Attempt
from chalkdeck.practice.page.problem_view import ProblemView
from chalkdeck.practice.problems import Problem, SumProblem
from chalkdeck.practice.sum_skills import needs_columns
from chalkdeck.sums.blank_columns import Marking
from chalkdeck.sums.columns import Columns
from chalkdeck.sums.diagnosis import diagnose
from chalkdeck.sums.sum import Sum


def in_columns(problem: Problem) -> Sum | None:
    """A story's sum is not set out: finding it is the child's work."""
    asked = problem.sum if isinstance(problem, SumProblem) and not problem.story else None
    return asked if asked and needs_columns(asked) else None


class WrittenView(ProblemView, layout="written-view"):
    """Each digit goes into the attempt as it is written, so leaving the problem loses none."""

    def __init__(self, change: Callable[[Attempt, bool], None]) -> None:
        self.columns = Columns(visible=False, feedback=False, _gives_cause=False)
        self._drawing = False
        super().__init__(change, columns=self.columns)
        self.columns.observe(self._hear_digits, ["digits", "_carries"])
        self.columns.on_check(self._hand_in)

    def _draw_inputs(self, attempt: Attempt, marked: bool, open_: bool) -> None:
        super()._draw_inputs(attempt, marked, open_)
        # A sum that was left blank has no working to look at.
        asked = None if marked and not attempt.digits else in_columns(attempt.problem)
        self.card.visible = not asked
        self.columns.update(visible=bool(asked), enabled=bool(asked) and open_)
        if asked:
            self.keypad.update(visible=False, enabled=False)
            pointing = marked or (
                self._missed is not None and self._missed.digits == attempt.digits
            )
            self._drawing = True
            self.columns.update(
                sum=asked, digits=attempt.digits, _carries=dict(attempt.carries), marked=pointing
            )
            self._drawing = False

    def _hear_digits(self, _: t.Bunch) -> None:
        """Work that is sound so far is no answer yet, unless a known error would stop there."""
        if not self._drawing:
            marking = self.columns.marking
            counts = marking.right or marking.wrong or diagnose(self.columns.sum, marking.solution)
            self._write(marking.solution if counts else (), entered=False)

    def _hand_in(self, marking: Marking) -> None:
        """A remainder that was left out is 0."""
        if marking.solution:
            self._write(
                (*marking.solution, 0)[: max(self._attempt.blanks, len(marking.solution))],
                entered=True,
            )

    def _write(self, answer: tuple[int, ...], entered: bool) -> None:
        carries = tuple(sorted(each for each in self.columns._carries.items() if each[1]))
        self._attempt = replace(
            self._attempt, answer=answer, digits=self.columns.digits, carries=carries
        )
        self._change(self._attempt, entered)
