import re

import pytest

from chalkdeck.arithmetic import Card
from chalkdeck.arithmetic.rules.settings import Settings
from tests.support.arithmetic_page import resume, set_up
from tests.support.games import match_where


@pytest.mark.parametrize("players", [2, 5])
def test_following_the_hints_graduates(players):
    visitor = set_up("mode-challenge", f"players-{players}", "first-1")
    while "hint" in visitor.buttons():
        visitor.press("hint")
        card = Card.parse(re.match(r"(?:Try|Play) (..)", visitor.note)[1])
        visitor.play(card, visitor.screen.controller.view.attempt(card).result)
    assert visitor.screen.banner.title == "Everyone graduates!"


def test_hints_are_for_open_hands_and_say_impossible_only_when_sure():
    covered = set_up("hands-covered")
    covered.tap(covered.screen.hand, "uncover")
    assert "hint" not in covered.buttons()
    stuck = resume(match_where(lambda view: not view.plays(), Settings()))
    stuck.press("hint")
    assert "no order of the number cards" in stuck.note


def test_a_challenge_with_no_known_run_is_not_dealt():
    visitor = set_up("mode-challenge", "operator-−", "operator-×", "operator-÷")
    assert "No deal with a way to graduate was found" in visitor.screen.problems.lines[0]
