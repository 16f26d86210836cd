"""The arithmetic game's page."""

from chalkdeck.arithmetic.description import ARITHMETIC_GAME
from chalkdeck.games.page import GamePage


class ArithmeticPage(GamePage):
    """The whole arithmetic game, from set-up to the end. It resumes where it was left."""

    def __init__(self) -> None:
        super().__init__(ARITHMETIC_GAME)
