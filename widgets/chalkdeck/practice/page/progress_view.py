"""A child's progress: how their last work went, stars for skills, and maps of known facts."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache

from chalkdeck.core.number_cards import DIGITS, Card, Operator
from chalkdeck.drawing.shapes import Box, Figure, Label, Shape, Tone
from chalkdeck.drawing.slide import Slide
from chalkdeck.practice.learner import STARS, Fact, Learner
from chalkdeck.practice.practised import AnySkill, signs_in
from chalkdeck.practice.skills import skills_with, sums_for
from chalkdeck.practice.sum_skills import SumSkill
from chalkdeck.practice.work import Child
from chalkdeck.sums.pictures.number_line import OPERATOR_TONES
from chalkdeck.sums.sum import BOX
from chalkdeck.text.catalogue import Catalogue

ROW, CELL, EDGE = 52, 30, 34


def summing_up(say: Catalogue, child: Child, skills: Sequence[AnySkill]) -> tuple[str, list[str]]:
    """How the work that has just ended went, and what to think of next."""
    signs, last = _signs(skills), child.works[-1:]
    tips = [
        say.paragraph(
            say("practice.mending", errors=say(f"error.{habit.code}")),
            say(f"nudge.{habit.sightings[-1].skill}"),
        )
        for habit in child.learner.habits
        if habit.sightings[0].operator in signs
    ]
    if not (last and last[0].finished):
        return "", tips
    right = sum(each.right for each in last[0].attempts)
    done = sum(each.complete or each.wrong for each in last[0].attempts)
    if done < last[0].length:
        return say("practice.partly", done=done, count=last[0].length, right=right), tips
    return say("practice.finished", count=done, right=right), tips


def progress_slides(say: Catalogue, learner: Learner, skills: Sequence[AnySkill]) -> list[Slide]:
    """A sign's map appears once it has something on it."""
    signs, of_sums = _signs(skills), isinstance(skills[0], SumSkill)
    begun = signs & {fact.card.operator for fact in learner.facts}
    maps = [
        Slide("", _fact_map(say, learner, sign, of_sums), say("practice.facts", sign=sign))
        for sign in Operator
        if sign in (begun if begun or of_sums else signs)
    ]
    legend = say("practice.legend") if maps else ""
    return [Slide(legend, _stars(say, learner, skills), say("practice.my_stars")), *maps]


def _signs(skills: Sequence[AnySkill]) -> set[Operator]:
    return {sign for skill in skills for sign in signs_in(skill)}


def _stars(say: Catalogue, learner: Learner, skills: Iterable[AnySkill]) -> Figure:
    shapes: list[Shape] = []
    words = []
    for row, skill in enumerate(skills):
        y, won, (first, *others) = row * ROW, learner.stars(skill), signs_in(skill)
        symbol, tone = (BOX, Tone.SOFT) if others else (first, OPERATOR_TONES[first])
        filled = 240 * min(learner.mastery.get(skill, 0) / STARS[-1], 1)
        shapes += [
            Label(16, y + 26, symbol, 34, tone),
            Label(160, y + 16, say(f"skill.{skill}"), 21),
            Box(40, y + 32, 240, 12, Tone.SAND, radius=6),
            Box(40, y + 32, filled, 12, tone, radius=6),
        ]
        for star in range(len(STARS)):
            sign, colour = ("★", Tone.AMBER) if star < won else ("☆", Tone.FAINT)
            shapes.append(Label(308 + 36 * star, y + 26, sign, 36, colour))
        words.append(say("practice.stars", skill=say(f"skill.{skill}"), stars=won))
    return Figure(tuple(shapes), say.listed(words), 400, ROW * len(words))


def _fact_map(say: Catalogue, learner: Learner, operator: Operator, of_sums: bool) -> Figure:
    """A column for each card. With cards, facts past the ceiling never come up, and get no cell."""
    facts, tone = _facts(operator, of_sums), OPERATOR_TONES[operator]
    digits = sorted({fact.digit for fact in facts})
    side = say("practice.facts_answers" if operator is Operator.DIVIDE else "practice.facts_rows")
    foot = EDGE + (len(digits) + 0.4) * CELL
    shapes: list[Shape] = [Label(EDGE / 2, foot, "↑", 14, Tone.SOFT)]
    shapes.append(Label(EDGE + CELL, foot, side, 14, Tone.SOFT, bold=False))
    for digit in DIGITS:
        card = str(Card(operator, digit))
        shapes.append(Label(EDGE + (digit - 0.5) * CELL, EDGE / 2, card, 17, tone))
    for row, digit in enumerate(digits):
        shapes.append(Label(EDGE / 2, EDGE + (row + 0.5) * CELL, str(digit), 17))
    for fact in facts:
        x, y = EDGE + (fact.card.digit - 1) * CELL, EDGE + digits.index(fact.digit) * CELL
        shapes += _cell(x, y, learner.facts.get(fact), tone)
    seen = [learner.facts[fact] for fact in facts if fact in learner.facts]
    words = say("practice.facts_known", known=sum(seen), missed=seen.count(False), count=len(facts))
    return Figure(tuple(shapes), words, EDGE + 9 * CELL + 2, EDGE + 11 * CELL)


def _cell(x: int, y: int, known: bool | None, tone: Tone) -> Iterator[Shape]:
    fill = {True: tone, False: Tone.GLOW, None: Tone.SAND}[known]
    yield Box(x + 1, y + 1, CELL - 2, CELL - 2, fill, radius=6)
    if known is not None:
        mark, ink = ("✓", Tone.PAPER) if known else ("?", Tone.INK)
        yield Label(x + CELL / 2, y + CELL / 2, mark, 19, ink)


@cache
def _facts(operator: Operator, of_sums: bool) -> tuple[Fact, ...]:
    if of_sums:
        rows = DIGITS if operator is Operator.DIVIDE else range(10)
        return tuple(Fact(Card(operator, digit), row) for digit in DIGITS for row in rows)
    sums = (each for skill in sorted(skills_with({operator})) for each in sums_for(skill))
    return tuple(fact for fact in dict.fromkeys(map(Fact.behind, sums)) if fact and fact.digit < 10)
