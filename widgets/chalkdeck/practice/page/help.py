"""Help with a problem: hints before the answer, and a review after it."""

from dataclasses import replace

from chalkdeck.drawing.slide import Slide
from chalkdeck.practice.marking import Attempt
from chalkdeck.practice.practised import Practised, explained, skill_of
from chalkdeck.practice.problems import CardProblem, Kind, SumKind
from chalkdeck.practice.skills import CardSum
from chalkdeck.sums.calculation import calculate
from chalkdeck.sums.diagnosis import diagnose
from chalkdeck.sums.pictures.causes import cause_slide
from chalkdeck.sums.slides import asking, reason, slides
from chalkdeck.text.catalogue import Catalogue


def hints(say: Catalogue, attempt: Attempt) -> list[Slide]:
    """A way to think, then the working. In a chain, for the card that the child has reached."""
    problem = attempt.problem
    if not isinstance(problem, CardProblem) or problem.kind in (Kind.RESULT, Kind.CHAIN):
        sums, sound = problem.working(), sum(each.right for each in attempt.evidence)
        shown = [Slide(say("nudge.story"))] * (problem.kind is SumKind.STORY)
        for asked in sums[min(sound, len(sums) - 1) :][:1]:
            heading = asking(explained(asked), say.language) if shown else ""
            shown += [Slide(say(f"nudge.{skill_of(asked)}"), heading=heading), *_worked(say, asked)]
        return shown
    first, *others = problem.working()
    match problem.kind:
        case Kind.PLAYABLE:
            return [Slide(say("nudge.playable")), *(_verdict(say, s) for s in (first, *others))]
        case Kind.MISSING:
            closer = say("nudge.missing_sign", sign=first.card.operator)
        case Kind.TARGET:
            closer = say("nudge.target_first", card=first.card)
        case _:
            closer = say("nudge.mistake_line", card=first.card, number=first.number)
    return [Slide(say(f"nudge.{problem.kind}")), Slide(closer), *_worked(say, first)]


def perhaps(say: Catalogue, missed: Attempt) -> list[Slide]:
    """For a child who is about to try again, so without the answer."""
    causes = [cause for each in missed.evidence for cause in each.causes()]
    return [cause_slide(say, cause, with_answer=False) for cause in causes[:1]]


def review(say: Catalogue, attempt: Attempt, habits: tuple[str, ...] = ()) -> list[Slide]:
    """What the child probably did, then what works. One of their `habits` is the likelier cause."""
    problem, working = attempt.problem, attempt.problem.working()
    missed = [each for each in attempt.evidence if not each.right]
    if isinstance(problem, CardProblem) and problem.kind is Kind.PLAYABLE:
        misjudged = [each for each in problem.working() if each in (e.sum for e in missed)]
        return [_verdict(say, each) for each in misjudged or problem.working()]
    causes = sorted(missed[0].causes() if missed else [], key=lambda c: c.code not in habits)
    opening = [cause_slide(say, cause, with_answer=True) for cause in causes[:1]] or _remarks(
        say, attempt
    )
    worked = [missed[0].sum] if missed else working
    return [*opening, *(slide for each in worked for slide in _worked(say, each))]


def _remarks(say: Catalogue, attempt: Attempt) -> list[Slide]:
    """Where the cards or the line that the child chose really lead."""
    problem, answer = attempt.problem, attempt.answer
    if not isinstance(problem, CardProblem):
        return []
    if problem.kind is Kind.MISTAKE:
        line, lines = problem.solution[0], problem.lines()
        causes = diagnose(*lines[line], problem.shown[line])
        picture = cause_slide(say, causes[0], with_answer=True).figure if causes else None
        found = Slide(say("mark.their_mistake", call=problem.shown[line]), picture)
        chosen = [lines[at] for at in answer[:1] if at != line]
        sound = (reason(say, calculate(*each)) for each in chosen)
        return [*(replace(s, sentence=say("mark.line_sound", sum=s.heading)) for s in sound), found]
    if problem.kind not in (Kind.MISSING, Kind.TARGET) or not attempt.wrong:
        return []
    number = problem.number
    for at in answer:
        calculation = calculate(number, problem.cards[at])
        if calculation.result is None:
            return [reason(say, calculation)]
        number = calculation.result
    leads = say("mark.leads", reached=number, target=problem.shown[0])
    return [replace(reason(say, calculation), sentence=leads)]


def _worked(say: Catalogue, asked: Practised) -> list[Slide]:
    return slides(say, explained(asked))


def _verdict(say: Catalogue, asked: CardSum) -> Slide:
    slide = reason(say, calculate(*asked))
    if asked.result is None:
        return slide
    return replace(slide, sentence=say("mark.fits", sum=slide.heading))
