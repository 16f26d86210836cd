"""A table as one still picture: the number, and the hand of the player to move."""

from chalkdeck.arithmetic.rules.view import View
from chalkdeck.drawing.shapes import Box, Figure, Label, Shape, Tone
from chalkdeck.sums.pictures.number_line import OPERATOR_TONES

WIDTH, IN_A_ROW, PITCH = 600, 9, 64


def still(view: View, limits: str, state: str, whose: str) -> Figure:
    height = 200 + PITCH * -(-len(view.hand) // IN_A_ROW)
    shapes: list[Shape] = [
        Box(0, 0, WIDTH, height, Tone.WASH, radius=14),
        Label(WIDTH / 2, 24, state, 16, Tone.SOFT, bold=False),
        Label(WIDTH / 2, 84, str(view.number), 80),
        Label(WIDTH / 2, 138, limits, 16, Tone.SOFT, bold=False),
        Label(WIDTH / 2, 174, whose, 18),
    ]
    for at, card in enumerate(view.hand):
        row, column = divmod(at, IN_A_ROW)
        x, y, tone = 16 + PITCH * column, 194 + PITCH * row, OPERATOR_TONES[card.operator]
        shapes += [
            Box(x, y, 56, 56, Tone.PAPER, tone, 8),
            Label(x + 28, y + 28, str(card), 24, tone),
        ]
    words = f"{view.number}. {state}. {whose}: {' '.join(map(str, view.hand))}"
    return Figure(tuple(shapes), words, WIDTH, height)
