"""Chalkdeck: teaching widgets for two tabletop games.

The public names are those in `__all__`. They load on first use, so that importing a game
imports no widget library.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from chalkdeck.explanation import explain as explain
    from chalkdeck.figures.face import Face as Face
    from chalkdeck.figures.face import Mark as Mark
    from chalkdeck.figures.slides import Slide as Slide
    from chalkdeck.figures.tracks import Track as Track
    from chalkdeck.files.pack import load_pack as load_pack
    from chalkdeck.tutor.diagnosis import diagnose as diagnose
    from chalkdeck.ui.arithmetic.explain_page import ExplainPage as ExplainPage
    from chalkdeck.ui.arithmetic.page import ArithmeticPage as ArithmeticPage
    from chalkdeck.ui.budget import Budget as Budget
    from chalkdeck.ui.care.cards import CaseCard as CaseCard
    from chalkdeck.ui.care.cards import EventCard as EventCard
    from chalkdeck.ui.care.page import CarePage as CarePage
    from chalkdeck.ui.clock import Clock as Clock
    from chalkdeck.ui.dice import Dice as Dice
    from chalkdeck.ui.hand import Hand as Hand
    from chalkdeck.ui.keypad import Keypad as Keypad
    from chalkdeck.ui.players import Player as Player
    from chalkdeck.ui.players import Players as Players
    from chalkdeck.ui.practice.page import PracticePage as PracticePage
    from chalkdeck.ui.running_number import RunningNumber as RunningNumber
    from chalkdeck.ui.status_tracks import StatusTracks as StatusTracks
    from chalkdeck.ui.steps import Steps as Steps
    from chalkdeck.ui.worksheets.page import WorksheetsPage as WorksheetsPage

_HOMES = {
    "ArithmeticPage": "ui.arithmetic.page",
    "Budget": "ui.budget",
    "CarePage": "ui.care.page",
    "CaseCard": "ui.care.cards",
    "Clock": "ui.clock",
    "Dice": "ui.dice",
    "EventCard": "ui.care.cards",
    "ExplainPage": "ui.arithmetic.explain_page",
    "Face": "figures.face",
    "Hand": "ui.hand",
    "Keypad": "ui.keypad",
    "Mark": "figures.face",
    "Player": "ui.players",
    "Players": "ui.players",
    "PracticePage": "ui.practice.page",
    "RunningNumber": "ui.running_number",
    "Slide": "figures.slides",
    "StatusTracks": "ui.status_tracks",
    "Steps": "ui.steps",
    "Track": "figures.tracks",
    "WorksheetsPage": "ui.worksheets.page",
    "diagnose": "tutor.diagnosis",
    "explain": "explanation",
    "load_pack": "files.pack",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
