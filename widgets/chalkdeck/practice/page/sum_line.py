"""An ordinary sum and its answer so far, as the pieces of one line."""

from dataclasses import dataclass

from chalkdeck.practice.marking import Attempt
from chalkdeck.practice.problems import SumProblem
from chalkdeck.sums.sum import BOX, answer_text


@dataclass(frozen=True)
class SumWord:
    text: str
    blank: int | None = None
    """Which of the child's numbers it holds, if it is one."""
    current: bool = False
    correction: str = ""
    """What stands in place of the text, which is then struck out."""


def pieces(language: str, attempt: Attempt, marked: bool, retyping: int | None) -> list[SumWord]:
    """A story's sum is kept back until it is marked."""
    problem, answer = attempt.problem, attempt.answer
    if not isinstance(problem, SumProblem):
        return []
    boxes = answer_text((BOX,) * max(attempt.blanks, len(answer)), language)
    shown = problem.sum and (marked or not problem.story)
    words = (problem.sum.question(language, boxes) if problem.sum and shown else boxes).split()
    current = len(answer) if retyping is None else retyping
    line, blank = [], 0
    for word in words:
        if word != BOX:
            line.append(SumWord(word))
            continue
        given = str(answer[blank]) if blank < len(answer) else ""
        right = str((*problem.solution, 0)[blank]) if marked and problem.sum else given
        correction = right if given not in ("", right) else ""
        line.append(SumWord(given or right, blank, not marked and blank == current, correction))
        blank += 1
    return line
