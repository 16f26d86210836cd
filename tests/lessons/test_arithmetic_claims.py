"""What the arithmetic lessons tell a class, checked against the rules."""

import json
import re

import pytest

from chalkdeck import GameTable, Play, Question, Table, diagnose
from chalkdeck.arithmetic import Card, result
from chalkdeck.arithmetic.challenge import winnable
from chalkdeck.arithmetic.rules.function_cards import MainEffect
from chalkdeck.arithmetic.rules.settings import Mode
from chalkdeck.lesson.parts.card_map_picture import NUMBERS, playable_on
from chalkdeck.practice import codes
from chalkdeck.text.catalogue import catalogue
from chalkdeck.text.languages import LANGUAGES
from tests.lessons.course import COURSE, cells, found, lesson


def orders(match, played=()):
    """Each order that plays every card, with the number that it ends on."""
    if match.to_move is None:
        yield " ".join(played), match.view(0).number
        return
    for move in dict.fromkeys(match.view(match.to_move).plays()):
        match.play(move)
        yield from orders(match, (*played, str(move.card)))
        match.rewind(len(played))


def deals(number, *printed):
    """The deals on a lesson's tables, which are those of the codes on plans already printed."""
    played = [table.match._played for table in found(number, GameTable)]
    assert tuple(each.code for each in played) == printed
    return [each.match for each in played]


def fits(number, card):
    return result(number, Card.parse(card)) is not None


@pytest.mark.parametrize(("number", "end"), [(1, 50), (2, 1)])
def test_the_climb_and_the_descent_end_on_the_limit_in_any_order(number, end):
    start = found(number, Play)[0]._deal().view(0)
    steps = [card.digit if str(card)[0] == "+" else -card.digit for card in start.hand]
    assert len({step > 0 for step in steps}) == 1
    assert start.number + sum(steps) == end


@pytest.mark.parametrize(
    ("number", "at", "count", "named", "openings"),
    [
        (2, 1, 7, "+4 −7 +8 −9", {"+4", "+8"}),
        (3, 0, 4, "×6 ×9 ×4 ×1", {"×1", "×6"}),
        (4, 0, 7, "+9 ÷5 +3 ÷4 ÷3", {"+9", "÷3", "÷4"}),
        (5, 0, 4, "−4 ÷3 +2 ×6", {"−4"}),
        (6, 0, 1, "÷6 ×7 +2 +8 −3 ÷5", {"÷6"}),
        (6, 1, 2, "+3 +8 −5 ×7 ÷6 ÷9", {"+3", "−5"}),
        (7, 0, 5, "+8 −4 ÷7 ×6 ÷3 +5", {"+8", "×6"}),
        (7, 1, 3, "−20 +9 77 ÷7", {"+9", "−20"}),
    ],
)
def test_prepared_hands_play_out_as_the_notes_say(number, at, count, named, openings):
    ways = dict(orders(found(number, Play)[at]._deal()))
    assert named in ways
    assert (len(ways), {way.split()[0] for way in ways}) == (count, openings)


@pytest.mark.parametrize(
    ("number", "at", "holds"),
    [
        (2, 0, lambda card: result(43, Card.parse(card)) < 40),
        (2, 2, lambda card: fits(6, card)),
        (3, 2, lambda answer: result(30, Card.parse("×7")) == answer),
        (3, 3, lambda answer: result(38, Card.parse("×1")) == answer),
        (4, 0, lambda size: fits(24, f"÷{size}")),
        (5, 0, lambda start: len(playable_on(start)) == 33),
        (5, 2, lambda card: not any(fits(42 + int(card), held) for held in ("+3", "×7", "÷2"))),
        (6, 2, lambda card: fits(result(24, Card.parse(card)), "÷7")),
    ],
)
def test_only_the_choice_marked_right_is_right(number, at, holds):
    question = found(number, Question)[at]
    assert [n for n, choice in enumerate(question.choices) if holds(choice)] == [question.right]


def test_24_alone_takes_the_most_cards_and_49_alone_the_fewest():
    counts = {number: len(playable_on(number)) for number in NUMBERS}
    assert [counts[number] for number in (5, 24, 29, 40, 49)] == [24, 33, 24, 32, 17]
    assert {number for number, count in counts.items() if not 17 < count < 33} == {24, 49}


def test_the_tables_of_numbers_are_the_rules_own():
    (_, *digits), (_, *sums), (_, *products) = found(3, Table)[0].rows
    assert sums == [result(7, Card.parse(f"+{digit}")) for digit in digits]
    assert products == [result(7, Card.parse(f"×{d}")) or f"{7 * d} ✗" for d in digits]
    assert found(5, Table)[0].rows[-1][-1] == ", ".join(c for c in playable_on(24) if "÷" in c)
    (_, *cards), (_, *counts) = found(6, Table)[0].rows
    assert counts == [sum(fits(number, card) for number in NUMBERS) for card in cards]


@pytest.mark.parametrize(
    ("number", "card", "answer", "cause"),
    [
        (36, "+7", 313, "add.whole_sum"),
        (18, "+7", 15, "add.drops_carry"),
        (43, "−7", 46, "subtract.tens_not_reduced"),
        (45, "−7", 42, "subtract.smaller_from_larger"),
        (45, "−7", 40, "subtract.writes_zero"),
        (40, "−6", 46, "subtract.zero_minus"),
        (47, "−3", 34, "subtract.tens_reduced"),
        (31, "−8", 37, "subtract.smaller_from_larger"),
        (31, "−8", 33, "subtract.tens_not_reduced"),
        (26, "×4", 8, "rule.tens_digit"),
        (26, "×4", 10, "multiply.adds"),
        (40, "×6", 6, "multiply.by_zero"),
        (42, "÷3", 10, "divide.digit_by_digit"),
        (36, "÷2", 13, "divide.digit_by_digit"),
    ],
)
def test_the_errors_to_expect_have_the_causes_given(number, card, answer, cause):
    assert cause in [each.code for each in diagnose(number, card, answer=answer)]


@pytest.mark.parametrize("number", [1, 2, 3])
def test_grade_two_meets_no_division(number):
    assert lesson(number)._outline.grade == 2
    written = json.dumps(cells(COURSE[number - 1]), ensure_ascii=False)
    assert not re.search(r"÷|/\d", written)
    assert "÷" not in str([str(each) for each in codes.read(lesson(number)._code).problems])


def test_the_class_challenge_can_be_won():
    (deal,) = deals(6, "AM4-4JS")
    assert (deal.settings.mode, deal.settings.players) == (Mode.STANDARD, 4)
    assert winnable(deal.settings, deal.seed).seed == deal.seed


def test_the_last_lesson_opens_endless_and_uno_with_no_clock():
    tables = [deal.settings for deal in deals(7, "A70-922", "A70-E1K")]
    assert [(each.mode, each.clock) for each in tables] == [(Mode.ENDLESS, 0), (Mode.UNO, 0)]


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_nine_effects_are_taught_in_the_games_own_words(language):
    say = catalogue(language)
    taught = {say.text(a): say.text(b) for table in found(7, Table) for a, b in table.rows[1:]}
    main = {say(f"effect.{each}.name"): say(f"effect.{each}.does") for each in MainEffect}
    assert main.items() <= taught.items()
    assert taught.keys() - main.keys() == {"999", "20", say("effect.sevens.name")}
