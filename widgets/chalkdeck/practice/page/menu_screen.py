"""The screens around the work: who is practising, what to practise, and the progress."""

from collections.abc import Sequence

from chalkdeck.core.number_cards import Operator
from chalkdeck.drawing.slide import Slide
from chalkdeck.kit.note import Note
from chalkdeck.kit.pictures import Pictures
from chalkdeck.kit.two_panels import TwoPanels
from chalkdeck.practice.learner import Learner
from chalkdeck.practice.page import progress_pictures
from chalkdeck.practice.skills import Skill
from chalkdeck.practice.work import Child
from chalkdeck.text.catalogue import Catalogue


class MenuScreen(TwoPanels, layout="practice-menu"):
    """Two panels of choices, or the pictures of progress in their place."""

    def __init__(self) -> None:
        self.summary, self.pictures = Note(tone="good", icon="star"), Pictures()
        super().__init__(summary=self.summary, pictures=self.pictures)


def summing_up(say: Catalogue, child: Child, skills: Sequence[Skill]) -> tuple[str, list[str]]:
    """How the work that has just ended went, and what to think of next."""
    signs, last = {skill.operator for skill in skills}, child.works[-1:]
    habits = (h for h in child.learner.habits if h.sightings[0].sum.card.operator in signs)
    tips = [
        say.paragraph(
            say("practice.mending", errors=say(f"error.{habit.code}")),
            say(f"nudge.{habit.sightings[-1].sum.skill}"),
        )
        for habit in habits
    ]
    if not (last and last[0].finished):
        return "", tips
    right = sum(each.right for each in last[0].attempts)
    done = sum(each.right or each.wrong for each in last[0].attempts)
    if done < last[0].length:
        return say("practice.partly", done=done, count=last[0].length, right=right), tips
    return say("practice.finished", count=done, right=right), tips


def progress_slides(say: Catalogue, learner: Learner, skills: Sequence[Skill]) -> list[Slide]:
    """A sign's map appears once it has something on it."""
    signs = {skill.operator for skill in skills}
    begun = signs & {fact.card.operator for fact in learner.facts}
    maps = (
        Slide("", progress_pictures.fact_map(say, learner, sign), say("practice.facts", sign=sign))
        for sign in Operator
        if sign in (begun or signs)
    )
    stars = progress_pictures.stars(say, learner, skills)
    return [Slide(say("practice.legend"), stars, say("practice.my_stars")), *maps]
