"""Problems and answers in a line. Only a remainder is written differently in each language."""

from chalkdeck.practice.marking import Attempt, Evidence
from chalkdeck.practice.problems import CardProblem, Kind, Problem, SumProblem
from chalkdeck.sums import sum as sums
from chalkdeck.text.languages import DEFAULT


def problem_text(problem: Problem, language: str = DEFAULT) -> str:
    if isinstance(problem, SumProblem):
        return problem.story or problem.working()[0].question(language)
    assert isinstance(problem, CardProblem)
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


def answer_text(attempt: Attempt, language: str = DEFAULT) -> str:
    problem, answer = attempt.problem, attempt.answer
    if not isinstance(problem, CardProblem):
        return sums.answer_text(answer, language) if answer else ""
    match problem.kind:
        case Kind.RESULT | Kind.CHAIN:
            return ", ".join(map(str, answer))
        case Kind.MISTAKE:
            return " ".join([*(f"({line + 1})" for line in answer[:1]), *map(str, answer[1:])])
    return " ".join(str(problem.cards[at]) for at in answer)


def evidence_text(seen: Evidence, language: str = DEFAULT) -> str:
    """An arrow leads to the child's answer: with an equals sign, it would be a false equation."""
    if isinstance(seen.sum, sums.Sum):
        asked = seen.sum.question(language).removesuffix(f" = {sums.BOX}")
        return f"{asked} → {sums.answer_text(seen.given, language)}"
    return f"{seen.sum.number}, {seen.sum.card} → {seen.call}"
