"""An explanation ready to be shown: for each step, a sentence and its picture."""

from enum import Enum

from chalkdeck.core.number_cards import face
from chalkdeck.core.step import Step
from chalkdeck.drawing.slide import Slide
from chalkdeck.sums.calculation import Calculation
from chalkdeck.sums.pictures.illustrate import illustrate
from chalkdeck.sums.steps import work_out
from chalkdeck.text.catalogue import Catalogue
from chalkdeck.text.languages import reads_groups_first


def slides(say: Catalogue, calculation: Calculation) -> list[Slide]:
    """The whole working. The heading keeps the answer back until the last step."""
    *working, last = _steps(say, calculation)
    asking = f"{question(calculation)} ?"
    shown = [_slide(say, calculation, step, asking) for step in working]
    return [*shown, _slide(say, calculation, last, headline(calculation))]


def reason(say: Catalogue, calculation: Calculation) -> Slide:
    """Why a card cannot be played, on one slide."""
    return _slide(say, calculation, _steps(say, calculation)[-1], headline(calculation))


def question(calculation: Calculation) -> str:
    return f"{calculation.number}, {face(calculation.action)} →"


def headline(calculation: Calculation) -> str:
    """An arrow, never an equals sign: 24 × 3 is not 12."""
    asked = question(calculation)
    return asked.removesuffix(" →") if calculation.obstacle else f"{asked} {calculation.reached}"


def _steps(say: Catalogue, calculation: Calculation) -> list[Step]:
    return work_out(calculation, groups_first=reads_groups_first(say.language))


def _slide(say: Catalogue, calculation: Calculation, step: Step, heading: str) -> Slide:
    figure = illustrate(say, step, face(calculation.action))
    return Slide(say.step(step), figure, heading)


def effect_name(say: Catalogue, effect: Enum) -> str:
    return say(f"effect.{effect.name.lower()}.name")
