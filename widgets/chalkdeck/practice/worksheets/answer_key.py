"""What the key says about one problem: the answer, the steps, and what may go wrong."""

from collections.abc import Iterable
from dataclasses import dataclass

from chalkdeck.core.number_cards import Operator
from chalkdeck.practice.problems import CardProblem, Kind, Problem, SumProblem
from chalkdeck.practice.skills import CardSum, Skill
from chalkdeck.practice.worksheets.sum_key import sum_steps
from chalkdeck.sums.calculation import USUAL_LIMITS, Obstacle, calculate
from chalkdeck.sums.diagnosis import diagnose, wrong_answers, wrong_solutions
from chalkdeck.sums.known_errors import NOT_EXACT, PAST_LIMIT
from chalkdeck.sums.slides import headline
from chalkdeck.sums.sum import Sum, answer_text
from chalkdeck.text.catalogue import Catalogue

MOST_CAUSES = 3
Wrong = tuple[str, str]
"""What a child may give, and the code of the error behind it."""


@dataclass(frozen=True)
class KeyLine:
    heading: str
    steps: list[str]
    wrong: list[Wrong]


@dataclass(frozen=True)
class KeyEntry:
    answer: str
    lines: list[KeyLine]
    note: str = ""


def entry(say: Catalogue, problem: Problem, error: str | None = None) -> KeyEntry:
    """`error` is the one being mended. It comes first wherever it could show."""
    if isinstance(problem, SumProblem):
        return _of_a_sum(say, problem.sum, error)
    assert isinstance(problem, CardProblem)
    solution, working = problem.solution, problem.working()
    most = MOST_CAUSES if len(working) == 1 else MOST_CAUSES - 1
    wrong = [_likely(say, each, error)[:most] for each in working]
    note = ""
    match problem.kind:
        case Kind.RESULT | Kind.CHAIN:
            answer = say.listed(solution)
        case Kind.MISTAKE:
            at, right = solution
            answer = say("key.corrected", wrong=problem.shown[at], right=right)
            causes = [cause.code for cause in diagnose(*working[0], problem.shown[at])]
            code = error if error in causes else next(iter(causes), None)
            note = say("key.planted", error=say(f"error.{code}")) if code else ""
        case _:
            answer = say.listed(problem.cards[at] for at in solution)
    if problem.kind is Kind.PLAYABLE:
        wrong = [_misjudged(say, each) for each in working]
    elif problem.kind is Kind.MISSING:
        wrong = [(_decoys(say, problem) + wrong[0])[:most]]
    elif problem.kind is Kind.TARGET:
        note = say("key.other_ways")
    lines = [
        KeyLine(headline(calculate(*each)), short_steps(say, each), errors)
        for each, errors in zip(working, wrong, strict=True)
    ]
    return KeyEntry(answer, lines, note)


def _of_a_sum(say: Catalogue, asked: Sum | None, error: str | None) -> KeyEntry:
    if not asked:
        return KeyEntry("–", [KeyLine("", [say("key.no_sum")], [])])
    # A child who misreads the sign of 74 + 24 does not go on to multiply them out.
    far = 2 * max(asked.left, asked.right, asked.result, 50)
    likely = {
        code: [each for each in answers if each[0] <= far or not code.startswith("any.")]
        for code, answers in wrong_solutions(asked).items()
    }
    known = {code: answers for code, answers in likely.items() if answers}
    wrong = [
        (say.listed(answer_text(each, say.language) for each in known[code][:4]), code)
        for code in _likeliest(known, error)[:MOST_CAUSES]
    ]
    line = KeyLine(asked.question(say.language), sum_steps(say.language, asked), wrong)
    return KeyEntry(asked.answer_text(say.language), [line])


def short_steps(say: Catalogue, asked: CardSum) -> list[str]:
    """True equations, one operation each."""
    calculation = calculate(*asked)
    number, sign, digit = asked.number, asked.card.operator, asked.card.digit
    ones, reached = number % 10, calculation.reached
    whole = f"{ones if sign is Operator.MULTIPLY else number} {sign} {digit} = {reached}"
    match calculation.obstacle:
        case Obstacle.TOO_FEW:
            return [say("key.too_few")]
        case Obstacle.REMAINDER:
            left_over = say("key.left_over", left_over=number % digit)
            return [f"{digit} × {reached} = {digit * reached}", left_over]
        case Obstacle.CEILING:
            return [whole, say("key.past_ceiling", ceiling=USUAL_LIMITS.ceiling)]
        case Obstacle.FLOOR:
            return [whole, say("key.below_floor", floor=USUAL_LIMITS.floor)]
    if sign is Operator.MULTIPLY:
        return [say("key.ones_digit", ones=ones), whole]
    if sign is Operator.DIVIDE:
        tens = reached // 10 * 10 * digit
        if asked.skill is Skill.SHARE and tens < number:
            return [f"{part} ÷ {digit} = {part // digit}" for part in (tens, number - tens)]
        return [f"{digit} × {reached} = {number}"]
    part = ones + 10 * (asked.skill is Skill.REGROUP)
    tens = number - part
    first = f"{part} {sign} {digit} = {reached - tens}"
    return [first, f"{tens} + {reached - tens} = {reached}"] if tens and part else [whole]


def _likely(say: Catalogue, asked: CardSum, error: str | None) -> list[Wrong]:
    known = wrong_answers(*asked)
    return [(say.listed(known[code]), code) for code in _likeliest(known, error)]


def _likeliest(codes: Iterable[str], error: str | None) -> list[str]:
    """The slips that fit any sum come last."""
    return sorted(codes, key=lambda code: (code != error, code.startswith("any.")))


def _misjudged(say: Catalogue, asked: CardSum) -> list[Wrong]:
    known = wrong_answers(*asked)
    if asked.result is None:
        codes = (PAST_LIMIT, NOT_EXACT, "subtract.smaller_from_larger", "rule.tens_digit")
        circled = say("key.circled", card=asked.card)
        return [(circled, code) for code in codes if code in known][:1]
    too_high = (code for code, answers in known.items() if min(answers) > USUAL_LIMITS.ceiling)
    return [(say("key.left_out", card=asked.card), code) for code in too_high][:1]


def _decoys(say: Catalogue, problem: CardProblem) -> list[Wrong]:
    """The other cards that a known error would lead to the number shown."""
    return [
        (say("key.circled", card=each.card), cause.code)
        for each in problem.lines()
        for cause in diagnose(*each, problem.shown[0])[:1]
    ]
