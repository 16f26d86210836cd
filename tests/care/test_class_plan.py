"""The plan for a 100-minute class says what the product says."""

import re
from itertools import pairwise

import pytest

from chalkdeck.care.debrief.team_page import CRITERIA
from chalkdeck.pages.lessons import LESSONS
from chalkdeck.text.catalogue import catalogue
from chalkdeck.text.languages import LANGUAGES


@pytest.mark.parametrize("language", LANGUAGES)
def test_it_fills_100_minutes_and_has_the_pages_own_labels_and_rubric(language):
    plan = (LESSONS / "rules" / f"care-class.{language}.md").read_text("utf-8")
    say = catalogue(language)
    spans = re.findall(r"(?m)^\| (\d+)–(\d+) \|", plan)
    assert (spans[0][0], spans[-1][1]) == ("0", "100")
    assert all(one[1] == other[0] for one, other in pairwise(spans))
    labels = set(re.findall(r"\*\*(.+?)\*\*", plan))
    assert len(labels) > 10
    assert labels - {*say.sentences.values(), *say.for_adults.sentences.values()} == set()
    for each in CRITERIA:
        assert f"| {say(f'rubric.{each}')} | {say(f'rubric.{each}_about')} |" in plan
    assert say.paragraph(say("rubric.scale"), say("rubric.luck")) in plan
