"""The example at the head of a sheet: the screen's own steps, in a strip of pictures."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from statistics import mode

from chalkdeck.core.chance import Chance
from chalkdeck.drawing.slide import Slide
from chalkdeck.practice.problems import Kind, Problem
from chalkdeck.practice.skills import CardSum, sums_for
from chalkdeck.sums.calculation import calculate
from chalkdeck.sums.pictures.illustrate import illustrate
from chalkdeck.sums.sentences import sentence
from chalkdeck.sums.slides import headline, reason
from chalkdeck.sums.steps import work_out
from chalkdeck.text.catalogue import Catalogue
from chalkdeck.text.languages import reads_groups_first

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
    asked = [each for problem in problems for each in (*problem.lines(), *problem.working())]
    if offer and not set(asked) & set(offer.working()):
        return offer
    skill = mode(each.skill for problem in problems for each in problem.working())
    spare = [each for each in Chance(0, "example").shuffled(sums_for(skill)) if each not in asked]
    spare.sort(key=lambda each: each.number < 10 or each.card.digit == 1)  # these show little
    return Problem.playing(spare[0].number, [spare[0].card]) if spare else None


def work_through(say: Catalogue, example: Problem) -> WorkedExample:
    if example.kind is Kind.PLAYABLE:
        return _judged(say, example)
    (card,) = example.cards
    calculation = calculate(example.number, card)
    working = work_out(calculation, groups_first=reads_groups_first(say.language))
    closing = [step for step in working if step.kind.startswith(_CLOSING)]
    steps = [step for step in working if not step.kind.startswith(("jump.", *_CLOSING))]
    count = min(PANELS, len(steps))
    cuts = [len(steps) * panel // count for panel in range(count + 1)]
    panels = [
        Slide(
            # A line a step: in Japanese, one may end on a digit and the next begin with one.
            "\n".join(sentence(say, step) for step in steps[first:end]),
            illustrate(say, steps[end - 1], calculation),
        )
        for first, end in pairwise(cuts)
    ]
    return WorkedExample(
        headline(calculation), panels, say.paragraph(*(sentence(say, step) for step in closing))
    )


def _judged(say: Catalogue, example: Problem) -> WorkedExample:
    """A card that can be played, beside cards that cannot."""
    fits = [each for each in example.lines() if each.result is not None]
    fails = [each for each in example.lines() if each.result is None]
    shown: list[CardSum] = [fits[0], *fails, *fits[1:]][:PANELS]
    heading = say("sheet.can_these", number=example.number)
    return WorkedExample(heading, [reason(say, calculate(*each)) for each in shown])
