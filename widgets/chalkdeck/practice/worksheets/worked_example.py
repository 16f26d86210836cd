"""The example at the head of a sheet: the screen's own steps, in a strip of pictures."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import multimode

from chalkdeck.core.chance import Chance
from chalkdeck.core.number_cards import Operator
from chalkdeck.drawing.slide import Slide
from chalkdeck.practice.practised import errors_in, explained, skill_of
from chalkdeck.practice.problems import CardProblem, Kind, Problem, SumProblem
from chalkdeck.practice.skills import CardSum, Skill, sums_for
from chalkdeck.practice.sum_pools import pool_of
from chalkdeck.practice.sum_sheets import family_of
from chalkdeck.practice.sum_skills import SumSkill, needs_columns
from chalkdeck.sums.calculation import calculate
from chalkdeck.sums.slides import headline, reason, slide, steps
from chalkdeck.sums.sum import Blank, Sum
from chalkdeck.text.catalogue import Catalogue

OFFERS = 30
PANELS = 3
_CLOSING = ("allowed.", "subtract.check")
"""Said under the pictures. The number line is a second way, for which there is no room."""


@dataclass(frozen=True)
class WorkedExample:
    heading: str
    panels: list[Slide]
    verdict: str = ""


def example_for(problems: Sequence[Problem], offer: Problem | None = None) -> Problem | None:
    """One that is not among the sums that are asked: the offer, or one of their usual skill."""
    worked = [each for problem in problems for each in problem.working()]
    shown = (each for p in problems if isinstance(p, CardProblem) for each in p.lines())
    asked = {*worked, *shown}
    if offer and not asked & set(offer.working()):
        return offer
    usual = multimode(map(skill_of, worked))
    if usual and isinstance(usual[0], Skill):
        spare = [s for s in Chance(0, "example").shuffled(sums_for(usual[0])) if s not in asked]
        spare.sort(key=lambda each: each.number < 10 or each.card.digit == 1)  # these show little
        return Problem.asking(spare[0]) if spare else None
    taken = {family_of(each) for each in worked if isinstance(each, Sum)}
    pools = (pool_of(skill)[:OFFERS] for skill in usual if isinstance(skill, SumSkill))
    sums = [each for pool in pools for each in pool if family_of(each) not in taken]
    return SumProblem(max(sums, key=_teaching)) if sums else None


def work_through(say: Catalogue, example: Problem) -> WorkedExample:
    if isinstance(example, CardProblem) and example.kind is Kind.PLAYABLE:
        return _judged(say, example)
    asked = explained(example.working()[0])
    working = steps(say, asked)
    closing = [step for step in working if step.kind.startswith(_CLOSING)]
    shown = [step for step in working if not step.kind.startswith(("jump.", *_CLOSING))]
    count = min(PANELS, len(shown))
    cuts = [len(shown) * panel // count for panel in range(count + 1)]
    slides = [slide(say, asked, step) for step in shown]
    panels = [
        # A line a step: in Japanese, one may end on a digit and the next begin with one.
        Slide("\n".join(each.sentence for each in slides[first:end]), slides[end - 1].figure)
        for first, end in pairwise(cuts)
    ]
    verdict = say.paragraph(*(slide(say, asked, step).sentence for step in closing))
    return WorkedExample(headline(asked, say.language), panels, verdict)


def _teaching(asked: Sum) -> tuple[int, ...]:
    """The shortest that shows a method, with most that could go wrong. Long division is long."""
    plain = min(asked.left % 10, asked.right % 10) > 1 and asked.blank is Blank.RESULT
    written, brief = needs_columns(asked), asked.operator is not Operator.DIVIDE
    return plain, written, brief, -len(str(asked)) * written, len(errors_in(asked))


def _judged(say: Catalogue, example: CardProblem) -> WorkedExample:
    """A card that can be played, beside cards that cannot."""
    fits = [each for each in example.lines() if each.result is not None]
    fails = [each for each in example.lines() if each.result is None]
    shown: list[CardSum] = [fits[0], *fails, *fits[1:]][:PANELS]
    heading = say("sheet.can_these", number=example.number)
    return WorkedExample(heading, [reason(say, calculate(*each)) for each in shown])
