"""The screens around the work: who is practising, what to practise, and the progress."""

from collections.abc import Sequence

from chalkdeck.arithmetic.cards import Operator
from chalkdeck.figures import progress
from chalkdeck.figures.slides import Slide
from chalkdeck.text.catalogue import Catalogue
from chalkdeck.tutor.learner import Learner
from chalkdeck.tutor.skills import Skill
from chalkdeck.ui.choices import Choices
from chalkdeck.ui.note import Note
from chalkdeck.ui.pictures import Pictures
from chalkdeck.ui.screen import Screen


class Lobby(Screen):
    """Two panels of choices, or the pictures of progress in their place."""

    def __init__(self) -> None:
        self.top, self.left, self.right, self.bar = (Choices() for _ in range(4))
        self.problems, self.pictures = Note(tone="care", icon="info"), Pictures()
        self.dialog = Choices(modal=True, visible=False)
        super().__init__(
            "setup lobby",
            top=self.top,
            problems=self.problems,
            seats=self.left,
            rules=self.right,
            pictures=self.pictures,
            bar=self.bar,
            dialog=self.dialog,
        )


def progress_pictures(say: Catalogue, learner: Learner, skills: Sequence[Skill]) -> list[Slide]:
    signs = {skill.operator for skill in skills}
    habits = (habit for habit in learner.habits if habit.sightings[0].sum.card.operator in signs)
    errors = [say(f"error.{habit.code}") for habit in habits]
    mending = say("practice.mending", errors=say.listed(errors)) if errors else ""
    maps = (
        Slide(
            "",
            progress.fact_map(say, learner, sign),
            say("practice.facts", sign=sign),
        )
        for sign in Operator
        if sign in signs
    )
    return [
        Slide(
            say.paragraph(mending, say("practice.legend")),
            progress.stars(say, learner, skills),
            say("practice.my_stars"),
        ),
        *maps,
    ]
