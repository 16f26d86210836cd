"""A few problems, each marked as it is answered."""

from dataclasses import replace
from functools import partial

from chalkdeck.kit.controls import Button, action
from chalkdeck.lesson.parts.part import Asking, Part
from chalkdeck.practice import problem_list
from chalkdeck.practice.marking import Attempt
from chalkdeck.practice.page.problem_view import ProblemView, needs_checking, ready_to_mark
from chalkdeck.practice.practised import explained, solution_of
from chalkdeck.practice.problems import Answer, Kind
from chalkdeck.sums.slides import headline
from chalkdeck.text.catalogue import catalogue
from chalkdeck.text.languages import DEFAULT


class Exercise(Part, layout="exercise"):
    """Problems of any kind, with hints. A wrong answer is shown beside its likely cause.

    >>> exercise = Exercise("27 +8", "24 +3 x2", "playable 49 +1 +2 /7")
    """

    def __init__(self, *problems: str, language: str = DEFAULT) -> None:
        listed = [problem_list.read(text) for text in problems]
        for fault in (fault for each in listed for fault in each.faults):
            raise ValueError(fault.describe(catalogue(DEFAULT)))
        if not listed or not all(each.problems for each in listed):
            raise ValueError('an exercise needs problems, such as "27 +8"')
        self.attempts = [Attempt(problem) for each in listed for problem in each.problems]
        self.at = 0
        self._marked: set[int] = set()
        self._theirs: dict[int, Attempt] = {}
        """A class's answers, which are shown over the board's own and do not replace them."""
        self._problem_view = ProblemView(self._answer)
        self._problem_view.steps.on_step(lambda _: self._draw())
        super().__init__(language, problem_view=self._problem_view)

    def for_the_plan(self) -> list[str]:
        lines = []
        for problem in (attempt.problem for attempt in self.attempts):
            fitting = (each for each in problem.working() if solution_of(each))
            answers = "; ".join(headline(explained(each), self.say.language) for each in fitting)
            plain = problem.kind in (Kind.RESULT, "sum")
            kind = "" if plain else f"{self.say(f'kind.{problem.kind}')} · "
            lines.append(kind + answers)
        return lines

    def marked(self) -> list[Attempt]:
        return [self.attempts[at] for at in sorted(self._marked)]

    def asking(self) -> Asking:
        return Asking(self.attempts[self.at].problem, self.at in self._marked, self.at)

    def show_answer(self, answer: Answer) -> None:
        self._theirs[self.at] = Attempt(self.attempts[self.at].problem, answer)
        self._draw()

    def _answer(self, attempt: Attempt, entered: bool) -> None:
        if self.at not in self._marked:
            self.attempts[self.at] = attempt
            self._marked |= {self.at} if entered and ready_to_mark(attempt) else set()
            self._draw()

    def _mark(self) -> None:
        self._problem_view.keep_typed()
        self._marked.add(self.at)
        self._draw()

    def _go(self, way: int) -> None:
        self.at += way
        self._theirs.clear()
        self._draw()

    def _draw(self) -> None:
        say, marked = self.say, self.at in self._marked
        attempt = self._theirs.get(self.at, self.attempts[self.at])
        left = [action(say, "previous", lambda: self._go(-1), "back")] if marked and self.at else []
        right = []
        if marked and self.at + 1 < len(self.attempts):
            label = say("exercise.problem", number=self.at + 2)
            right = [Button("next", label, lambda: self._go(1), "next", primary=True)]
        elif not marked and needs_checking(attempt) and attempt.complete:
            right = [action(say, "check", self._mark, "check", primary=True)]
        elif not marked:
            right = [action(say, "reveal", self._mark, "eye")]
        heading = say("practice.position", at=self.at + 1, count=len(self.attempts))
        view, steps = self._problem_view, self._problem_view.steps
        draw = partial(view.draw, say, attempt, marked=marked, heading=heading, left=left)
        draw(right=right)
        # One way forward stands out: through the working, unless the answer was right.
        steps._quiet = not marked or (attempt.right and bool(right))
        steps._leads = not steps._quiet
        if steps._leads and steps.index + 1 < len(steps.slides):
            draw(right=[replace(each, primary=False) for each in right])
        # Revealing to a class that answered aloud is not leaving a blank.
        view.verdict.visible = marked and bool(attempt.answer)
