"""Pictures show the same numbers as their sentences."""

import pytest

from chalkdeck import Sum, explain
from chalkdeck.arithmetic import Card, Limits
from chalkdeck.drawing.shapes import Dot, Hop, Label, Tone
from chalkdeck.sums.calculation import calculate
from chalkdeck.sums.pictures.line_pictures import running_line
from chalkdeck.sums.slides import reason
from chalkdeck.text.catalogue import catalogue
from tests.support.figures import blocks, holds, written
from tests.support.sums import some_sums

WIDE = Limits(floor=0, ceiling=99)


def figures(number, card, showing, language="en"):
    description = catalogue(language)(f"figure.shows.{showing}")
    slides = explain(number, card, language, WIDE).slides
    return [slide.figure for slide in slides if slide.figure.description == description]


def is_marked(shape):
    return shape.key.startswith(("dot", "cube")) and Tone.RED in (shape.fill, shape.outline)


def plates(figure):
    return [shape for shape in figure.shapes if shape.key.startswith("plate")]


def counters_by_plate(figure):
    dots = [shape for shape in figure.shapes if isinstance(shape, Dot)]
    return [sum(holds(plate, dot) for dot in dots) for plate in plates(figure)]


def in_columns(asked):
    description = catalogue("en")("figure.shows.columns")
    return [s.figure for s in explain(asked).slides if s.figure.description == description]


@pytest.mark.slow
def test_blocks_are_bundled_and_broken_but_never_made_or_lost():
    small = [Sum(n, sign, d) for n in range(9, 100, 3) for sign in "+−" for d in range(1, 10)]
    for asked in (*small, *some_sums(600, signs="+−")):
        stages = in_columns(asked)
        amounts = list(map(blocks, stages))
        if asked.operator == "+":
            assert set(amounts) == {asked.result}, asked
        else:
            taken = {asked.left - asked.right % 10**places for places in range(5)}
            assert amounts[0] == asked.left, asked
            assert amounts == sorted(amounts, reverse=True), asked
            assert set(amounts) <= taken, asked
        assert amounts[-1] == int(written(stages[-1], "answer")) == asked.result, asked


def test_the_parts_of_an_area_add_up_to_the_product():
    for asked in some_sums(300, signs="×"):
        last = explain(asked).slides[-1].figure
        if min(asked.left, asked.right) > 1 and max(asked.left, asked.right) > 9:
            parts = [int(s.text) for s in last.shapes if s.key.startswith("product")]
            assert sum(parts) == int(written(last, "answer")) == asked.result, asked


@pytest.mark.parametrize("digit", range(2, 10))
def test_a_division_shares_equally_and_marks_what_is_left(digit):
    for number in range(digit, 100):
        quotient, left_over = divmod(number, digit)
        if quotient < 10:
            last = figures(number, f"/{digit}", "groups")[-1]
            assert counters_by_plate(last) == [quotient] * digit
        else:
            stages = figures(number, f"/{digit}", "sharing")
            last = stages[-1]
            assert {blocks(figure) for figure in stages} == {number}
            assert [blocks(last, plate) for plate in plates(last)] == [quotient] * digit
        assert sum(map(is_marked, last.shapes)) == left_over


@pytest.mark.parametrize(
    ("language", "groups"), [("en", [3] * 4), ("zh-Hant", [4] * 3), ("ja", [4] * 3)]
)
def test_groups_follow_the_language(language, groups):
    assert counters_by_plate(figures(24, "x3", "groups", language)[-1]) == groups


def test_regrouping_is_written_as_in_an_exercise_book():
    assert written(figures(43, "-7", "columns")[1], "carry") == "310"
    assert written(figures(27, "+8", "columns")[2], "carry") == "1"
    assert written(in_columns("3004 − 1258")[-1], "carry") == "2" + "109" + "109" + "10"


@pytest.mark.parametrize(
    ("start", "card", "end", "hops"),
    [
        (43, "−7", 36, ["−3", "−4"]),
        (27, "+8", 35, ["+3", "+5"]),
        (27, "+3", 30, ["+3"]),
        (24, "×3", 12, ["×3"]),
        (24, "+20", 44, ["+10", "+10"]),
    ],
)
def test_the_running_line_jumps_through_the_ten(start, card, end, hops):
    shapes = running_line(catalogue("en"), end, start, card, 1, 50, 900).shapes
    arcs = [shape for shape in shapes if isinstance(shape, Hop)]
    assert [s.text for s in shapes if isinstance(s, Label) and not s.text.isdigit()] == hops
    assert arcs[-1].x + arcs[-1].span == pytest.approx(shapes[-1].x)


@pytest.mark.parametrize("card", [f"{sign}{digit}" for sign in "+−×" for digit in (2, 4, 9)])
def test_why_a_card_fits_is_drawn_with_that_card(card):
    shapes = reason(catalogue("en"), calculate(34, Card.parse(card))).figure.shapes
    texts = [each.text for each in shapes if isinstance(each, Label)]
    assert [each for each in texts if each[0] in "+−×"] == [card]


def test_a_card_with_no_sign_does_not_read_as_more_digits():
    assert explain(49, "999").slides[-1].heading == "49, [999] → 49"
