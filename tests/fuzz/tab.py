"""A browser's tab without the browser: what it stores, and every tap that its screen offers."""

import json
import re
from base64 import b64decode, b64encode
from dataclasses import dataclass, field

from chalkdeck import CardMap, Clock, Hand, Keypad, Players, Steps
from chalkdeck.arithmetic import Card, Limits, result
from chalkdeck.kit.choices import Choices
from chalkdeck.kit.controls import Button, Field, Select
from chalkdeck.kit.panel import Panel
from chalkdeck.lesson.bar import LessonBar
from chalkdeck.practice.page.problem_card import ProblemCard
from chalkdeck.sums.columns import Columns
from tests.fuzz import mangling, samples
from tests.lessons.course import lesson_in, on_show
from tests.support.kernel import tap

FILES = {
    "pack": [samples.PACK, samples.PACK.replace("\n", "\nadds_to_builtin = true\n", 1)],
    "problems": samples.PROBLEMS,
    "list": [*samples.CLASS_LISTS, samples.WORKBOOK],
    "progress": [samples.PROGRESS],
    "hand-ins": [samples.PROGRESS, samples.WRITING, samples.LINES],
    "lesson": [samples.OWN_LESSON],
    "picture": [b64decode(re.search('base64,(.*?)"', samples.OWN_LESSON)[1])],
}


@dataclass
class Device:
    saved: str | None = None
    library: str | None = None
    set_aside: list = field(default_factory=list)
    borrowed: dict = field(default_factory=dict)
    place: dict = field(default_factory=dict)
    """Where the page is: its host, and the fragment of its address."""


class Tab:
    def __init__(self, notebook, device, address=(), unfinished=None):
        self.notebook, self.device, self.address = notebook, device, list(address)
        self.unfinished, self.moment, self.wants_reload = unfinished, None, False
        self.page = lesson_in(notebook)
        self.page._browser.send = self._hear
        visit = {"address": self.address, "languages": ["en"], "unfinished": unfinished}
        visit |= {"borrowed": device.borrowed, **device.place}
        self.tell("visit", visit | {"saved": device.saved, "library": device.library})

    def reloaded(self):
        return Tab(self.notebook, self.device, self.address, self.unfinished)

    def tell(self, intent, value):
        tap(self.page._browser, intent, value)

    def tap(self, widget, intent, value):
        widget.send = self._hear
        tap(widget, intent, value, moment=self.moment)

    def offers(self, dice):
        shown = on_show(self.page)
        dialogs = [widget for widget in shown if isinstance(widget, Choices) and widget.modal]
        return [(widget, *each) for widget in dialogs or shown for each in _taps(widget, dice)]

    def choices_with(self, kind, name):
        shown = (widget for widget in on_show(self.page) if isinstance(widget, Choices))
        controls = ((w, each) for w in shown for group in w.groups for each in group.controls)
        return [w for w, each in controls if isinstance(each, kind) and each.name == name]

    def _hear(self, message):
        assert "trouble" not in message
        sent = json.dumps(message, ensure_ascii=False, allow_nan=False).encode()  # as a kernel does
        match json.loads(sent):
            case {"do": "show", "moment": moment, "saved": saved, "unfinished": unfinished}:
                self.moment, self.unfinished = moment, unfinished
                self.device.saved = self.device.saved if saved is None else saved
            case {"do": "storeLibrary", "text": text}:
                self.device.library = text
            case {"do": "setAside", "what": what}:
                self.device.set_aside.append(getattr(self.device, what))
                setattr(self.device, what, None)
            case {"do": "forget"}:
                self.device.saved = None
            case {"do": "clearAddress", "parameters": parameters}:
                self.address = list(parameters.items())
            case {"do": "reload"}:
                self.wants_reload = True


def _taps(widget, dice):
    if not getattr(widget, "enabled", True):
        return []
    match widget:
        case Choices():
            controls = (control for group in widget.groups for control in group.controls)
            return [each for control in controls for each in _uses(control, dice)]
        case Hand(covered=True):
            return [("uncover", None)]
        case Hand(cards=among) | Players(players=among) | ProblemCard(rows=among):
            return [("pick", at) for at in range(len(among))]
        case CardMap():
            return [("pick", dice.randint(-1, 51))]
        case Keypad():
            return [("submit", str(_call(widget.prompt, dice)))]
        case Steps():
            return [("move", 1), ("move", -1)]
        case Clock(running=True):
            return [("expire", widget._lap)]
        case LessonBar():
            return [
                (name, None)
                for name in ["back", "next", "retreat", "advance", "menu", "notes", "readings"]
            ] + [("hand-in", None)] * widget.hands_in
        case Panel():
            names = re.findall('<button[^>]* data-action="(.*?)"', widget._html)
            return [("press", {"name": name}) for name in names] + [
                ("more", None)
            ] * widget._working
    return _writing(widget, dice) if isinstance(widget, Columns) else []


def _writing(columns, dice):
    keys = (dice.choice("0123456789"), "enter", "erase")
    return [("pick", dice.randrange(len(columns.digits) + 3)), *(("key", each) for each in keys)]


def _call(prompt, dice):
    """Often right, so that games get somewhere."""
    asked = re.search(r"(\d+),? ([+−×÷]) ?([1-9])\b", prompt)
    if asked and int(asked[1]) <= 999 and dice.random() < 0.7:
        return result(int(asked[1]), Card.parse(asked[2] + asked[3]), Limits(0, 999)) or 0
    return dice.randrange(dice.choice([10, 51, 1000]))


def _uses(control, dice):
    if isinstance(control, Button):
        return [("press", {"name": control.name})] if control.enabled and control.press else []
    if isinstance(control, Select):
        return [("change", {"name": control.name, "text": dice.choice(control.options)[0]})]
    if isinstance(control, Field):
        long = [*samples.CLASS_LISTS, *samples.PROBLEMS] * 3 * (control.longest > 100)
        text = dice.choice([*samples.TYPED, *long, control.value])
        if "code" in control.name:
            text = samples.any_code(dice)
        if control.name == "chat":
            text = samples.LINES
        if control.name == "sum":
            text = dice.choice(samples.SUMS)
        if dice.random() < 0.3:
            text = mangling.text(dice, text)
        return [("change", {"name": control.name, "text": text})]
    fitting = [each for kind in FILES if kind in control.name for each in FILES[kind]]
    sound = dice.choice(fitting or [each for files in FILES.values() for each in files])
    if dice.random() < 0.5:
        sound = (mangling.stored if sound[:2] == '{"' else mangling.file)(dice, sound)
    data = sound.encode() if isinstance(sound, str) else sound
    sent = b64encode(data[: control.largest + 1]).decode()
    return [("upload", {"name": control.name, "file": "名單.txt", "data": sent})]
