"""A teacher's own problems, out in a link."""

from pathlib import Path
from urllib.parse import quote

import pytest

from chalkdeck import WorksheetsPage
from chalkdeck.core.fragment import LARGEST, Homework
from chalkdeck.practice import problem_list
from tests.practice.test_page import Pupil
from tests.support.kernel import Visitor

SAMPLES = Path(__file__).parents[1] / "samples"
LINK = (SAMPLES / "homework-link-1.txt").read_text("utf-8").strip()
PROBLEMS = problem_list.read((SAMPLES / "problems-2.txt").read_bytes()).problems


def link_to(text, kind="problems"):
    given = Homework(kind, text)
    return f"homework={given.digest}#{given.fragment}"


@pytest.mark.parametrize(
    "link",
    [LINK, LINK + quote("，謝謝"), LINK[:60] + "%0D%0A%20" + LINK[60:], "fbclid=x&" + LINK],
    ids=["the stored sample", "with words stuck on", "wrapped", "with a chat's parameter"],
)
def test_a_link_opens_the_teachers_problems(link):
    assert Pupil(link, "Mei").screen.work.task == PROBLEMS


def test_a_reload_keeps_the_place_and_another_link_leaves_the_work():
    pupil = Pupil(LINK, "Mei")
    pupil.solve()
    stored = {"saved": pupil.saved, "unfinished": pupil.unfinished}
    assert Pupil(LINK, **stored).screen.work.at == 1
    other = Pupil(link_to("1 + 1 ="), **stored)
    other.press("child-0")
    assert [each.length for each in other.children["Mei"].works] == [len(PROBLEMS), 1]


@pytest.mark.parametrize(
    ("link", "message"),
    [
        (LINK.partition("#")[0], "Open your teacher's link once more"),
        (LINK[:-9], "cut short"),
        (LINK[:70] + LINK[74:], "cut short"),
        (LINK.replace("#1.", "#2."), "newer Chalkdeck"),
        (link_to("1" * (LARGEST + 1)), "more than 200 KB"),
        (link_to("1 + 1 =\n" * 3000), "20 KB"),
        (link_to("1 + 1 =", "lesson"), "not homework for this page"),
        (link_to("1 + 1 =\n3 - 5 ="), "not homework for this page"),
    ],
    ids=["lost", "cut", "changed", "newer", "inflated", "long", "a lesson", "a faulty line"],
)
def test_a_link_that_cannot_be_used_says_why(link, message):
    (told,) = Pupil(link).screen.problems.lines
    assert message in told


def test_the_worksheets_page_gives_what_was_typed_as_homework():
    teacher = Visitor(WorksheetsPage())
    teacher.press("source-own")
    form = teacher.page._form
    teacher.tap(form, "change", {"name": "own", "text": "1. 38+25=   2. 24 x3"})
    (give,) = (c for group in form.groups for c in group.controls if c.name == "give")
    page, _, link = give.link.partition("?")
    task = Pupil(link, "Mei").screen.work.task
    assert (page, list(map(str, task))) == ("share", ["sum 38 + 25", "result 24 ×3"])
