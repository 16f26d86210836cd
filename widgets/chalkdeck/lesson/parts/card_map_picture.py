"""Every number against every card: which can be played where."""

from collections.abc import Iterator

from chalkdeck.core.number_cards import CARDS, Operator
from chalkdeck.drawing.shapes import Box, Figure, Label, Shape, Strokes, Tone
from chalkdeck.sums.calculation import USUAL_LIMITS, results_of
from chalkdeck.sums.pictures.number_line import OPERATOR_TONES
from chalkdeck.text.catalogue import Catalogue

NUMBERS = range(USUAL_LIMITS.ceiling + 1)
LEFT, PITCH, ROW, GAP, BARS = 44, 20, 8, 8, 84
WIDTH = LEFT + PITCH * len(NUMBERS) + 6


def playable_on(number: int) -> list[str]:
    return [str(card) for card in CARDS if results_of(card, USUAL_LIMITS)[number] is not None]


def card_map(say: Catalogue, chosen: int) -> Figure:
    """A column a number, a row a card, and above them a bar for how many cards fit."""
    top = BARS + 34
    bottom = top + len(Operator) * (9 * ROW + GAP)
    shapes: list[Shape] = [Box(_x(chosen) - 13, 0, 26, bottom, Tone.GLOW, Tone.AMBER, 6, key="at")]
    for number in NUMBERS:
        height, here = (BARS - 6) * len(playable_on(number)) / len(CARDS), number == chosen
        shapes.append(
            Box(_x(number) - 7, BARS - height, 14, height, Tone.INK if here else Tone.SILVER)
        )
        if here or (number % 5 == 0 and abs(number - chosen) > 1):
            shapes.append(Label(_x(number), BARS + 17, str(number), 20, bold=here))
    for band, operator in enumerate(Operator):
        shapes += _band(operator, top + band * (9 * ROW + GAP))
    return Figure(tuple(shapes), say("map.shows"), WIDTH, bottom)


def _band(operator: Operator, y: int) -> Iterator[Shape]:
    tone = OPERATOR_TONES[operator]
    cells = tuple(
        (_x(number) - 5, (card.digit - 0.5) * ROW, _x(number) + 5, (card.digit - 0.5) * ROW)
        for card in CARDS
        if card.operator is operator
        for number in NUMBERS
        if results_of(card, USUAL_LIMITS)[number] is not None
    )
    yield Strokes(0, y, cells, tone, ROW - 2)
    yield Label(18, y + 12, f"{operator}1", 19, tone)
    yield Label(18, y + 4.5 * ROW, "⋮", 16, tone)
    yield Label(18, y + 9 * ROW - 12, f"{operator}9", 19, tone)


def _x(number: int) -> float:
    return LEFT + (number + 0.5) * PITCH
