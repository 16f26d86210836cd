"""Whatever is tapped on a page for children, its words have readings and no name of ours."""

import re
from html import unescape
from random import Random

import pytest

from chalkdeck import ArithmeticPage, CarePage, ExplainPage, PracticePage, WorksheetsPage
from chalkdeck.practice.practised import SKILLS
from chalkdeck.practice.problems import Kind
from chalkdeck.sums.known_errors import ALL_CODES
from chalkdeck.text.catalogue import catalogue
from chalkdeck.text.reading_aid import WITH_READINGS, reading_aid
from tests.classroom.conftest import classroom, db, teacher  # noqa: F401
from tests.fuzz.tab import Device, Tab
from tests.lessons.course import Learner, lesson_in, on_show
from tests.support.classroom import Pupil
from tests.support.kernel import Visitor, seen
from tests.text.test_readings import MARK, unread

PROSE = {"title", "lines", "label", "detail", "heading", "sentence", "question", "placeholder"}
OUR_NAMES = re.compile("|".join(rf"\b{re.escape(n)}\b" for n in (*SKILLS, *ALL_CODES, *Kind)))


def prose(value, wanted=False):
    if isinstance(value, dict):
        if not str(value.get("name")).startswith("lang-"):
            yield from (text for key, each in value.items() for text in prose(each, key in PROSE))
    elif isinstance(value, list):
        yield from (text for each in value for text in prose(each, wanted))
    elif wanted and isinstance(value, str):
        yield value


def words_on(page):
    states = (each.get_state() for each in on_show(page))
    return " ".join(text for state in states for text in prose(state))


@pytest.mark.parametrize("language", WITH_READINGS)
@pytest.mark.parametrize("notebook", ["play-arithmetic", "practice", "explain"])
@pytest.mark.parametrize("taps", [60, pytest.param(2500, marks=pytest.mark.full)])
def test_random_taps_meet_only_words_with_readings(notebook, language, taps):
    tab, dice = Tab(notebook, Device(), [("lang", language)]), Random(1)
    tab.page._switch_readings()
    shown = set()
    for _ in range(taps):
        widget, intent, value = dice.choice(tab.offers(dice))
        name = value["name"] if isinstance(value, dict) else ""
        if intent == "change":
            value["text"] = dice.choice(["Ann", "38+25", "7", "?"])
        if intent != "upload" and not name.startswith(("lang-", "readings")):
            tab.tap(widget, intent, value)
            shown |= set(words_on(tab.page).split())
    assert len(MARK.findall("".join(shown))) > 10
    assert {MARK.sub(r"\1", text) for text in shown if unread(text)} == set()
    assert [text for text in shown if OUR_NAMES.search(text)] == []


@pytest.mark.parametrize("page", [ArithmeticPage, PracticePage, ExplainPage])
def test_the_switch_is_beside_the_languages_and_the_browser_remembers_it(page):
    child = Visitor(page())
    assert "readings" not in child.buttons()
    child.press("lang-zh-Hant")
    assert not MARK.search(words_on(child.page))
    child.press("readings")
    assert child.reads
    assert MARK.search(words_on(child.page))
    child.press("lang-en")
    assert not MARK.search(words_on(child.page))
    assert MARK.search(words_on(Visitor(page(), "lang=ja", readings=True).page))


@pytest.mark.parametrize(
    ("language", "plain", "read"),
    [
        ("zh-Hant", "十位個位", "十ㄕˊ位ㄨㄟˋ個ㄍㄜˋ位ㄨㄟˋ"),
        ("ja", "十の位一の位", "十じゅうの位くらい一いちの位くらい"),
    ],
)
def test_a_pictures_labels_follow_the_switch(language, plain, read):
    child = Visitor(ExplainPage(), f"lang={language}")

    def headings():
        found = re.findall(r'"heading-(\d)[^>]*>(.*?)<', seen(child.page._steps)["_shown"]["svg"])
        return "".join(text for _, text in sorted(found, key=lambda each: -int(each[0])))

    assert headings() == plain
    child.press("readings")
    assert headings() == read


@pytest.mark.parametrize("language", WITH_READINGS)
def test_every_word_on_a_picture_has_its_reading(language):
    say, aid = catalogue(language), reading_aid(language)
    words = [text for each in ("figure", "place", "skill") for text in say.section(each).values()]
    assert {text for text in words if unread(aid.mark(text))} <= {
        *say.section("figure.shows").values()
    }


def test_a_game_for_adults_has_none():
    student = Visitor(CarePage(), "lang=zh-Hant", readings=True)
    assert "readings" not in student.buttons()
    assert not MARK.search(words_on(student.page))


def test_a_lesson_follows_the_browser_or_else_its_own_save():
    first = Learner(lesson_in("starter"), "zh-Hant")
    first.bar("readings")
    for readings, wanted in ((None, True), (False, False)):
        again = Learner(lesson_in("starter"), "zh-Hant", saved=first.saved, readings=readings)
        assert seen(again.page._bar)["readings"] is wanted


@pytest.mark.parametrize("activity", ["practice", "arithmetic", "care"])
def test_a_pupils_page_has_them_but_not_on_names_or_for_adults(teacher, activity):  # noqa: F811
    pupil = Pupil(address="lang=zh-Hant")
    pupil.press("readings")
    assert "1 王小明" in words_on(pupil.page)
    pupil.press("seat-1")
    teacher.start(activity)
    if activity != "care":
        assert unread(words_on(pupil.look().page).replace("王小明", "")) == ""
        pupil.press("readings")
    assert not MARK.search(words_on(pupil.look().page))


@pytest.mark.parametrize("language", WITH_READINGS)
@pytest.mark.parametrize("grade", ["grade-3", "sums-2", "sums-4"])
def test_a_worksheet_has_them_and_its_key_does_not(language, grade):
    maker = Visitor(WorksheetsPage(), f"lang={language}")
    maker.press(grade)
    maker.tap(maker.page._form, "change", {"name": "title", "text": "<i>一"})
    plain = maker.page._preview.html
    maker.press("readings")
    html = Visitor(WorksheetsPage(), f"lang={language}", maker.saved).page._preview.html
    sheet, key = html.split("<body>")[1].split('<section class="sheet key">')
    assert "<ruby" in sheet
    assert "<ruby" not in key
    assert unread(re.sub("<svg.*?</svg>|<ruby.*?</ruby>", "", sheet, flags=re.DOTALL)) == ""

    def text(document):
        return unescape(re.sub("<rt.*?</rt>|<[^>]*>", "", document))

    assert text(html) == text(plain)
