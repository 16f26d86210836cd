"""The screens around the work: who is practising, what to practise, and the progress."""

from collections.abc import Sequence

from chalkdeck.core.number_cards import Operator
from chalkdeck.drawing.slide import Slide
from chalkdeck.kit.note import Note
from chalkdeck.kit.pictures import Pictures
from chalkdeck.kit.two_panels import TwoPanels
from chalkdeck.practice.learner import Learner
from chalkdeck.practice.page.progress_pictures import fact_map, stars
from chalkdeck.practice.practised import AnySkill, signs_in
from chalkdeck.practice.sum_skills import SumSkill
from chalkdeck.practice.work import Child
from chalkdeck.text.catalogue import Catalogue


class MenuScreen(TwoPanels, layout="practice-menu"):
    """Two panels of choices, or the pictures of progress in their place."""

    def __init__(self) -> None:
        self.summary, self.pictures = Note(tone="good", icon="star"), Pictures()
        super().__init__(summary=self.summary, pictures=self.pictures)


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
        Slide("", fact_map(say, learner, sign, of_sums), say("practice.facts", sign=sign))
        for sign in Operator
        if sign in (begun if begun or of_sums else signs)
    ]
    legend = say("practice.legend") if maps else ""
    return [Slide(legend, stars(say, learner, skills), say("practice.my_stars")), *maps]


def _signs(skills: Sequence[AnySkill]) -> set[Operator]:
    return {sign for skill in skills for sign in signs_in(skill)}
