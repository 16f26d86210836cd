from pathlib import Path

import pytest

from chalkdeck import ExplainPage, explain
from chalkdeck.sums.hidden_result import steps_before_the_result
from chalkdeck.text.catalogue import catalogue
from tests.support.kernel import Visitor
from tests.support.sums import some_sums


def opened(address="", saved=None):
    return Visitor(ExplainPage(), address, saved)


def shown(visitor, part="sentence"):
    return visitor.page._steps._shown[part]


def step_to_the_end(visitor):
    for _ in visitor.page._steps.slides:
        visitor.tap(visitor.page._steps, "move", 1)


@pytest.mark.parametrize(
    ("sample", "sentence"),
    [
        ("explain-1.txt", "Take away the ones: 13 − 7 = 6."),
        ("explain-2.json", "Break 1 hundred into 10 tens. Now there are 10 tens."),
    ],
)
def test_a_place_saved_in_any_format_opens(sample, sentence):
    visitor = opened(saved=(Path(__file__).parents[1] / "samples" / sample).read_text("utf-8"))
    assert shown(visitor) == shown(opened(saved=visitor.saved)) == sentence


@pytest.mark.parametrize(
    "saved",
    ["2 43 −7 50 2", "1 430 −7 50 2", "1 43 ? 50 2", "1 43", "1 43 −7 50 x", '{"format":2}'],
)
def test_a_damaged_place_is_set_aside(saved):
    assert opened(saved=saved).set_aside == [saved]


def test_the_999_limits_come_with_a_number_past_50_and_stay_only_if_chosen():
    visitor = opened()

    def limits_at(number):
        visitor.tap(visitor.page._keypad, "submit", str(number))
        return visitor.page._number.floor, visitor.page._number.ceiling

    assert [limits_at(72), limits_at(24)] == [(9, 99), (1, 50)]
    visitor.press("wide")
    assert [limits_at(72), limits_at(24)] == [(9, 99), (9, 99)]


def test_a_sum_is_keyed_and_a_refusal_keeps_it_to_be_put_right():
    visitor = opened()
    visitor.press("explain-sums", "sum-3", "sum-subtract", "sum-5", "explain-sum")
    line, remark, _ = visitor.page._keys.groups
    assert (line.controls[0].value, "aren't enough" in remark.lines[0]) == ("3 − 5", True)
    visitor.press("sum-erase", "sum-erase", "sum-multiply", "sum-blank", "sum-equals", "sum-6")
    visitor.press("explain-sum")
    step_to_the_end(visitor)
    assert shown(visitor, "heading") == "3 × 2 = 6"


@pytest.mark.parametrize("written", ["38+25", "38 25", "38   25", "３８＋２５＝"])
def test_a_sum_in_the_address_outranks_the_saved_place(written):
    assert shown(opened(f"sum={written}", "1 43 −7 50 2"), "heading") == "38 + 25 = ?"


def test_an_address_that_is_not_covered_says_why():
    assert "Decimals" in opened("sum=1.5x2").page._keys.groups[1].lines[0]


def test_a_hidden_result_waits_until_it_is_asked_for_and_so_does_the_next():
    visitor = opened("sum=62-37&hide=1")
    assert shown(visitor) == "Try it yourself first."
    step_to_the_end(visitor)
    assert shown(visitor) == "Take away the ones: 12 − 7 = 5."
    visitor.press("show-result")
    assert shown(visitor).endswith("That makes 25.")
    visitor.press("another-sum", "explain-cards")
    visitor.tap(visitor.page._hand, "pick", 0)
    step_to_the_end(visitor)
    assert "25" not in shown(visitor)
    assert visitor.page._number.value == 24


def test_no_hint_writes_the_whole_answer():
    for asked in some_sums(300):
        for slide in explain(asked).slides[: steps_before_the_result(catalogue("en"), asked)]:
            written = [shape for shape in slide.figure.shapes if shape.key.startswith("answer")]
            assert len(written) < len(str(asked.result)), asked
