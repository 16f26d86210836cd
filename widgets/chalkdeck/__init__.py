"""Chalkdeck: teaching widgets for two tabletop games.

The public names are those in `__all__`. They load on first use, so that importing a game
imports no widget library.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from chalkdeck.arithmetic.page import ArithmeticPage as ArithmeticPage
    from chalkdeck.care.case_card import CaseCard as CaseCard
    from chalkdeck.care.event_card import EventCard as EventCard
    from chalkdeck.care.pack.reading import load_pack as load_pack
    from chalkdeck.care.page import CarePage as CarePage
    from chalkdeck.classroom.pupil.page import JoinPage as JoinPage
    from chalkdeck.classroom.teacher.page import ClassroomPage as ClassroomPage
    from chalkdeck.drawing.face import Face as Face
    from chalkdeck.drawing.face import Mark as Mark
    from chalkdeck.drawing.slide import Slide as Slide
    from chalkdeck.drawing.tracks import Track as Track
    from chalkdeck.kit.budget import Budget as Budget
    from chalkdeck.kit.clock import Clock as Clock
    from chalkdeck.kit.dice import Dice as Dice
    from chalkdeck.kit.hand import Hand as Hand
    from chalkdeck.kit.keypad import Keypad as Keypad
    from chalkdeck.kit.players import Player as Player
    from chalkdeck.kit.players import Players as Players
    from chalkdeck.kit.status_tracks import StatusTracks as StatusTracks
    from chalkdeck.kit.steps import Steps as Steps
    from chalkdeck.kit.table import Table as Table
    from chalkdeck.lesson.lesson import Lesson as Lesson
    from chalkdeck.lesson.parts.card_map import CardMap as CardMap
    from chalkdeck.lesson.parts.care_round import CareRound as CareRound
    from chalkdeck.lesson.parts.code_link import CodeLink as CodeLink
    from chalkdeck.lesson.parts.exercise import Exercise as Exercise
    from chalkdeck.lesson.parts.play import Play as Play
    from chalkdeck.lesson.parts.question import Question as Question
    from chalkdeck.lesson.parts.seat_picker import SeatPicker as SeatPicker
    from chalkdeck.practice.page.page import PracticePage as PracticePage
    from chalkdeck.practice.worksheets.page import WorksheetsPage as WorksheetsPage
    from chalkdeck.sums.diagnosis import diagnose as diagnose
    from chalkdeck.sums.explain_page import ExplainPage as ExplainPage
    from chalkdeck.sums.explanation import explain as explain
    from chalkdeck.sums.running_number import RunningNumber as RunningNumber
    from chalkdeck.sums.sum import Sum as Sum
    from chalkdeck.sums.working import Working as Working
    from chalkdeck.text.own import Text as Text

_HOMES = {
    "ArithmeticPage": "arithmetic.page",
    "Budget": "kit.budget",
    "CardMap": "lesson.parts.card_map",
    "CarePage": "care.page",
    "CareRound": "lesson.parts.care_round",
    "CaseCard": "care.case_card",
    "ClassroomPage": "classroom.teacher.page",
    "Clock": "kit.clock",
    "CodeLink": "lesson.parts.code_link",
    "Dice": "kit.dice",
    "EventCard": "care.event_card",
    "Exercise": "lesson.parts.exercise",
    "ExplainPage": "sums.explain_page",
    "Face": "drawing.face",
    "Hand": "kit.hand",
    "JoinPage": "classroom.pupil.page",
    "Keypad": "kit.keypad",
    "Lesson": "lesson.lesson",
    "Mark": "drawing.face",
    "Play": "lesson.parts.play",
    "Player": "kit.players",
    "Players": "kit.players",
    "PracticePage": "practice.page.page",
    "Question": "lesson.parts.question",
    "RunningNumber": "sums.running_number",
    "SeatPicker": "lesson.parts.seat_picker",
    "Slide": "drawing.slide",
    "StatusTracks": "kit.status_tracks",
    "Steps": "kit.steps",
    "Sum": "sums.sum",
    "Table": "kit.table",
    "Text": "text.own",
    "Track": "drawing.tracks",
    "Working": "sums.working",
    "WorksheetsPage": "practice.worksheets.page",
    "diagnose": "sums.diagnosis",
    "explain": "sums.explanation",
    "load_pack": "care.pack.reading",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
