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
