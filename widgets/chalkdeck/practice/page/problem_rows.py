"""A problem and its answer so far, as rows of a number, a card and the new number."""

from dataclasses import dataclass
from itertools import zip_longest
from typing import Literal

from chalkdeck.practice.marking import Attempt
from chalkdeck.practice.problems import CardProblem, Kind


@dataclass(frozen=True)
class CardRow:
    """An empty part is a blank. With no card and no result, the row is the number alone."""

    number: str
    card: str | None = None
    result: str | None = None
    asked: Literal["", "card", "result"] = ""
    """The part that the child gives."""
    current: bool = False
    correction: str = ""
    """What stands in place of the part, which is then struck out."""
    verdict: Literal["", "right", "wrong"] = ""


def rows(attempt: Attempt, marked: bool, retyping: int | None = None) -> list[CardRow]:
    """`retyping` is the place of a number that the child has gone back to."""
    problem = attempt.problem
    if not isinstance(problem, CardProblem):
        return []
    match problem.kind:
        case Kind.RESULT | Kind.CHAIN:
            return _calls(
                problem, attempt, marked, len(attempt.answer) if retyping is None else retyping
            )
        case Kind.PLAYABLE:
            return [CardRow(str(problem.number))]
        case Kind.MISSING | Kind.TARGET:
            return _way(problem, attempt, marked)
        case Kind.MISTAKE:
            return _lines(problem, attempt, marked)


def _calls(problem: CardProblem, attempt: Attempt, marked: bool, current: int) -> list[CardRow]:
    answer, shown = attempt.answer, []
    numbers = (problem.number, *(problem.solution if marked else answer))
    for at, (card, right, call) in enumerate(zip_longest(problem.cards, problem.solution, answer)):
        number = str(numbers[at]) if at < len(numbers) else ""
        if not marked:
            given = "" if call is None else str(call)
            shown.append(CardRow(number, str(card), given, "result", current=at == current))
        elif at >= len(attempt.evidence):
            shown.append(CardRow(number, str(card), str(right), "result"))
        elif call == right:
            shown.append(CardRow(number, str(card), str(call), "result", verdict="right"))
        else:
            shown.append(
                CardRow(number, str(card), str(call), "result", False, str(right), "wrong")
            )
    return shown


def _way(problem: CardProblem, attempt: Attempt, marked: bool) -> list[CardRow]:
    """Once it is marked, a way that works: the child's, or else ours."""
    target = str(problem.shown[0])
    if marked and problem.kind is Kind.MISSING and attempt.wrong:
        theirs, ours = (str(problem.cards[way[0]]) for way in (attempt.answer, problem.solution))
        return [CardRow(str(problem.number), theirs, target, "card", False, ours, "wrong")]
    way = problem.solution if marked and not attempt.right else attempt.answer
    cards = [str(problem.cards[at]) for at in way]
    cards += [""] * (0 if marked else len(problem.solution) - len(cards))
    between = list(map(str, problem.along(way)[:-1])) if marked else [""] * (len(cards) - 1)
    numbers = [str(problem.number), *between, target]
    verdict: Literal["", "right"] = "right" if marked and attempt.right else ""
    return [
        CardRow(
            numbers[at], card, numbers[at + 1], "card", not marked and at == len(way), "", verdict
        )
        for at, card in enumerate(cards)
    ]


def _lines(problem: CardProblem, attempt: Attempt, marked: bool) -> list[CardRow]:
    shown = []
    line, *mended = (problem.solution if marked else attempt.answer) or (-1,)
    for at, ((number, card), call) in enumerate(zip(problem.lines(), problem.shown, strict=True)):
        correction = (str(mended[0]) if mended else "?") if at == line else ""
        shown.append(CardRow(str(number), str(card), str(call), "", at == line, correction))
    return shown
