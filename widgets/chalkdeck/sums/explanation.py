"""`explain()`: a sum, or one card on one number, worked out for a script or a notebook."""

from dataclasses import dataclass, field, replace
from functools import cache, partial
from html import escape
from typing import Any

from chalkdeck.core.number_cards import Action, Card, read_action
from chalkdeck.drawing.slide import Slide
from chalkdeck.drawing.svg import to_svg
from chalkdeck.sums.calculation import USUAL_LIMITS, Calculation, Limits, calculate
from chalkdeck.sums.slides import slides
from chalkdeck.sums.sum import Sum, as_sum
from chalkdeck.text.catalogue import catalogue
from chalkdeck.text.languages import DEFAULT, read_language


@dataclass(frozen=True)
class Explanation:
    """The working of a sum or a card. A notebook shows it a step at a time, with pictures."""

    result: int | None
    """A sum's result; or the new running number, and None where the card cannot be played."""
    language: str
    slides: list[Slide] = field(repr=False)
    remainder: int = 0
    answer: int | None = None
    """What was asked for: the missing number, if there is one, or else the result."""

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

        steps = Steps(self.slides, language=self.language)
        widget, _metadata = steps._repr_mimebundle_() or ({}, {})
        return {**widget, "text/html": self._repr_html_(), "text/plain": str(self)}


def explain(
    number: int | Sum | str,
    card: Card | str | None = None,
    language: str = DEFAULT,
    limits: Limits = USUAL_LIMITS,
) -> Explanation:
    """Work out a sum, such as "38 + 25"; or `card` on `number` (0 to 99), playable or not.

    `card` may also be a function card's number effect: "+20", "-20", "999" or "77".
    Raises `ValueError` for a sum, number, card or language that cannot be read.
    """
    say = catalogue(read_language(language))
    asked = read_asked(number, card, limits, say.language)
    remainder, answer = (
        (asked.remainder, asked.answer) if isinstance(asked, Sum) else (0, asked.result)
    )
    return Explanation(
        asked.result, say.language, _translatable(asked, say.language), remainder, answer
    )


def _translatable(asked: Sum | Calculation, language: str) -> list[Slide]:
    in_language = cache(lambda other: slides(catalogue(other), asked))

    def reworded(at: int, other: str) -> Slide:
        theirs: list[Slide] = in_language(other)
        return theirs[min(at, len(theirs) - 1)]

    own = enumerate(in_language(language))
    return [replace(slide, _in_language=partial(reworded, at)) for at, slide in own]


def read_asked(
    number: int | Sum | str, card: Action | str | None, limits: Limits, language: str = DEFAULT
) -> Sum | Calculation:
    """A sum alone, or a number with a card."""
    if card is None:
        return as_sum(number, language)
    if isinstance(number, Sum | str):
        raise ValueError('a sum takes no card: write explain("38 + 25", language="ja")')
    return calculate(number, read_action(str(card)), limits)
