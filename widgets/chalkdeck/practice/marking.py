"""Whether an answer is right, and what it says about each sum in it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from chalkdeck.core.errors import Refused
from chalkdeck.core.number_cards import Operator
from chalkdeck.practice.practised import AnySkill, Practised, errors_in, skill_of, terms_of
from chalkdeck.practice.problems import BY_CARDS, Answer, CardProblem, Kind, Problem, SumProblem
from chalkdeck.practice.skills import CardSum
from chalkdeck.sums.calculation import HIGHEST_CALL, Obstacle, calculate
from chalkdeck.sums.diagnosis import Cause, diagnose
from chalkdeck.sums.sum import Blank, Sum

HIGHEST_ANSWER = 10**15 - 1
"""To a sum. Writing each column's product whole makes very long numbers."""


class Evidence(NamedTuple):
    sum: Practised
    right: bool
    call: int | None = None
    """The child's number, where they gave one."""
    remainder: int = 0

    @property
    def given(self) -> Answer:
        return () if self.call is None else (self.call, self.remainder)[: 1 + bool(self.remainder)]

    @property
    def skill(self) -> AnySkill:
        return skill_of(self.sum)

    @property
    def operator(self) -> Operator:
        return terms_of(self.sum)[1]

    @property
    def errors(self) -> Mapping[str, tuple[Answer, ...]]:
        """Those that would have shown, whatever the child gave."""
        return errors_in(self.sum)

    def causes(self) -> list[Cause]:
        if isinstance(self.sum, Sum):
            return diagnose(self.sum, self.given)
        return diagnose(*self.sum, self.call)


@dataclass(frozen=True)
class Attempt:
    """An answer to a problem. A blank one is neither right nor wrong, nor is one with no key."""

    problem: Problem
    answer: Answer = ()
    hints: int = 0
    time: int = 0
    """In milliseconds since 1970. It tells attempts apart when two files are merged."""
    digits: str = ""
    """What is in the boxes, if it was worked in columns."""
    carries: tuple[tuple[int, str], ...] = ()
    """The carry marks there, each with its position."""

    def __post_init__(self) -> None:
        problem, answer = self.problem, self.answer
        highest = HIGHEST_CALL if isinstance(problem, CardProblem) else HIGHEST_ANSWER
        numbers = all(type(each) is int and 0 <= each <= highest for each in answer)
        if not (numbers and _fits(problem, answer)):
            raise Refused("not_now")

    @property
    def right(self) -> bool:
        problem, answer = self.problem, self.answer
        match problem:
            case CardProblem(kind=Kind.PLAYABLE):
                return tuple(sorted(answer)) == problem.solution
            case CardProblem(kind=Kind.MISSING | Kind.TARGET):
                return problem.along(answer)[-1:] == problem.shown
            case SumProblem():
                return any(each.right for each in self.evidence)
        return answer == problem.solution

    @property
    def wrong(self) -> bool:
        """Work that is sound as far as it goes is unfinished, not wrong."""
        in_parts = self.problem.kind in (Kind.CHAIN, Kind.MISTAKE)
        unfinished = in_parts and self.answer == self.problem.solution[: len(self.answer)]
        return bool(self.answer and self.problem.solution) and not self.right and not unfinished

    @property
    def begun(self) -> bool:
        return bool(self.answer or self.digits or self.carries)

    @property
    def blanks(self) -> int:
        return 1 if self.problem.kind in BY_CARDS else len(self.problem.solution) or 1

    @property
    def complete(self) -> bool:
        """Whether there is an answer in every blank. Only the child knows when cards are enough."""
        return len(self.answer) >= self.blanks

    def is_second_try_of(self, earlier: "Attempt") -> bool:
        return bool(self.hints) and self.problem == earlier.problem and earlier.wrong

    def typed(self, number: int, at: int | None = None) -> "Attempt":
        """Without a place, it fills the next blank, or else takes the last number's."""
        answer = self.answer
        at = min(len(answer), self.blanks - 1) if at is None else at
        return replace(self, answer=(*answer[:at], number, *answer[at + 1 :]))

    def tapped(self, position: int) -> "Attempt":
        """A card or a line is chosen, or put back."""
        answer, kind = self.answer, self.problem.kind
        if position in answer[: 1 if kind is Kind.MISTAKE else None]:
            rest = () if kind is Kind.MISTAKE else answer
            return replace(self, answer=tuple(at for at in rest if at != position))
        kept = () if kind in (Kind.MISSING, Kind.MISTAKE) else answer
        return replace(self, answer=(*kept, position))

    @cached_property
    def evidence(self) -> list[Evidence]:
        match self.problem, self.answer:
            case CardProblem() as problem, (_, *_):
                return _of_cards(problem, self.answer, self.right)
            case SumProblem(sum=Sum() as asked), (call, *rest):
                right = (call, *filter(None, rest)) == asked.solution
                return [Evidence(asked, right, call, *rest)]
        return []


def _fits(problem: Problem, answer: Answer) -> bool:
    """Any division may be given a remainder, though it has none."""
    if not isinstance(problem, CardProblem):
        divides = all(
            isinstance(each, Sum) and (each.operator, each.blank) == (Operator.DIVIDE, Blank.RESULT)
            for each in problem.working()
        )
        return len(answer) <= 1 + divides
    cards, typed = len(problem.cards), problem.kind in (Kind.RESULT, Kind.CHAIN)
    tapped = () if typed else answer[: 1 if problem.kind is Kind.MISTAKE else None]
    longest = {Kind.MISSING: 1, Kind.MISTAKE: 2}.get(problem.kind, cards)
    return len(answer) <= longest and len(set(tapped) & set(range(cards))) == len(tapped)


def _of_cards(problem: CardProblem, answer: Answer, right: bool) -> list[Evidence]:
    """A way that was not found, or a mistake that was not seen, is no arithmetic error."""
    working = problem.working()
    match problem.kind:
        case Kind.RESULT | Kind.CHAIN:
            calls = list(map(_called, working, answer))
            # After a wrong number the child is doing other sums than these.
            wrong = next((at for at, call in enumerate(calls) if not call.right), len(calls))
            return calls[: wrong + 1]
        case Kind.PLAYABLE:
            return [_judged(each, at in answer) for at, each in enumerate(working)]
        case Kind.MISSING:
            return [Evidence(working[0], right)]
        case Kind.MISTAKE if answer[0] == problem.solution[0]:
            return list(map(_called, working, answer[1:]))
    return []


def _called(asked: CardSum, call: int) -> Evidence:
    return Evidence(asked, call == asked.result, call)


def _judged(asked: CardSum, played: bool) -> Evidence:
    calculation = calculate(*asked)
    overstepped = played and calculation.obstacle not in (None, Obstacle.TOO_FEW)
    right = played == (calculation.obstacle is None)
    return Evidence(asked, right, calculation.reached if overstepped else None)
