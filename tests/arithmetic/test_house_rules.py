import json
import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from chalkdeck import ArithmeticPage, RunningNumber, arithmetic, diagnose, explain
from chalkdeck.arithmetic import Card, Limits, result
from chalkdeck.arithmetic.description import ARITHMETIC_GAME
from chalkdeck.arithmetic.house_rules import PRESETS, read_cards
from chalkdeck.core.chance import Chance
from chalkdeck.sums.pictures.causes import cause_slide
from chalkdeck.text.catalogue import catalogue
from tests.support.equations import EQUATION, is_true
from tests.support.games import dealt_by
from tests.support.kernel import Visitor

WHOLE = Limits(0, 999, whole_number=True)
cards = st.from_regex(r"[+−][1-9][0-9]?|[×÷][1-9]", fullmatch=True)


@pytest.mark.parametrize(
    ("number", "card", "limits", "reached"),
    [
        (24, "×3", WHOLE, 72),
        (24, "×3", Limits(0, 999), 12),
        (340, "×3", WHOLE, None),
        (75, "+25", Limits(0, 100), 100),
        (76, "+25", Limits(0, 100), None),
        (204, "−99", WHOLE, 105),
        (618, "÷6", WHOLE, 103),
    ],
)
def test_a_card_follows_the_house_rules(number, card, limits, reached):
    assert result(number, Card.parse_any(card), limits) == reached
    assert explain(number, card, limits=limits).result == reached


@settings(max_examples=150)
@given(st.integers(0, 999), cards, st.booleans(), st.sampled_from(["en", "zh-Hant", "ja"]))
def test_any_move_is_explained_truly_and_any_slip_can_be_drawn(number, card, whole, language):
    limits = Limits(0, 999, whole_number=whole)
    working = explain(number, card, language, limits)
    assert all(is_true(found) for line in working.lines for found in EQUATION.findall(line))
    assert all(slide.figure for slide in working.slides)
    for slip in (-100, -10, 1, 10):
        for cause in diagnose(number, card, max((working.result or number) + slip, 0), limits):
            assert cause_slide(catalogue(language), cause, with_answer=True).sentence


@pytest.mark.parametrize(
    ("number", "card", "answer", "limits", "code"),
    [
        (38, "+25", 53, Limits(0, 100), "add.drops_carry"),
        (62, "−37", 35, Limits(0, 100), "subtract.smaller_from_larger"),
        (23, "×4", 82, WHOLE, "multiply.drops_carry"),
        (123, "×4", 492, Limits(0, 999), "rule.whole_number"),
    ],
)
def test_a_slip_gets_the_cause_of_its_written_method(number, card, answer, limits, code):
    assert diagnose(number, card, answer, limits)[0].code == code


@pytest.mark.parametrize(
    "typed", ["+10 +25 -7 x2", "＋１０，＋２５、－７\n×2", "+10+25−7*2", "+ 10, + 25, - 7, X 2"]
)
def test_a_deck_is_read_however_it_is_typed(typed):
    assert list(map(str, read_cards(typed))) == ["+10", "+25", "−7", "×2"]


@pytest.mark.parametrize(
    ("rules", "reason"),
    [
        ({"ceiling": 1000}, "ceiling, “1000”, must be a whole number from 0 to 999"),
        ({"ceiling": 20}, "The start, 24, must lie between"),
        ({"floor": 24, "ceiling": 24}, "floor must be the lower"),
        ({"cards": ["+100"]}, "“\\+100” is not a card"),
        ({"cards": ["×12"]}, "“×12” is not a card"),
        ({"cards": ["+1"]}, "need 2 cards, but the deck has 1"),
        ({"cards": []}, "the deck has 0"),
        ({"cards": ["+1"] * 121}, "at most 120"),
        ({"cards": ["+40", "÷7"] * 4}, "nobody could begin"),
        ({"rules": "chess"}, "race-to-100"),
    ],
)
def test_rules_that_make_no_game_are_refused_with_the_reason(rules, reason):
    with pytest.raises(ValueError, match=reason):
        arithmetic.deal(**rules)


@pytest.mark.parametrize("mode", ["standard", "endless", "uno"])
@pytest.mark.parametrize("rules", list(PRESETS)[1:])
def test_bots_finish_a_preset_and_no_function_card_leaves_its_numbers(rules, mode, tmp_path):
    match, chance = arithmetic.deal(3, mode, 5, rules=rules), Chance(1)
    highest = PRESETS[rules]["ceiling"]
    while (seat := match.to_move) is not None:
        view = match.view(seat)
        assert 0 <= view.number <= view.limits.ceiling == highest
        bot = ARITHMETIC_GAME.bots[("random", "greedy", "planner")[seat]]
        match.play(chance.pick(view.uses()) if view.uses() else bot(view, chance))
    match.save(tmp_path / "game")
    assert arithmetic.load(tmp_path / "game").view(0) == match.view(0)


def test_landing_on_the_ceiling_wins_a_race():
    for race, ended in ((True, "won"), (False, None)):
        match = arithmetic.deal(start=75, ceiling=100, cards=["+25"] * 6, race=race)
        match.play("+25 100")
        assert getattr(match.view(0).outcome, "ending", None) == ended


def test_the_codes_of_house_rules_keep_their_deals():
    stored = json.loads((Path(__file__).parents[1] / "samples/house-codes-1.json").read_bytes())
    views = {code: dealt_by(ARITHMETIC_GAME, code).view(0) for code in stored}
    dealt = {c: [v.number, v.limits.ceiling, " ".join(map(str, v.hand))] for c, v in views.items()}
    assert dealt == stored


def test_own_rules_are_set_up_played_coded_and_cut_out():
    visitor = Visitor(ArithmeticPage(), "seed=7")
    visitor.press("rules-race-to-100", "rules-own", "whole-number")
    visitor.tap(visitor.screen.right, "change", {"name": "ceiling", "text": "２００"})
    visitor.press("rules-own", "print-cards")
    assert "Ceiling 200" in visitor.exported["html"]
    assert "+36" in re.sub("</?u>", "", visitor.exported["html"])
    visitor.press("start")
    played = visitor.screen.controller
    assert dealt_by(ARITHMETIC_GAME, played.code).view(0) == played.match.view(0)
    assert visitor.screen.number.ceiling == 200

    visitor.press("menu", "new-game", "rules-own")
    visitor.tap(visitor.screen.right, "change", {"name": "cards", "text": "+50 x12"})
    assert "“×12” is not a card" in visitor.screen.problems.lines[0]
    visitor.tap(visitor.screen.right, "change", {"name": "cards", "text": "+50 x2"})
    visitor.press("start", "menu")
    assert visitor.screen.status.lines[1] == "Our own deck"
    assert (
        Visitor(ArithmeticPage(), saved=visitor.saved).screen.hand.cards
        == visitor.screen.hand.cards
    )


@pytest.mark.parametrize(("value", "shown"), [(32, True), (35, False)])
def test_a_jump_that_the_card_does_not_make_is_not_shown(value, shown):
    number = RunningNumber(32, previous=24, card="+8")
    number.value = value
    assert (number._jumps_to, number._face) == ((32, "+8") if shown else (None, ""))
