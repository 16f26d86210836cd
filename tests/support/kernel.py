"""A page in a kernel, sent the very messages that its browser would send."""

import json

from chalkdeck.kit.choices import Choices
from chalkdeck.kit.controls import Button
from tests.support.columns import boxes_for


def tap(widget, intent, value=None, **stamp):
    widget._handle_custom_msg({"intent": intent, "value": value, **stamp}, [])


class Visitor:
    """Keeps the browser's side: the stored work, the moment on show, and any trouble."""

    def __init__(self, page, address="", saved=None, unfinished=None, library=None):
        self.page, self.saved, self.moment, self.set_aside = page, saved, None, []
        self.library, self.told = library, ""
        for widget in page._kit_widgets:
            widget.send = self._hear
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
            },
        )

    def _hear(self, message):
        assert "trouble" not in message
        if message.get("do") == "show":
            self.moment, self.saved = message["moment"], message["saved"] or self.saved
            self.unfinished = json.loads(json.dumps(message["unfinished"]))
        elif message.get("do") == "storeLibrary":
            self.library = message["text"]
        elif message.get("do") in ("print", "download"):
            self.exported = message
        elif message.get("do") == "tell":
            self.told = message["text"]
        elif message.get("do") == "setAside":
            self.set_aside, self.saved = [*self.set_aside, self.saved], None

    @property
    def screen(self):
        return self.page.children[-1]

    def tap(self, widget, intent, value=None):
        widget.send = self._hear  # it may have been made since the page opened
        tap(widget, intent, value, moment=self.moment)

    def buttons(self):
        """Each button that can be pressed now, with its widget."""
        shown = [
            widget
            for widget in self.screen.kit_widgets()
            if isinstance(widget, Choices) and widget.visible
        ]
        return {
            control.name: widget
            for widget in [each for each in shown if each.modal] or shown
            for group in widget.groups
            for control in group.controls
            if isinstance(control, Button) and control.enabled and control.press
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
        return " ".join(self.screen.note.lines)
