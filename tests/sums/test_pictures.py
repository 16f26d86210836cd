"""Pictures show the same numbers as their sentences."""

import pytest

from chalkdeck import explain
from chalkdeck.arithmetic import Limits
from chalkdeck.drawing.shapes import Box, Dot, Hop, Label, Tone
from chalkdeck.sums.pictures.line_pictures import running_line
from chalkdeck.text.catalogue import catalogue

WIDE = Limits(floor=0, ceiling=99)


def figures(number, card, showing, language="en"):
    description = catalogue(language)(f"figure.shows.{showing}")
    slides = explain(number, card, language, WIDE).slides
    return [slide.figure for slide in slides if slide.figure.description == description]


def blocks(figure, within=None):
    """What the blocks add up to, or only those on one plate."""
    solid = [
        s for s in figure.shapes if isinstance(s, Box) and s.key.startswith(("rod", "cube", "from"))
    ]
    return sum(
        10 if s.key.startswith("rod") else 1 for s in solid if not within or holds(within, s)
    )


def holds(plate, shape):
    return plate.x < shape.x < plate.x + plate.width and plate.y < shape.y < plate.y + plate.height


def is_marked(shape):
    return shape.key.startswith(("dot", "cube")) and Tone.RED in (shape.fill, shape.outline)


def plates(figure):
    return [shape for shape in figure.shapes if shape.key.startswith("plate")]


def counters_by_plate(figure):
    dots = [shape for shape in figure.shapes if isinstance(shape, Dot)]
    return [sum(holds(plate, dot) for dot in dots) for plate in plates(figure)]


def written(figure, row):
    return "".join(s.text for s in figure.shapes if isinstance(s, Label) and s.key.startswith(row))


@pytest.mark.parametrize("digit", range(1, 10))
def test_blocks_and_columns_add_up(digit):
    for number in range(100):
        adding = figures(number, f"+{digit}", "columns")
        assert {blocks(figure) for figure in adding} == {number + digit}
        assert int(written(adding[-1], "answer")) == number + digit

        if number >= max(digit, 10):
            *before, last = figures(number, f"-{digit}", "columns")
            assert {blocks(figure) for figure in before} == {number}
            assert sum(shape.key.startswith("cross") for shape in before[-1].shapes) == digit
            assert blocks(last) == int(written(last, "answer")) == number - digit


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
    assert written(figures(43, "-7", "columns")[1], "note") == "310"
    assert written(figures(27, "+8", "columns")[2], "note") == "1"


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
