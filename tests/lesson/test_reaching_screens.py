"""A screen is sent when it is reached, and a clicker misses none of its working."""

import ipywidgets
import pytest
from ipywidgets.widgets.widget import _instances

from chalkdeck import (
    Exercise,
    GameTable,
    Hand,
    Keypad,
    Lesson,
    Play,
    RunningNumber,
    Steps,
    arithmetic,
)
from chalkdeck.arithmetic import dealing
from chalkdeck.kit.base.outbox import Batched
from tests.lesson.small import small_lesson
from tests.lesson.test_lesson import alone_with
from tests.lessons.course import Learner
from tests.support.kernel import seen


def steps_clicked(learner, steps, way="advance"):
    """The step on show after each click, until the page turns."""
    shown = []
    while learner.at == 1:
        shown.append(steps.index)
        learner.bar(way)
    return shown


def test_the_cover_costs_the_same_however_long_the_lesson_is():
    def sent(make):
        before = len(_instances)
        Learner(make())
        return len(_instances) - before

    sent(small_lesson)  # each kind's script is sent once
    assert sent(small_lesson) == sent(lambda: Lesson("Empty")) < 30


def test_a_callback_may_change_a_screen_that_has_not_been_reached():
    lesson, keypad, later = Lesson("Two"), Keypad(), RunningNumber(1)
    keypad.on_submit(lambda number: later.update(value=number))
    lesson.screen("Ask", keypad)
    lesson.screen("Show", later)
    learner = Learner(lesson)
    learner.press("together")
    learner.tap(keypad, "submit", "33")
    assert later.comm is None
    learner.bar("next")
    assert later.comm.received["value"] == 33
    assert later._canvas._figure is later._figure


@pytest.mark.parametrize(
    "refer",
    [
        lambda widget: widget._repr_mimebundle_(),
        lambda widget: ipywidgets.HBox([widget]),
        lambda widget: ipywidgets.jslink((widget, "value"), (ipywidgets.IntSlider(), "value")),
    ],
    ids=["displayed", "boxed", "linked"],
)
def test_whatever_refers_to_a_widget_sends_it(refer):
    Lesson("Any")
    number = RunningNumber(7)
    assert number.comm is None
    refer(number)
    assert number.comm.received["value"] == 7


def test_with_no_page_a_widget_that_was_never_shown_can_be_embedded(monkeypatch):
    monkeypatch.setattr(Batched, "sent_when_shown", False)
    view = RunningNumber(7).get_view_spec()
    assert _instances[view["model_id"]].value == 7


def test_a_clicker_reveals_a_played_card_and_goes_through_its_working():
    number, hand = RunningNumber(27), Hand(["+8", "+1"])
    learner = alone_with([number, hand], Play(number, hand))
    learner.tap(hand, "pick", 0)
    learner.bar("advance")
    (steps,) = learner.find(Steps)
    assert (number.value, seen(learner.page._bar)["leads"]) == (35, False)
    assert steps_clicked(learner, steps) == list(range(len(steps.slides))) != [0]
    learner.bar("retreat")
    assert steps_clicked(learner, steps, "retreat") == list(range(len(steps.slides)))[::-1]


def test_a_clicker_goes_through_each_problems_working_before_the_next():
    exercise = Exercise("27 +8", "62 − 37 =")
    learner = alone_with(exercise)
    (steps,) = learner.find(Steps)
    for at in (0, 1):
        learner.bar("advance")
        assert len(steps.slides) > 2
        for step in range(len(steps.slides)):
            assert (learner.at, exercise.at, steps.index) == (1, at, step)
            learner.bar("advance")
    assert learner.at == 2
    learner.bar(*["retreat"] * (len(steps.slides) + 1))
    assert (learner.at, exercise.at) == (1, 0)


def test_a_clicker_goes_through_the_working_at_a_table_and_makes_no_move():
    match = arithmetic.deal(players=2, seed=7)
    learner = alone_with(GameTable(match))
    match.play("×3 12")
    (steps,) = learner.find(Steps)
    assert steps_clicked(learner, steps) == list(range(len(steps.slides))) != [0]
    assert len(match.moves) == 1


def test_turning_the_page_leads_only_when_nothing_on_the_screen_does():
    number, hand = RunningNumber(27), Hand(["+1"])
    learner, leads = alone_with([number, hand], Play(number, hand)), []
    (steps,) = learner.find(Steps)
    for act in (
        lambda: learner.tap(hand, "pick", 0),
        lambda: learner.bar("advance"),
        lambda: learner.bar(*["advance"] * (len(steps.slides) - 1)),
        lambda: learner.bar("next"),
        lambda: learner.bar("back", "back"),
    ):
        leads.append(learner.page._bar.leads)
        act()
    assert leads == [False, False, False, True, False]  # the last screen has nowhere to lead
    assert (learner.at, learner.page._bar.leads) == (0, False)


def test_a_challenge_with_no_seed_is_dealt_for_each_class_so_that_it_can_be_won(monkeypatch):
    table = GameTable(arithmetic.deal(mode="challenge"))
    monkeypatch.setattr(dealing, "winnable", lambda settings, seed: arithmetic.deal(seed=7))
    alone_with(table)
    assert table.match.seed == 7
