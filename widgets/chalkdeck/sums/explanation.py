"""`explain()`: one number and one card, worked out for a script or a notebook."""

from dataclasses import dataclass, field
from html import escape
from typing import Any

from chalkdeck.core.number_cards import Card, read_action
from chalkdeck.drawing.slide import Slide
from chalkdeck.drawing.svg import to_svg
from chalkdeck.sums.calculation import USUAL_LIMITS, Limits, calculate
from chalkdeck.sums.slides import slides
from chalkdeck.text.catalogue import catalogue
from chalkdeck.text.languages import DEFAULT, read_language


@dataclass(frozen=True)
class Explanation:
    """The working of one card. A notebook shows it a step at a time, with pictures."""

    result: int | None
    """The new running number, or None where the card cannot be played."""
    language: str
    slides: list[Slide] = field(repr=False)

    @property
    def lines(self) -> list[str]:
        """One sentence a step."""
        return [slide.sentence for slide in self.slides]

    def __str__(self) -> str:
        numbered = (f"{position}. {line}" for position, line in enumerate(self.lines, start=1))
        return "\n".join((self.slides[-1].heading, *numbered))

    def _repr_html_(self) -> str:
        """Every step at once, for viewers that run no widgets."""
        items = (
            f"<li>{escape(slide.sentence)}"
            f'<div style="max-width:26em">{to_svg(slide.figure)}</div></li>'
            for slide in self.slides
            if slide.figure
        )
        return f'<ol lang="{self.language}">{"".join(items)}</ol>'

    def _repr_mimebundle_(self, **_: Any) -> dict[str, Any]:
        from chalkdeck.kit.steps import Steps  # only a notebook should pay for the widget libraries

        widget, _metadata = Steps(self.slides, language=self.language)._repr_mimebundle_() or (
            {},
            {},
        )
        return {**widget, "text/html": self._repr_html_(), "text/plain": str(self)}


def explain(
    number: int, card: Card | str, language: str = DEFAULT, limits: Limits = USUAL_LIMITS
) -> Explanation:
    """Work out `card` on `number` (0 to 99), whether or not it can be played.

    `card` may also be a function card's number effect: "+20", "-20", "999" or "77".
    Raises `ValueError` for a number, card or language that cannot be read.
    """
    calculation = calculate(number, read_action(str(card)), limits)
    language = read_language(language)
    return Explanation(calculation.result, language, slides(catalogue(language), calculation))
