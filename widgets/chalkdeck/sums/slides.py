"""An explanation ready to be shown: for each step, a sentence and its picture."""

from enum import Enum
from functools import partial

from chalkdeck.core.number_cards import face
from chalkdeck.core.step import Step
from chalkdeck.drawing.slide import Slide
from chalkdeck.sums.calculation import Calculation
from chalkdeck.sums.pictures.illustrate import illustrate
from chalkdeck.sums.sentences import sentence
from chalkdeck.sums.steps.moves import around_a_sum
from chalkdeck.sums.steps.sums import steps_of
from chalkdeck.sums.sum import BOX, Blank, Sum
from chalkdeck.text.catalogue import Catalogue
from chalkdeck.text.languages import DEFAULT, reads_groups_first


def slides(say: Catalogue, asked: Sum | Calculation) -> list[Slide]:
    """The whole working. The heading keeps the answer back until the last step."""
    *working, last = steps(say, asked)
    shown = [slide(say, asked, step, asking(asked, say.language)) for step in working]
    return [*shown, slide(say, asked, last, headline(asked, say.language))]


def reason(say: Catalogue, calculation: Calculation) -> Slide:
    """Why a card can or cannot be played, on one slide. A check by adding is no reason."""
    *_, last = (each for each in steps(say, calculation) if each.kind != "subtract.check")
    return slide(say, calculation, last, headline(calculation))


def steps(say: Catalogue, asked: Sum | Calculation) -> list[Step]:
    """Where a card cannot be played, the last one gives the whole reason."""
    groups_first = reads_groups_first(say.language)
    if isinstance(asked, Sum):
        return steps_of(asked, groups_first)
    return around_a_sum(asked, groups_first)


def slide(say: Catalogue, asked: Sum | Calculation, step: Step, heading: str = "") -> Slide:
    words = {"equation": asked.equation(say.language)} if isinstance(asked, Sum) else {}
    return Slide(sentence(say, step, **words), partial(illustrate, say, step, asked), heading)


def question(calculation: Calculation) -> str:
    """A face with no sign is bracketed, or "49, 999" would read as one number."""
    card = face(calculation.action)
    return f"{calculation.number}, {f'[{card}]' if card[0].isdigit() else card} →"


def asking(asked: Sum | Calculation, language: str = DEFAULT) -> str:
    """The heading while the answer is not yet known."""
    if isinstance(asked, Sum):
        return asked.question(language, "?" if asked.blank is Blank.RESULT else BOX)
    return f"{question(asked)} ?"


def headline(asked: Sum | Calculation, language: str = DEFAULT) -> str:
    """A card's move has an arrow, never an equals sign: 24 × 3 is not 12."""
    if isinstance(asked, Sum):
        return asked.equation(language)
    move = question(asked)
    return move.removesuffix(" →") if asked.obstacle else f"{move} {asked.reached}"


def effect_name(say: Catalogue, effect: Enum) -> str:
    return say(f"effect.{effect.name.lower()}.name")
