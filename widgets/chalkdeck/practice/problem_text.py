"""Problems and answers in a line of numbers and cards, the same in every language."""

from chalkdeck.practice.marking import Attempt, Evidence
from chalkdeck.practice.problems import Kind, Problem


def problem_text(problem: Problem) -> str:
    number, cards = problem.number, " ".join(map(str, problem.cards))
    match problem.kind:
        case Kind.RESULT | Kind.CHAIN:
            return f"{number}, {cards} → ?"
        case Kind.PLAYABLE:
            return f"{number} [{cards}]"
        case Kind.MISSING | Kind.TARGET:
            return f"{number} → {problem.shown[0]} [{cards}]"
        case Kind.MISTAKE:
            lines = zip(problem.lines(), problem.shown, strict=True)
            return "; ".join(f"{line.number}, {line.card} → {call}" for line, call in lines)


def answer_text(attempt: Attempt) -> str:
    problem, answer = attempt.problem, attempt.answer
    match problem.kind:
        case Kind.RESULT | Kind.CHAIN:
            return ", ".join(map(str, answer))
        case Kind.MISTAKE:
            return " ".join([*(f"({line + 1})" for line in answer[:1]), *map(str, answer[1:])])
    return " ".join(str(problem.cards[at]) for at in answer)


def evidence_text(seen: Evidence) -> str:
    return f"{seen.sum.number}, {seen.sum.card} → {seen.call}"
