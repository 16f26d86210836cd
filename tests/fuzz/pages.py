"""Whole pages in one process, given damaged saves and odd addresses, or left to a monkey."""

import json
import os
import re
import tempfile
from collections import Counter, defaultdict
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

import pytest

from chalkdeck.classroom import host
from chalkdeck.classroom.teacher.lesson_audience import ClassAudience
from chalkdeck.lesson import audience
from tests.fuzz import mangling, samples
from tests.fuzz.samples import sample
from tests.fuzz.tab import Device, Tab
from tests.lessons.course import COURSE, looks
from tests.support.classroom import Teacher
from tests.support.course import few_games

SAVES = {
    "play-arithmetic": sample("arithmetic-1.json"),
    "play-care": sample("care-1.json"),
    "practice": samples.PROGRESS,
    "worksheets": sample("worksheets-1.json"),
    "explain": "1 43 −7 50 2",
    "join": '{"format":1,"game":"device","key":"abc"}',
}
PARAMETERS = {
    "mode": ["standard", "uno", "endless", "low-income", "normal"],
    "players": "1246",
    "seed": ["7", "9" * 18],
    "clock": ["0", "5", "600"],
    "case": ["panay"],
    "rules": ["within-20", "race-to-100", "up-to-999"],
    "hands": ["covered"],
    "answers": ["aloud"],
    "lang": ["ja", "zh-TW", "en"],
}
STEPS = 200
ONWARDS = {
    **dict.fromkeys(["keypad:submit", "hand:uncover", "markup:more", "seat-", "play", "check"], 3),
    **dict.fromkeys(["hand:pick", "next", "next-round", "show-all", "carry-out", "send"], 1),
    **dict.fromkeys(["begin", "start", "close", "name", "mark", "resume", "bot-now"], 0.5),
    **dict.fromkeys(["pick", "apply", "return", "pass", "stuck", "lesson-bar:next"], 0.2),
}


def saves(dice):
    """Half are the stored samples, and half are what a few taps have just saved."""
    name = dice.choice([*SAVES, dice.choice(COURSE)])
    device, unfinished = Device(SAVES.get(name), sample("care-library-1.json")), None
    if name in COURSE or dice.random() < 0.5:
        unfinished = wander(dice, [Tab(name, device)], 20)[0].unfinished
    if name == "play-care" and dice.random() < 0.4:
        device.library = mangling.stored(dice, device.library)
    else:
        device.saved = mangling.stored(dice, device.saved or sample("lesson-1.json"))
    with _classroom(), patch("chalkdeck.lesson.tap_history.logger"):  # it logs taps that it drops
        wander(dice, [Tab(name, device, unfinished=unfinished)], 20)


def addresses(dice):
    sound = PARAMETERS | {"code": [samples.any_code(dice)]}
    address = [
        [each if dice.random() < 0.8 else mangling.text(dice, each) for each in pair]
        for name in dice.choices([*sound, "code", "code"], k=dice.randint(1, 3))
        for pair in [(name, dice.choice(sound[name]))]
    ]
    name = dice.choice([*SAVES, "classroom", dice.choice(COURSE)])
    with _classroom():
        wander(dice, [Tab(name, Device(), address)], 5)


def monkey_alone(dice):
    name, device = dice.choice([name for name in SAVES if name != "join"]), Device()
    wander(dice, [Tab(name, device) for _ in range(dice.randint(1, 2))], STEPS)


def monkey_in_a_lesson(dice):
    name, device = dice.choice(COURSE), Device()
    (tab,) = wander(dice, [Tab(name, device)], STEPS)
    if tab.unfinished:
        tab.address = [["lang", tab.page._say.language]]
        assert looks(tab.reloaded().page._stage) == looks(tab.page._stage)


