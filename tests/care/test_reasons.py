"""Reasons for decisions, and the reflection, at one screen."""

import json
import re

import numpy as np
import pytest

from chalkdeck import CarePage, GameTable, Lesson, care
from chalkdeck.care.debrief import odds_words
from chalkdeck.care.debrief.handing_in import members_in
from chalkdeck.care.forecast.odds import Estimate, Judgement, _estimate
from chalkdeck.games import written_work
from chalkdeck.text.catalogue import catalogue
from tests.lessons.course import Learner, looks
from tests.support.care import ending_in, saved
from tests.support.course import box, few_games, note_reason, wait_for_odds, write
from tests.support.kernel import Visitor


def dealt(**changes):
    first = Visitor(CarePage(), "case=de-ming&players=2&seed=7")
    return Visitor(CarePage(), saved=json.dumps(json.loads(first.saved) | changes))


def play(visitor, card):
    visitor.tap(visitor.screen.hand, "pick", card)
    visitor.press("play")


def reasons(visitor):
    played = visitor.screen.controller
    return played.journal.reasons(played.match.record.moves)


def test_a_reason_follows_its_own_move_through_undo_and_reload():
    visitor = dealt()
    note_reason(visitor, "She needs rest")
    visitor = Visitor(CarePage(), saved=visitor.saved)
    play(visitor, 0)
    visitor.press("undo")
    assert "1 taken back" in looks(visitor.screen.bar)
    play(visitor, 1)
    visitor = Visitor(CarePage(), saved=visitor.saved)
    assert reasons(visitor) == {}
    visitor.press("undo")
    play(visitor, 0)
    assert reasons(visitor) == {0: ("She needs rest", False)}
    assert "taken back" not in looks(visitor.screen.bar)
    visitor.press("undo", "reason", "reuse-0", "close")
    play(visitor, 1)
    assert reasons(visitor) == {0: ("She needs rest", False)}
    assert visitor.screen.controller.set_aside == []


def test_a_reason_that_is_written_after_the_dice_says_so():
    visitor = dealt()
    note_reason(visitor, "Before")
    play(visitor, 0)
    play(visitor, 0)
    note_reason(visitor, "After")
    assert reasons(visitor) == {0: ("Before", False), 1: ("After", True)}


def test_with_covered_hands_the_next_player_is_shown_no_card_and_no_reason():
    visitor = dealt(covered=True)
    visitor.tap(visitor.screen.hand, "uncover")
    card = visitor.screen.controller.view.hand[0].name["en"]
    note_reason(visitor, "Secret")
    play(visitor, 0)
    visitor.tap(visitor.screen.hand, "uncover")
    visitor.press("reason")
    assert box(visitor)[1].name == "writing-reason-1"
    assert not re.search(f"Secret|{card}", looks(visitor.screen.dialog))


def test_the_debrief_sets_reasons_beside_odds_and_is_handed_in(monkeypatch):
    few_games(monkeypatch)
    visitor = Visitor(CarePage(), saved=saved(ending_in("status_at_zero", "shu-fen", 2)))
    note_reason(visitor, "<i>Cheap</i>")
    visitor.press("debrief")
    write(visitor, "We were unlucky")
    visitor = Visitor(CarePage(), saved=visitor.saved, unfinished=visitor.unfinished)
    last = wait_for_odds(visitor).rpartition("<li")[2]
    assert re.search(r"(?s)\d%.*&lt;i&gt;Cheap.*noted afterwards", last)
    visitor.press("print")
    assert "We were unlucky" in visitor.exported["html"]
    visitor.press("hand-in")
    assert "save-hand-in" not in visitor.buttons()
    write(visitor, "Mei、Ken")
    visitor.press("print-team")
    assert re.search("(?s)Mei, Ken.*Cheap.*unlucky.*earn nothing", visitor.exported["html"])
    visitor.press("save-hand-in")
    work = written_work.read(visitor.exported["text"])
    assert work.names == ["Mei", "Ken"]
    assert ("We were unlucky" in work.games[0], "Mei" in work.games[0]) == (True, False)


def test_a_lessons_table_keeps_its_reasons():
    def lesson():
        made = Lesson("Care", game="care")
        made.screen("Play", GameTable(care.deal(2, "de-ming", 7)))
        return made

    learner = Learner(lesson())
    learner.press("alone")
    note_reason(learner, "She needs rest")
    again = learner.reloaded(lesson())
    again.press("reason")
    assert box(again)[1].value == "She needs rest"


@pytest.mark.parametrize(
    ("typed", "members"),
    [
        ("王小明，林美 、 Ken,Ken", ["王小明", "林美", "Ken"]),
        ("Lee, Ann\r\n\n 3  Bo ", ["Lee, Ann", "3 Bo"]),
        (" \n", []),
    ],
)
def test_members_are_read_as_they_are_typed(typed, members):
    assert members_in(typed) == members


def test_no_chance_is_called_certain_or_has_a_margin_past_its_bounds():
    for games in (20, 1500):
        for wins in range(games + 1):
            said = odds_words.percent(_estimate(np.arange(games) < wins))
            if said not in ("< 1%", "> 99%"):
                chance, margin = map(int, said.split("% ± "))
                assert 0 < margin <= min(chance, 100 - chance)
    assert [odds_words.percent(Estimate(each, 0.002)) for each in (0, 0.5, 1)] == [
        "< 1%",
        "50% ± 1",
        "> 99%",
    ]


@pytest.mark.parametrize(
    ("gap", "margin", "said"),
    [(1, 0.051, "94.9–100.0"), (-0.0073, 0.0071, "0.1–1.4"), (0.1, 0.02, "8.0–12.0")],
)
def test_a_gap_that_is_told_apart_lies_above_0_and_within_100(gap, margin, said):
    judged = Judgement(None, None, None, Estimate(gap, margin))
    assert odds_words.verdict(catalogue("en"), judged).endswith(said)
