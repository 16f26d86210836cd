"""What Chromium really puts on each page of a PDF."""

import re

import pytest

from chalkdeck.arithmetic.cut_outs import cut_outs
from chalkdeck.practice.problem_list import read
from chalkdeck.practice.sheets import Drill, Sheet
from chalkdeck.practice.skills import GRADE_2
from chalkdeck.practice.sum_skills import SUM_GRADES
from chalkdeck.practice.worksheets.sum_layout import SumLayout
from chalkdeck.practice.worksheets.worksheet import worksheet
from chalkdeck.text.catalogue import catalogue
from chalkdeck.text.languages import LANGUAGES

# Links are the one thing in a PDF whose page can be read without a library.
MARK = """(selector) => document.querySelectorAll(selector).forEach((element, at) => {
  element.style.position = "relative";
  for (const edge of ["top", "bottom"]) {
    const style = `position: absolute; ${edge}: 1px; left: 1px; width: 2px; height: 2px`;
    const link = `<a href="mark:${element.classList[1] ?? "box"}-${at}" style="${style}"></a>`;
    element.insertAdjacentHTML("beforeend", link);
  }
})"""
OVERFLOWING = """() => [...document.querySelectorAll(".problem, .cut > div > div, .pupil")]
  .filter((e) => e.scrollWidth > e.clientWidth + 1 || e.scrollHeight > e.clientHeight + 1)
  .map((e) => e.textContent)"""


@pytest.fixture(scope="module")
def page(chromium):
    page = chromium.new_page()
    yield page
    page.close()


def pages_of(page, selector, paper):
    """For each element, the pages that its top and its bottom are on."""
    page.evaluate(MARK, selector)
    objects = dict(re.findall(rb"(\d+) 0 obj\n(.*?)endobj", page.pdf(format=paper), re.S))
    found = {}
    for number, sheet in enumerate(o for o in objects.values() if re.search(rb"/Type /Page\s", o)):
        annotations = re.search(rb"/Annots \[(.*?)\]", sheet, re.S)
        for link in re.findall(rb"(\d+) 0 R", annotations[1] if annotations else b""):
            mark = re.search(rb"mark:([\w-]+)", objects[link])[1].decode()
            found.setdefault(mark, set()).add(number)
    assert len(found) == page.locator(selector).count()
    return found


@pytest.mark.parametrize("paper", ["A4", "Letter"])
@pytest.mark.parametrize("language", LANGUAGES)
def test_no_problem_is_split_and_no_page_is_shared(page, language, paper):
    page.set_content(worksheet(catalogue(language), Sheet(count=29, seed=4), versions=2))
    assert page.evaluate(OVERFLOWING) == []
    found = pages_of(page, ".sheet, .problem", paper)
    first, second, key = (found.pop(m) for m in list(found) if m.startswith(("pupil", "key")))
    assert min(first) < max(first) < min(second) < max(second) < min(key)
    assert all(len(pages) == 1 for pages in found.values())


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("skills", [GRADE_2, frozenset(SUM_GRADES[2])], ids=["cards", "sums"])
def test_a_default_grade_2_sheet_fits_one_page(page, language, skills):
    for seed, paper in enumerate(["A4", "Letter", "Letter", "Letter"]):
        page.set_content(worksheet(catalogue(language), Sheet(Drill(skills), seed=seed), key=False))
        assert page.evaluate(OVERFLOWING) == []
        assert len(re.findall(rb"/Type /Page\s", page.pdf(format=paper))) == 1


@pytest.mark.parametrize("layout", SumLayout)
def test_the_largest_sums_fit_their_boxes(page, layout):
    sums = "9999×99=  9999÷99=  9999÷7=  9999+9999=  _×99=989901  _÷99=100 R 98  99÷8=  100-46="
    for text in (sums, *sums.split("  ")):
        page.set_content(worksheet(catalogue("ja"), read(text), layout=layout))
        assert page.evaluate(OVERFLOWING) == []


def test_a_split_problem_would_be_noticed(page):
    page.set_content(worksheet(catalogue("en"), Sheet(count=40), key=False))
    page.add_style_tag(content=".together { break-inside: auto } .problem { height: 90mm }")
    assert any(len(pages) > 1 for pages in pages_of(page, ".problem", "A4").values())


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_longest_problems_fit(page, language):
    hand = "+1 +2 ×3 ÷4 −5 −6"
    problems = read(f"24 +1 +2 ×3 +3 +5 +6\nplayable 24 {hand}\ntarget 24 {hand} 27").problems
    assert len(problems) == 3
    page.set_content(worksheet(catalogue(language), problems, title="W" * 60, versions=2))
    assert page.evaluate(OVERFLOWING) == []


@pytest.mark.parametrize("paper", ["A4", "Letter"])
@pytest.mark.parametrize("language", LANGUAGES)
def test_the_cards_fill_four_pages_whole(page, language, paper):
    page.set_content(cut_outs(catalogue(language)))
    assert page.evaluate(OVERFLOWING) == []
    found = pages_of(page, ".cut > div", paper).values()
    assert sorted(map(tuple, found)) == [(0,)] * 20 + [(1,)] * 20 + [(2,)] * 14 + [(3,)] * 18
