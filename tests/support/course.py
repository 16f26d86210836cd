"""Writing in a page's boxes, and a care class that has played and written."""

from base64 import b64decode
from io import BytesIO

from openpyxl import load_workbook

from chalkdeck.care.forecast import odds
from chalkdeck.kit.choices import Choices
from tests.support.kernel import on_screen

ONWARD = ("close", "show-all", "next-round", "see-ending", "anyway", "return")


def few_games(monkeypatch):
    """Real odds, but rough ones."""
    monkeypatch.setattr(odds, "SCOUTING_GAMES", 4)
    monkeypatch.setattr(odds, "MEASURING_GAMES", 20)


def box(visitor):
    """The writing box that is on top, with its widget."""
    shown = [each for each in on_screen(visitor.screen) if isinstance(each, Choices)]
    return next(
        (widget, control)
        for widget in sorted(shown, key=lambda each: not each.modal)
        for group in widget.groups
        for control in group.controls
        if control.name.startswith("writing-")
    )


def write(visitor, text):
    widget, field = box(visitor)
    visitor.tap(widget, "change", {"name": field.name, "text": text})


def note_reason(visitor, text):
    visitor.press("reason")
    write(visitor, text)
    visitor.press("close")


def play_live(pupils, reason=lambda pupil, view: ""):
    """To the end. Each plays their first card, after noting any `reason` for it."""
    while any(pupil.look().screen.controller.stage.name != "OVER" for pupil in pupils):
        for pupil in pupils:
            played, offered = pupil.look().screen.controller, pupil.buttons()
            if way := next((name for name in ONWARD if name in offered), None):
                pupil.press(way)
            elif played.stage.name == "CHOOSE":
                if text := reason(pupil, played.view):
                    note_reason(pupil, text)
                pupil.tap(pupil.screen.hand, "pick", 0)
                pupil.press("play")


def wait_for_odds(visitor, report=None):
    report = report or getattr(visitor.screen, "report", None) or visitor.screen.panel
    while report._working:
        visitor.tap(report, "more")
    return report._html


def workbook(teacher):
    return load_workbook(BytesIO(b64decode(teacher.exported["base64"])))
