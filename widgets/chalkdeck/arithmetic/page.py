"""The arithmetic game's page."""

from chalkdeck.arithmetic.description import ARITHMETIC_GAME
from chalkdeck.arithmetic.house_rules import PUBLISHED
from chalkdeck.games.page import GamePage
from chalkdeck.kit.base.screen import Screen
from chalkdeck.kit.controls import Button, action


class ArithmeticPage(GamePage):
    """The whole arithmetic game, from set-up to the end. It resumes where it was left."""

    def __init__(self) -> None:
        super().__init__(ARITHMETIC_GAME)

    def _draw_setup(self, *tools: Button) -> Screen:
        printing = action(self._say, "print-cards", self._print_cards, "print")
        return super()._draw_setup(*tools, *[printing] * (self._plan.values["house"] != PUBLISHED))

    def _print_cards(self) -> None:
        from chalkdeck.arithmetic.cut_outs import cut_outs  # Jinja is slow to import

        self.print(cut_outs(self._say, ARITHMETIC_GAME.agree(self._plan.agreed()[0])))
