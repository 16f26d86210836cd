"""A page in a kernel, with the very messages that pass between it and a browser."""

import json

import comm
import ipywidgets.comm
from ipywidgets.widgets.widget import _instances

from chalkdeck.kit.choices import Choices
from chalkdeck.kit.controls import Button, Copy
from tests.support.columns import boxes_for


class Wire(comm.DummyComm):
    """A widget's line to the browser. At its far end is all that the browser knows of it."""

    def __init__(self, **opening):
        self.received = {}
        super().__init__(**opening)

    def publish_msg(self, msg_type, data=None, **_):
        self.deliver((data or {}).get("state", {}))

    def deliver(self, state):
        self.received |= json.loads(json.dumps(state, allow_nan=False))


ipywidgets.comm.create_comm = Wire  # importing ipykernel would replace the one in `comm`


def seen(widget):
    """Its traits as the browser has them, or would if it were shown now."""
    widget.open()
    return widget.comm.received


def with_id(model_id):
    return _instances[model_id.removeprefix("IPY_MODEL_")]


def on_screen(widget):
    """The widget and all within it that the browser draws."""
    if seen(widget).get("visible", True):
        yield widget
        for child in seen(widget).get("children", ()):
            yield from on_screen(with_id(child))


def tap(widget, intent, value=None, **stamp):
    widget._handle_custom_msg({"intent": intent, "value": value, **stamp}, [])


def _pressable(choices):
    ours = (control for group in choices.groups for control in group.controls)
    buttons = (control for control in ours if isinstance(control, Button))
    acting = {each.name for each in buttons if each.press or isinstance(each, Copy)}
    drawn = (control for group in seen(choices)["_groups"] for control in group["controls"])
    return [each["name"] for each in drawn if each["name"] in acting and each["enabled"]]


class Visitor:
    """Keeps the browser's side: the stored work, the moment on show, and any trouble."""

    def __init__(self, page, address="", saved=None, unfinished=None, library=None, **more):
        self.page, self.saved, self.moment, self.set_aside = page, saved, None, []
        self.library, self.told = library, ""
        for widget in page._kit_widgets:
            widget.send = self._hear
        address, _, more["fragment"] = address.partition("#")
        pairs = [part.split("=", 1) for part in address.split("&") if part]
        tap(
            page._browser,
            "visit",
            {
                "address": pairs,
                "languages": ["en"],
                "saved": saved,
                "unfinished": unfinished,
                "library": library,
                **more,
            },
        )

    def _hear(self, message):
        assert "trouble" not in message
        if message.get("do") == "show":
            self.moment, self.saved = message["moment"], message["saved"] or self.saved
            self.unfinished = json.loads(json.dumps(message["unfinished"]))
            for model_id, state in message["states"].items():
                with_id(model_id).comm.deliver(state)
        elif message.get("do") == "storeLibrary":
            self.library = message["text"]
        elif message.get("do") in ("print", "download"):
            self.exported = message
        elif "copy" in message:
            self.copied = message["copy"]
        elif message.get("do") == "rememberReadings":
            self.reads = message["wanted"]
        elif message.get("do") == "tell":
            self.told = message["text"]
        elif message.get("do") == "setAside":
            self.set_aside, self.saved = [*self.set_aside, self.saved], None

    @property
    def screen(self):
        return with_id(seen(self.page)["children"][-1])

    def tap(self, widget, intent, value=None):
        widget.send = self._hear  # it may have been made since the page opened
        tap(widget, intent, value, moment=self.moment)

    def buttons(self):
        """Each button that can be pressed now, with its widget."""
        shown = [widget for widget in on_screen(self.screen) if isinstance(widget, Choices)]
        return {
            name: widget
            for widget in [each for each in shown if seen(each)["modal"]] or shown
            for name in _pressable(widget)
        }

    def press(self, *names):
        for name in names:
            self.tap(self.buttons()[name], "press", {"name": name})

    def pick(self, card):
        self.tap(self.screen.hand, "pick", list(map(str, self.screen.hand.cards)).index(str(card)))

    def play(self, card, call):
        self.pick(card)
        self.tap(self.screen.keypad, "submit", str(call))

    def play_well(self):
        """One sound move by whoever's turn it is."""
        if over := {"next-round", "again"} & self.buttons().keys():
            self.press(*over)
            self.press(*{"drop-and-deal"} & self.buttons().keys())
        elif plays := self.screen.controller.view.plays():
            self.play(plays[0].card, plays[0].call)
        else:
            self.press("end-round" if "end-round" in self.buttons() else "stuck")

    def make_moves(self, count):
        for _ in range(count):
            before = self.saved
            self.play_well()
            if self.saved == before:  # the table asked about a function card first
                self.play_well()
            assert self.saved != before

    def answer(self, view, answer):
        """Give an answer at a view, and have it checked if there is a button for that."""
        if (columns := getattr(view, "columns", None)) and columns.visible:
            for at, digit in boxes_for(columns.sum, answer):
                self.tap(columns, "pick", at)
                self.tap(columns, "key", digit)
            self.tap(columns, "key", "enter")
            return
        for at, value in enumerate(answer):
            if view.hand.visible:
                self.tap(view.hand, "pick", value)
            elif at == 0 and not view.keypad.enabled:
                self.tap(view.card, "pick", value)
            else:
                self.tap(view.keypad, "submit", str(value))
        if "check" in self.buttons():
            self.press("check")

    def run_out(self, clock):
        self.tap(clock, "expire", clock._lap)

    @property
    def note(self):
        return " ".join(seen(self.screen.note)["lines"])
