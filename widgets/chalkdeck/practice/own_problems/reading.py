"""How one line of a teacher's list, or one problem on it, was read."""

from dataclasses import dataclass
from enum import StrEnum

from chalkdeck.core.errors import Refused
from chalkdeck.core.typed import excerpt
from chalkdeck.practice.marking import Attempt
from chalkdeck.practice.problem_text import answer_text, problem_text
from chalkdeck.practice.problems import CardProblem, Kind, Problem, SumProblem
from chalkdeck.sums.calculation import Calculation
from chalkdeck.sums.slides import reason
from chalkdeck.sums.sum import Blank, operate
from chalkdeck.text.catalogue import Catalogue


class ReadAs(StrEnum):
    """For a line that could be either, such as 23 × 4."""

    TYPED = "typed"
    """A sum if it ends in an equals sign, or has another answer than the game's."""
    CARDS = "cards"
    SUMS = "sums"


@dataclass(frozen=True)
class Reading:
    """With no problem, heading or refusal, it was passed over. Line 0 is the whole file."""

    line: int
    text: str
    problem: Problem | None = None
    heading: str = ""
    refused: Refused | None = None
    """Why it was left out; or, for a story that was kept, why its sum was."""
    in_columns: bool = False
    numbered: str = ""
    """What was taken for the problem's number, where that could be the start of a decimal."""

    def describe(self, say: Catalogue) -> str:
        """What is wrong with it, or worth a second look."""
        why = self.remark(say)
        return (
            say("own.fault", line=self.line, text=excerpt(self.text), why=why) if self.line else why
        )

    def remark(self, say: Catalogue) -> str:
        if self.refused:
            blocked = self.refused.values.get("blocked")
            why = reason(say, blocked).sentence if isinstance(blocked, Calculation) else ""
            return say.paragraph(say.refusal(self.refused), why)
        remarks = [say("own.numbered", number=self.numbered)] if self.numbered else []
        match self.problem:
            case SumProblem(sum=None):
                remarks.append(say("own.no_key"))
            case CardProblem(Kind.RESULT, number, (card,)) as problem:
                (game,), whole = problem.solution, operate(number, card.operator, card.digit)
                remarks += [say("own.as_a_card", game=game, whole=whole)] * (game != whole)
        return say.paragraph(*remarks)

    def role(self, say: Catalogue) -> str:
        if isinstance(self.problem, CardProblem):
            return say("own.role.card")
        if self.problem:
            return say(f"own.role.{self.problem.kind}")
        return say(
            f"own.role.{'fault' if self.refused else 'heading' if self.heading else 'skipped'}"
        )

    def answer(self, language: str) -> str:
        problem = self.problem
        return answer_text(Attempt(problem, problem.solution), language) if problem else ""

    def outcome(self, say: Catalogue) -> str:
        return " · ".join(filter(None, [self._worked(say.language), self.remark(say)]))

    def _worked(self, language: str) -> str:
        """The problem with its answer."""
        match self.problem:
            case SumProblem(sum=asked) if asked and asked.blank is Blank.RESULT:
                return asked.equation(language)
            case SumProblem(sum=asked) if asked:
                return f"{asked.question(language)} → {self.answer(language)}"
            case CardProblem() as problem:
                return f"{problem_text(problem).removesuffix(' → ?')} → {self.answer(language)}"
        return ""