def monkey_in_a_class(dice):
    with _classroom():
        if dice.random() < 0.9:
            teacher = Teacher().make_class()
            teacher.press("tab-activities")
            starts = [name for name in teacher.buttons() if name.startswith("start-")]
            teacher.press(dice.choice(starts))
            if dice.random() < 0.8 and "begin" in teacher.buttons():
                teacher.press("begin")
        shared = Device()
        tabs = [Tab("join", device) for device in (shared, shared, Device(), Device())]
        tabs += [Tab("classroom", Device()) for _ in range(dice.randint(1, 2))]
        tabs += [Tab(dice.choice(COURSE), Device()) for _ in range(dice.random() < 0.3)]
        wander(dice, tabs, 2 * STEPS)


def monkey_in_the_report(dice):
    """Homework, written answers and a care team's page are there from the start."""
    with _classroom(), pytest.MonkeyPatch.context() as monkeypatch:
        few_games(monkeypatch)
        teacher = Teacher().make_class(["王小明", "Ken L.", "Ken", "Ann"])
        teacher.press("tab-report")
        for text in (samples.WRITING, samples.LINES):
            teacher.upload(teacher.screen.bar, "hand-ins", text.encode())
        for writing in ("", "written", "team-pages"):
            unfinished = {"tab": "report", "typed": {"writing": writing}, "class": None}
            wander(dice, [Tab("classroom", Device(), unfinished=unfinished)], STEPS // 8)


def wander(dice, tabs, steps):
    tried = Counter()
    for _ in range(steps):
        tab, chosen = _next_tap(dice, tabs, tried)
        before = dict(vars(tab.device))
        tab.tap(*chosen)
        if tab.wants_reload or dice.random() < 0.02:
            tabs[tabs.index(tab)] = _reloaded_without_loss(tab, alone=len(tabs) == 1)
        _let_the_others_know(dice, tabs, tab, before)
    return tabs


def _next_tap(dice, tabs, tried):
    """It likes what leads on, and whatever it has tried least."""
    kinds = defaultdict(list)
    for tab in dice.sample(tabs, min(len(tabs), 3)):
        offers = tab.offers(dice)
        assert offers, f"{tab.notebook} is at a dead end"
        for widget, intent, value in offers:
            name = value["name"] if isinstance(value, dict) else f"{widget.part}:{intent}"
            kinds[re.sub(r"\d+|(?<=lang-).*", "", name)].append((tab, (widget, intent, value)))
    weights = [ONWARDS.get(kind, 0) + 1 / (1 + tried[kind]) ** 2 for kind in kinds]
    (kind,) = dice.choices(list(kinds), weights)
    tried[kind] += 1
    return dice.choice(kinds[kind])


def _reloaded_without_loss(tab, alone):
    device = tab.device
    saved, set_aside = device.saved, len(device.set_aside)
    again = tab.reloaded()
    assert len(device.set_aside) == set_aside, "a page could not read what it had saved"
    if (
        tab.wants_reload and saved and tab.notebook in (*COURSE, "my-lesson")
    ):  # it is changing to another run
        assert _runs_with_taps(device.saved) == _runs_with_taps(saved)
        saved = device.saved
    assert device.saved == saved or not (saved and alone), "a reload changed the saved work"
    return again


def _runs_with_taps(saved):
    return {run["id"]: run["taps"] for run in json.loads(saved)["runs"] if run["taps"]}


def _let_the_others_know(dice, tabs, mover, before):
    for tab in tabs:
        for what in ("saved", "library"):
            now = getattr(mover.device, what)
            if tab is not mover and tab.device is mover.device and now and now != before[what]:
                set_aside = len(tab.device.set_aside)
                tab.tell(f"{what}_elsewhere", now)
                assert len(tab.device.set_aside) == set_aside
        if hasattr(tab.page, "look") and dice.random() < 0.7:  # the rest act on old news
            tab.page.look()


@contextmanager
def _classroom():
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        notice = Path(home, "host.json")
        host.Host(["http://127.0.0.1:8824/"], 3, 30).publish(notice)
        with (
            patch.dict(os.environ, {"CHALKDECK_HOME": home, host.VARIABLE: str(notice)}),
            patch.object(audience, "listener", ClassAudience),
        ):
            yield


PAGES = [
    saves,
    addresses,
    monkey_alone,
    monkey_in_a_lesson,
    monkey_in_a_class,
    monkey_in_the_report,
]
