"""An explanation ready to be shown: for each step, a sentence and its picture."""

from dataclasses import dataclass

from chalkdeck.arithmetic.calculation import Action, Calculation
from chalkdeck.arithmetic.function_cards import NumberEffect
from chalkdeck.arithmetic.working import work_out
from chalkdeck.core.step import Step
from chalkdeck.figures.illustrate import illustrate
from chalkdeck.figures.shapes import Figure
from chalkdeck.text.catalogue import Catalogue
from chalkdeck.text.languages import reads_groups_first


@dataclass(frozen=True)
class Slide:
    """One step: what is said, the picture beside it, and what it is about."""

    sentence: str
    figure: Figure | None = None
    heading: str = ""


def slides(say: Catalogue, calculation: Calculation) -> list[Slide]:
    """The whole working. The heading keeps the answer back until the last step."""
    *working, last = _steps(say, calculation)
    asking = f"{question(calculation)} ?"
    shown = [_slide(say, calculation, step, asking) for step in working]
    return [*shown, _slide(say, calculation, last, headline(calculation))]


def reason(say: Catalogue, calculation: Calculation) -> Slide:
    """Why a card cannot be played, on one slide."""
    return _slide(say, calculation, _steps(say, calculation)[-1], headline(calculation))


def face(action: Action) -> str:
    """What is printed on a card. "77" would read as a number, so seven sevens is "7×7"."""
    return "7×7" if action is NumberEffect.SEVENS else str(action)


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
