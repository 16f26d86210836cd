"""Every number against every card: which can be played where."""

from collections.abc import Iterator
from typing import NamedTuple

from chalkdeck.core.number_cards import CARDS, Operator
from chalkdeck.drawing.shapes import Box, Figure, Label, Shape, Strokes, Tone
from chalkdeck.sums.calculation import USUAL_LIMITS, results_of
from chalkdeck.sums.pictures.number_line import OPERATOR_TONES
from chalkdeck.text.catalogue import Catalogue

NUMBERS = range(USUAL_LIMITS.ceiling + 1)
LEFT, PITCH = 44, 20
WIDTH = LEFT + PITCH * len(NUMBERS) + 6


class Heights(NamedTuple):
    bars: int
    row: int
    words: int


WIDE, TALL = Heights(84, 8, 20), Heights(320, 15, 36)
"""For a board, and for an upright phone."""


def playable_on(number: int) -> list[str]:
    return [str(card) for card in CARDS if results_of(card, USUAL_LIMITS)[number] is not None]


def card_map(say: Catalogue, chosen: int, heights: Heights = WIDE) -> Figure:
    """A column a number, a row a card, and above them a bar for how many cards fit."""
    bars, row, words = heights
    top = bars + words + 14
    bottom = top + len(Operator) * 10 * row
    shapes: list[Shape] = [Box(_x(chosen) - 13, 0, 26, bottom, Tone.GLOW, Tone.AMBER, 6, key="at")]
    for number in NUMBERS:
        height, here = (bars - 6) * len(playable_on(number)) / len(CARDS), number == chosen
        shapes.append(
            Box(_x(number) - 7, bars - height, 14, height, Tone.INK if here else Tone.SILVER)
        )
        if here or (number % 5 == 0 and abs(number - chosen) * PITCH > 1.2 * words):
            x = min(_x(number), WIDTH - 0.6 * words)
            shapes.append(Label(x, bars + 7 + words / 2, str(number), words, bold=here))
    for band, operator in enumerate(Operator):
        shapes += _band(operator, top + band * 10 * row, heights)
    return Figure(tuple(shapes), say("map.shows"), WIDTH, bottom)


def _band(operator: Operator, y: int, heights: Heights) -> Iterator[Shape]:
    tone, row = OPERATOR_TONES[operator], heights.row
    cells = tuple(
        (_x(number) - 5, (card.digit - 0.5) * row, _x(number) + 5, (card.digit - 0.5) * row)
        for card in CARDS
        if card.operator is operator
        for number in NUMBERS
        if results_of(card, USUAL_LIMITS)[number] is not None
    )
    yield Strokes(0, y, cells, tone, min(row - 2, 8))
    for rows, text in ((1.5, f"{operator}1"), (4.5, "⋮"), (7.5, f"{operator}9")):
        yield Label(LEFT / 2 - 1, y + rows * row, text, heights.words - 1, tone)


def _x(number: int) -> float:
    return LEFT + (number + 0.5) * PITCH
