"""What the lessons on columns and remainders tell a class, checked against the sums."""

import pytest

from chalkdeck import Blocks, Columns, GameTable, Question, Sum, Table, Working, diagnose
from chalkdeck.practice import codes
from tests.lessons.course import COURSE, Learner, found, lesson, lesson_in


def notes(number):
    return " ".join(
        words.words["en"]
        for screen in lesson(number)._outline.screens
        for words in (screen.notes, screen.expect)
        if words
    )


@pytest.mark.parametrize("number", [11, 12, 13])
def test_it_has_blocks_columns_a_mistake_to_mend_and_a_sheet_of_sums(number):
    assert all(found(number, kind) for kind in (Blocks, Columns))
    assert any(isinstance(each, Working) for q in found(number, Question) for each in q.held)
    assert {each.kind for each in codes.read(lesson(number)._code).problems} == {"sum"}
    assert all(each.ask and each.expect for each in lesson(number)._outline.screens[:-1])


@pytest.mark.parametrize(
    ("number", "at", "holds"),
    [
        (11, 0, [38 + 25 < 60, 38 + 25 == 60, 38 + 25 > 60]),
        (11, 2, [64 + card == 100 for card in (27, 36, 46)]),
        (12, 0, [24 * 3 < 60, 60 <= 24 * 3 <= 90, 24 * 3 > 90]),
        (13, 0, [left == 26 % 4 for left in (1, 2, 6)]),
        (13, 1, [left == max(n % 4 for n in range(24, 33)) for left in (3, 4, 8)]),
    ],
)
def test_only_the_choice_marked_right_is_right(number, at, holds):
    question = found(number, Question)[at]
    assert holds == [n == question.right for n, _ in enumerate(question.choices)]


def test_the_remainders_go_round_and_the_last_two_children_get_a_car():
    (_, *numbers), (_, *left) = found(13, Table)[0].rows
    assert left == [Sum.parse(f"{n} ÷ 4").remainder for n in numbers]
    cars = found(13, Question)[3].right
    assert 4 * (cars - 1) < 26 <= 4 * cars


@pytest.mark.parametrize(
    ("number", "asked", "causes"),
    [
        (11, "38 + 25", {53: "add.drops_carry", 513: "add.whole_sum"}),
        (11, "62 − 37", {35: "subtract.tens_not_reduced", 30: "subtract.writes_zero"}),
        (11, "54 − 28", {34: "subtract.smaller_from_larger", 36: "subtract.tens_not_reduced"}),
        (11, "47 + 36", {73: "add.drops_carry", 713: "add.whole_sum"}),
        (11, "70 − 24", {54: "subtract.zero_minus", 50: "subtract.writes_zero"}),
        (11, "56 + 27", {73: "add.drops_carry"}),
        (11, "68 − 25", {33: "subtract.tens_reduced"}),
        (11, "81 − 46", {45: "subtract.smaller_from_larger"}),
        (11, "81 − 46", {45: "subtract.tens_not_reduced"}),
        (12, "24 × 3", {62: "multiply.drops_carry", 612: "multiply.whole_product"}),
        (12, "27 × 3", {121: "multiply.carry_first", 61: "multiply.drops_carry"}),
        (12, "27 × 3", {621: "multiply.whole_product"}),
        (12, "16 × 3", {38: "multiply.drops_carry", 68: "multiply.carry_first"}),
        (12, "26 × 4", {84: "multiply.drops_carry"}),
        (12, "45 × 6", {240: "multiply.drops_carry"}),
        (12, "32 × 3", {6: "multiply.ones_only"}),
        (12, "18 × 4", {42: "multiply.drops_carry"}),
        (12, "57 × 6", {542: "multiply.carry_first"}),
        (13, "26 ÷ 4", {"7 remainder 2": "divide.neighbour"}),
        (13, "53 ÷ 4", {"10, remainder 3": "divide.digit_by_digit"}),
        (13, "47 ÷ 6", {"8 remainder 1": "divide.neighbour"}),
        (13, "29 ÷ 4", {"6 remainder 5": "divide.large_remainder"}),
        (13, "23 ÷ 5", {4: "divide.drops_remainder"}),
        (13, "50 ÷ 7", {"6 remainder 8": "divide.large_remainder"}),
        (13, "74 ÷ 3", {"21 remainder 1": "divide.digit_by_digit"}),
    ],
)
def test_the_errors_to_expect_have_the_causes_given(number, asked, causes):
    for answer, cause in causes.items():
        assert str(answer) in notes(number)
        keyed = str(answer).replace(",", "").replace("remainder", "r")
        assert cause in [each.code for each in diagnose(asked, answer=keyed)]


def added(number):
    return [("add", 1)] * (number // 10) + [("add", 0)] * (number % 10)


def taken(number):
    return [("take", place) for _, place in added(number)]


@pytest.mark.parametrize(
    ("number", "at", "moves", "left"),
    [
        (11, 2, [*added(25), ("bundle", 0)], 63),
        (11, 4, [("break", 1), *taken(37)], 25),
        (11, 7, [*added(36), ("bundle", 0)], 83),
        (11, 8, [("break", 1), *taken(24)], 46),
        (12, 2, [*added(24) * 2, ("bundle", 0)], 72),
        (12, 5, [*added(16) * 2, ("bundle", 0)], 48),
        (13, 6, [*taken(30), ("break", 1), *taken(3) * 4], 1),
    ],
)
def test_the_blocks_can_be_moved_as_the_notes_say(number, at, moves, left):
    learner = Learner(lesson_in(COURSE[number - 1]))
    learner.go_to(at)
    (blocks,) = learner.find(Blocks)
    for move in moves:
        learner.tap(blocks, *move)
    assert blocks.counts[:2] == [left % 10, left // 10]


def test_the_way_to_100_in_the_notes_can_be_played():
    match = lesson_in(COURSE[10])._screens[-2].parts[0].match
    route = notes(11).partition("One way to 100 is ")[2].partition(".")[0]
    for card in route.split(", "):
        (move, *_) = (each for each in match.legal_moves() if str(each).startswith(f"{card} "))
        match.play(move)
    assert move.call == 100
    assert len(found(11, GameTable)) == 1
