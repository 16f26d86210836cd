from pathlib import Path

import pytest

from chalkdeck.core.errors import Refused
from chalkdeck.practice.worksheets import sheet_plan

SAMPLE = (Path(__file__).parents[1] / "samples" / "worksheets-1.json").read_text("utf-8").strip()


def test_the_stored_sample_still_reads():
    plan = sheet_plan.read(SAMPLE)
    assert (plan.sheet.error, plan.sheet.count, plan.own) == ("add.to_tens", 8, "24 x3\n49+2")
    assert sheet_plan.read(sheet_plan.write(plan)) == plan


@pytest.mark.parametrize(
    ("old", "new"),
    [('"carry"', ""), (":8", ":80"), ("to_tens", "x"), (":2", ":9"), ("false", "0"), (":1", ":3")],
)
def test_an_unsound_plan_is_refused(old, new):
    with pytest.raises(Refused):
        sheet_plan.read(SAMPLE.replace(old, new))


@pytest.mark.parametrize(("own", "read_as"), [("24 x3", "typed"), ("23 × 4 =", "cards")])
def test_a_list_of_version_1_keeps_its_cards(own, read_as):
    assert sheet_plan.read(SAMPLE.replace("24 x3", own)).read_as == read_as


def test_the_sample_of_version_2_is_what_is_written():
    text = (Path(__file__).parents[1] / "samples/worksheets-2.json").read_text("utf-8").strip()
    plan = sheet_plan.read(text)
    assert (plan.sheet.drill.of_sums, plan.layout, plan.earlier) == (True, "columns", ("24 x3",))
    assert sheet_plan.write(plan) == text
