"""Chalkdeck: teaching widgets for two tabletop games.

The public names are those in `__all__`. They load on first use, so that importing a game
imports no widget library.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from chalkdeck.explanation import explain as explain
    from chalkdeck.figures.slides import Slide as Slide
    from chalkdeck.ui.arithmetic.explain_page import ExplainPage as ExplainPage
    from chalkdeck.ui.arithmetic.game_page import ArithmeticPage as ArithmeticPage
    from chalkdeck.ui.clock import Clock as Clock
    from chalkdeck.ui.hand import Hand as Hand
    from chalkdeck.ui.keypad import Keypad as Keypad
    from chalkdeck.ui.players import Player as Player
    from chalkdeck.ui.players import Players as Players
    from chalkdeck.ui.running_number import RunningNumber as RunningNumber
    from chalkdeck.ui.steps import Steps as Steps

_HOMES = {
    "ArithmeticPage": "ui.arithmetic.game_page",
    "Clock": "ui.clock",
    "ExplainPage": "ui.arithmetic.explain_page",
    "Hand": "ui.hand",
    "Keypad": "ui.keypad",
    "Player": "ui.players",
    "Players": "ui.players",
    "RunningNumber": "ui.running_number",
    "Slide": "figures.slides",
    "Steps": "ui.steps",
    "explain": "explanation",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
