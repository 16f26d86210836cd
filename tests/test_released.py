"""What a released Chalkdeck offered and stored. The samples were written by that release."""

import inspect
import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
import traitlets
import typer
from anywidget import AnyWidget

import chalkdeck
from chalkdeck import arithmetic
from chalkdeck.classroom import host
from chalkdeck.cli.app import app
from chalkdeck.pages.lessons import LESSONS
from tests.lessons.course import Learner, lesson_in
from tests.support.classroom import Pupil
from tests.support.kernel import Visitor

SAMPLES = Path(__file__).parent / "samples"
METHODS = {"update", "move", "of", "restart", "parse", "screen", "worksheet", "handout"}
WORK = {
    "Budget": lambda each: each.value,
    "CardMap": lambda each: each.number,
    "Exercise": lambda each: [each.at, [list(attempt.answer) for attempt in each.attempts]],
    "Hand": lambda each: [getattr(card, "key", str(card)) for card in each.cards],
    "Question": lambda each: [each.chosen, each.revealed],
    "RunningNumber": lambda each: [each.value, each.ceiling],
    "SeatPicker": lambda each: [each.seat, each.seats],
    "StatusTracks": lambda each: [track.value for track in each.tracks],
    "Working": lambda each: each.index,
}


def sample(name):
    return json.loads((SAMPLES / name).read_text("utf-8"))


def arguments(name, function):
    for at, each in enumerate(inspect.signature(function).parameters.values()):
        place = at if each.kind is each.POSITIONAL_OR_KEYWORD else "keyword"
        plain = isinstance(each.default, int | str | None)
        default = "" if each.default is each.empty else f"={each.default!r}" if plain else "=…"
        yield f"{name}({place}: {each.name}{default})"
        yield f"{name}({place}: {each.name})"  # what was required may since have got a default


def names():
    for module in (chalkdeck, arithmetic):
        for name in module.__all__:
            value = getattr(module, name)
            yield f"{module.__name__}.{name}"
            yield from () if name == "Operator" or not callable(value) else arguments(name, value)
            if isinstance(value, type):
                ours = set(dir(value)) - set(dir(AnyWidget))
                for method in (each for each in ours if each in METHODS or each[:3] == "on_"):
                    yield from arguments(f"{name}.{method}", getattr(value, method))
                if issubclass(value, traitlets.HasTraits):
                    for trait, kind in value.class_traits().items():
                        if trait in ours and trait[0] != "_":
                            yield f"{name}.{trait}={kind.default()!r}"


def commands(command, called="chalkdeck"):
    yield called
    for at, each in enumerate(command.params):
        if each.param_type_name == "argument":
            yield f"{called} argument {at}"
        else:
            yield from (f"{called} {flag}={each.default!r}" for flag in each.opts)
    for name, inner in getattr(command, "commands", {}).items():
        yield from commands(inner, f"{called} {name}")


def surface():
    notebooks = (f"lessons/{file.name}" for file in LESSONS.glob("*.ipynb"))
    return {*names(), *commands(typer.main.get_command(app)), *notebooks}


def work_on_each_screen(learner):
    kinds = {getattr(chalkdeck, name): read for name, read in WORK.items()}
    found = []
    for at in range(1, len(learner.screens) + 1):
        learner.go_to(at)
        in_words = any(each.text for each in learner.find(chalkdeck.Question))
        if not (learner.find(chalkdeck.GameTable) or in_words):  # the release had no such screens
            shown = ((read, each) for kind, read in kinds.items() for each in learner.find(kind))
            found.append([read(each) for read, each in shown])
    return found


def test_every_released_name_argument_trait_command_and_notebook_is_still_there():
    assert set(sample("surface-1.json")) - surface() == set()


@pytest.mark.parametrize("name", sample("course-1.json"))
def test_a_released_lessons_taps_bring_back_the_same_work(name):
    released = sample("course-1.json")[name]
    learner = Learner(lesson_in(name), saved=released["saved"], unfinished=True)
    assert learner.page._history.screens_gone == 0
    assert work_on_each_screen(learner) == released["work"]


@pytest.mark.parametrize(
    ("notebook", "address", "hand"),
    [
        ("play-arithmetic", "mode=uno&players=3&seed=7&clock=5", "+3 +3 −1 −7 ×7 ÷3"),
        (
            "play-care",
            "mode=low-income&players=4&case=panay&seed=3",
            "video-call transfer-belt household-aids threshold-ramp",
        ),
        ("play-care", "players=4&seed=3", "line-1966 transfer-belt household-aids threshold-ramp"),
        ("play-care", "code=C3C-KC2", "shared-lunch handrails home-respite behaviour-support"),
    ],
)
def test_a_released_address_deals_the_same_hand(notebook, address, hand):
    cards = Visitor(lesson_in(notebook), address).screen.hand.cards
    assert " ".join(getattr(card, "key", str(card)) for card in cards) == hand


@pytest.mark.parametrize(
    ("notebook", "name", "parameters"),
    [
        ("play-arithmetic", "arithmetic", {"mode", "players", "seed", "clock", "code", "rules"}),
        ("play-care", "care", {"mode", "players", "seed", "case", "code"}),
        ("practice", "practice", set()),
        ("worksheets", "worksheets", set()),
        ("explain", "explain", set()),
        ("join", "join", set()),
        ("01-adding", "lesson:*", set()),
    ],
)
def test_work_is_looked_for_where_the_release_stored_it(notebook, name, parameters):
    browser = lesson_in(notebook)._browser
    assert (browser.storage_name, set(browser.storage_parameters)) == (name, parameters)


def test_a_care_table_in_a_released_database_goes_on(tmp_path, monkeypatch):
    monkeypatch.setenv("CHALKDECK_HOME", str(tmp_path))
    monkeypatch.setenv(host.VARIABLE, str(tmp_path / "host.json"))
    with closing(sqlite3.connect(tmp_path / "classes.sqlite")) as link:
        link.executescript((SAMPLES / "classes-care-1.sql").read_text("utf-8"))
    table = Pupil(1).screen
    assert [card.key for card in table.hand.cards] == [
        "joint-exercises",
        "custom-wheelchair",
        "night-respite",
        "handrails",
    ]
    assert (table.budget.value, table.phases.title) == (58, "Round 2 of 5")
