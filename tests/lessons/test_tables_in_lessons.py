"""The course's own tables: named for the groups, on the plan, and kept with the lesson."""

from html import unescape

import pytest

from chalkdeck import GameTable
from tests.lessons.course import Learner, lesson_in

TABLES = [("06-graduation", 8), ("07-function-cards", 8), ("07-function-cards", 9)]
TABLES += [("11-columns", 11)]


@pytest.mark.parametrize(("name", "at"), [*TABLES, ("10-care-case", 8)])
@pytest.mark.parametrize(("language", "last"), [("zh-Hant", "第4組"), ("ja", "4班")])
def test_the_seats_are_the_groups_on_the_screen_and_on_the_plan(name, at, language, last):
    learner = Learner(lesson_in(name), language)
    learner.go_to(at)
    assert last in learner.shown
    learner.bar("notes")
    learner.press("print-plan")
    assert last in unescape(learner.printed[-1])


@pytest.mark.slow
@pytest.mark.parametrize("way", ["together", "alone"])
@pytest.mark.parametrize(("name", "at"), TABLES)
def test_a_clicker_plays_no_card_and_the_game_waits_through_a_reload(name, at, way):
    learner = Learner(lesson_in(name))
    learner.press(way)
    learner.go_to(at)
    (table,) = learner.find(GameTable)
    move, view = table.match.legal_moves()[0], table._view
    learner.tap(view.hand, "pick", view.hand.cards.index(move.card))
    learner.tap(view.keypad, "submit", str(move.call))
    for _ in range(12):
        if learner.at == at:
            learner.bar("advance")
    assert learner.at == at + 1

    again = learner.reloaded(lesson_in(name))
    again.go_to(at)
    assert again.find(GameTable)[0].match.moves == table.match.moves == [str(move)]
