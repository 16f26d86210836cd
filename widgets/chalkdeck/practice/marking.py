"""Whether an answer is right, and what it says about each sum in it."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from chalkdeck.core.errors import Refused
from chalkdeck.practice.problems import Answer, Kind, Problem
from chalkdeck.practice.skills import CardSum
from chalkdeck.sums.calculation import HIGHEST_CALL, Obstacle, calculate
from chalkdeck.sums.diagnosis import Cause, diagnose

_TAPPED = (Kind.PLAYABLE, Kind.MISSING, Kind.TARGET)


class Evidence(NamedTuple):
    sum: CardSum
    right: bool
    call: int | None = None
    """The child's number, where they gave one."""

    def causes(self) -> list[Cause]:
        return diagnose(*self.sum, self.call)


@dataclass(frozen=True)
class Attempt:
    """An answer to a problem. A blank one is neither right nor wrong."""

    problem: Problem
    answer: Answer = ()
    hints: int = 0
    time: int = 0
    """In milliseconds since 1970. It tells attempts apart when two files are merged."""

    def __post_init__(self) -> None:
        problem, answer = self.problem, self.answer
        cards = len(problem.cards)
        typed = problem.kind in (Kind.RESULT, Kind.CHAIN)
        tapped = () if typed else answer[: 1 if problem.kind is Kind.MISTAKE else None]
        longest = {Kind.MISSING: 1, Kind.MISTAKE: 2}.get(problem.kind, cards)
        if (
            any(type(each) is not int or not 0 <= each <= HIGHEST_CALL for each in answer)
            or len(answer) > longest
            or len(set(tapped) & set(range(cards))) < len(tapped)
        ):
            raise Refused("not_now")

    @property
    def right(self) -> bool:
        problem, answer = self.problem, self.answer
        match problem.kind:
            case Kind.PLAYABLE:
                return tuple(sorted(answer)) == problem.solution
            case Kind.MISSING | Kind.TARGET:
                return problem.along(answer)[-1:] == problem.shown
            case _:
                return answer == problem.solution

    @property
    def wrong(self) -> bool:
        """Work that is sound as far as it goes is unfinished, not wrong."""
        in_parts = self.problem.kind in (Kind.CHAIN, Kind.MISTAKE)
        unfinished = in_parts and self.answer == self.problem.solution[: len(self.answer)]
        return bool(self.answer) and not self.right and not unfinished

    @property
    def complete(self) -> bool:
        """Whether there is an answer in every blank. Only the child knows when cards are enough."""
        return len(self.answer) >= (
            1 if self.problem.kind in _TAPPED else len(self.problem.solution)
        )

    def is_second_try_of(self, earlier: "Attempt") -> bool:
        return bool(self.hints) and self.problem == earlier.problem and earlier.wrong

    def typed(self, number: int, at: int | None = None) -> "Attempt":
        """Without a place, it fills the next blank, or else takes the last number's."""
        answer = self.answer
        at = min(len(answer), len(self.problem.solution) - 1) if at is None else at
        return replace(self, answer=(*answer[:at], number, *answer[at + 1 :]))

    def tapped(self, position: int) -> "Attempt":
        """A card or a line is chosen, or put back."""
        answer = self.answer
        match self.problem.kind:
            case _ if position in answer[: 1 if self.problem.kind is Kind.MISTAKE else None]:
                rest = () if self.problem.kind is Kind.MISTAKE else answer
                return replace(self, answer=tuple(at for at in rest if at != position))
            case Kind.MISSING | Kind.MISTAKE:
                return replace(self, answer=(position,))
        return replace(self, answer=(*answer, position))

    @cached_property
    def evidence(self) -> list[Evidence]:
        """A way that was not found, or a mistake that was not seen, is no arithmetic error."""
        problem, answer = self.problem, self.answer
        working = problem.working()
        match problem.kind:
            case _ if not answer:
                return []
            case Kind.RESULT | Kind.CHAIN:
                calls = list(map(_called, working, answer))
                # After a wrong number the child is doing other sums than these.
                wrong = next((at for at, call in enumerate(calls) if not call.right), len(calls))
                return calls[: wrong + 1]
            case Kind.PLAYABLE:
                return [_judged(each, at in answer) for at, each in enumerate(working)]
            case Kind.MISSING:
                return [Evidence(working[0], self.right)]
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
