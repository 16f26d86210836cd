"""The screens around the work: who is practising, what to practise, and the progress."""

from collections.abc import Sequence

from chalkdeck.arithmetic.cards import Operator
from chalkdeck.figures import progress
from chalkdeck.figures.slides import Slide
from chalkdeck.text.catalogue import Catalogue
from chalkdeck.tutor.learner import Learner
from chalkdeck.tutor.skills import Skill
from chalkdeck.tutor.work import Child
from chalkdeck.ui.choices import Choices
from chalkdeck.ui.note import Note
from chalkdeck.ui.pictures import Pictures
from chalkdeck.ui.screen import Screen


class Lobby(Screen):
    """Two panels of choices, or the pictures of progress in their place."""

    def __init__(self) -> None:
        self.top, self.left, self.right, self.bar = (Choices() for _ in range(4))
        self.problems, self.pictures = Note(tone="care", icon="info"), Pictures()
        self.summary = Note(tone="good", icon="star")
        self.dialog = Choices(modal=True, visible=False)
        super().__init__(
            "setup lobby",
            top=self.top,
            problems=self.problems,
            summary=self.summary,
            seats=self.left,
            rules=self.right,
            pictures=self.pictures,
            bar=self.bar,
            dialog=self.dialog,
        )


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
    return say("practice.finished", count=last[0].length, right=right), tips


def progress_pictures(say: Catalogue, learner: Learner, skills: Sequence[Skill]) -> list[Slide]:
    """A sign's map appears once it has something on it."""
    signs = {skill.operator for skill in skills}
    begun = signs & {fact.card.operator for fact in learner.facts}
    maps = (
        Slide("", progress.fact_map(say, learner, sign), say("practice.facts", sign=sign))
        for sign in Operator
        if sign in (begun or signs)
    )
    stars = progress.stars(say, learner, skills)
    return [Slide(say("practice.legend"), stars, say("practice.my_stars")), *maps]
