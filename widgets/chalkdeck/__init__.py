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
    from chalkdeck.text.own import Text as Text
    from chalkdeck.tutor.diagnosis import diagnose as diagnose
    from chalkdeck.ui.arithmetic.explain_page import ExplainPage as ExplainPage
    from chalkdeck.ui.arithmetic.page import ArithmeticPage as ArithmeticPage
    from chalkdeck.ui.budget import Budget as Budget
    from chalkdeck.ui.care.cards import CaseCard as CaseCard
    from chalkdeck.ui.care.cards import EventCard as EventCard
    from chalkdeck.ui.care.page import CarePage as CarePage
    from chalkdeck.ui.classroom.pupil_page import JoinPage as JoinPage
    from chalkdeck.ui.classroom.teacher_page import ClassroomPage as ClassroomPage
    from chalkdeck.ui.clock import Clock as Clock
    from chalkdeck.ui.dice import Dice as Dice
    from chalkdeck.ui.hand import Hand as Hand
    from chalkdeck.ui.keypad import Keypad as Keypad
    from chalkdeck.ui.lesson.card_map import CardMap as CardMap
    from chalkdeck.ui.lesson.care_round import CareRound as CareRound
    from chalkdeck.ui.lesson.code_link import CodeLink as CodeLink
    from chalkdeck.ui.lesson.exercise import Exercise as Exercise
    from chalkdeck.ui.lesson.lesson import Lesson as Lesson
    from chalkdeck.ui.lesson.play import Play as Play
    from chalkdeck.ui.lesson.question import Question as Question
    from chalkdeck.ui.lesson.seat_picker import SeatPicker as SeatPicker
    from chalkdeck.ui.lesson.table import Table as Table
    from chalkdeck.ui.lesson.working import Working as Working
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
    "CardMap": "ui.lesson.card_map",
    "CarePage": "ui.care.page",
    "CareRound": "ui.lesson.care_round",
    "CaseCard": "ui.care.cards",
    "ClassroomPage": "ui.classroom.teacher_page",
    "Clock": "ui.clock",
    "CodeLink": "ui.lesson.code_link",
    "Dice": "ui.dice",
    "EventCard": "ui.care.cards",
    "Exercise": "ui.lesson.exercise",
    "ExplainPage": "ui.arithmetic.explain_page",
    "Face": "figures.face",
    "Hand": "ui.hand",
    "JoinPage": "ui.classroom.pupil_page",
    "Keypad": "ui.keypad",
    "Lesson": "ui.lesson.lesson",
    "Mark": "figures.face",
    "Play": "ui.lesson.play",
    "Player": "ui.players",
    "Players": "ui.players",
    "PracticePage": "ui.practice.page",
    "Question": "ui.lesson.question",
    "RunningNumber": "ui.running_number",
    "SeatPicker": "ui.lesson.seat_picker",
    "Slide": "figures.slides",
    "StatusTracks": "ui.status_tracks",
    "Steps": "ui.steps",
    "Table": "ui.lesson.table",
    "Text": "text.own",
    "Track": "figures.tracks",
    "Working": "ui.lesson.working",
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
