from pathlib import Path

import pytest

from chalkdeck import ExplainPage
from tests.support.kernel import Visitor


def test_a_place_saved_in_format_1_opens():
    page = ExplainPage()
    sample = Path(__file__).parents[1] / "samples/explain-1.txt"
    Visitor(page, saved=sample.read_text("utf-8"))
    assert page._steps._shown["sentence"] == "Take away the ones: 13 − 7 = 6."


@pytest.mark.parametrize(
    "saved", ["2 43 −7 50 2", "1 430 −7 50 2", "1 43 ? 50 2", "1 43", "1 43 −7 50 x"]
)
def test_a_damaged_place_is_set_aside(saved):
    assert Visitor(ExplainPage(), saved=saved).set_aside == [saved]


def test_a_number_past_50_brings_the_999_limits():
    page = ExplainPage()
    Visitor(page).tap(page._keypad, "submit", "72")
    assert (page._number.value, page._number.floor, page._number.ceiling) == (72, 9, 99)
