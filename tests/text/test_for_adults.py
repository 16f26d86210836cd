"""Japanese for children is in spaced kana. College students get ordinary Japanese."""

import re

import pytest

from chalkdeck import CarePage, GameTable, care
from chalkdeck.text.catalogue import catalogue
from chalkdeck.text.languages import LANGUAGES
from tests.lessons.course import COURSE, Learner, lesson_in, looks
from tests.support.care import ending_in, saved
from tests.support.kernel import Visitor
from tests.text.test_catalogues import placeholders

JAPANESE = "[ぁ-んァ-ヶー一-鿿]"
CHILDISH = re.compile(
    f"{JAPANESE}+ {JAPANESE}+|つぎ|もどる|もくじ|ことば|"
    "はじめから|とじる|とりけし|ふだ|[0-9]ばん|[0-9]まい|きろく"
)


def childish(widget):
    return set(CHILDISH.findall(looks(widget)))


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_sentence_takes_the_place_of_one_with_the_same_values(language):
    children, adults = catalogue(language).sentences, catalogue(language).for_adults.sentences
    assert adults.keys() == children.keys()
    assert [key for key in adults if placeholders(adults[key]) != placeholders(children[key])] == []


@pytest.mark.parametrize("name", [name for name in COURSE if "care" in name])
def test_no_screen_of_a_care_lesson_is_in_childrens_kana(name):
    learner = Learner(lesson_in(name), "ja")
    found = childish(learner.page)
    for at in range(1, len(learner.screens) + 1):
        learner.go_to(at)
        for intent in ("advance", "menu"):
            found |= childish(learner.page)
            learner.bar(intent)
        found |= childish(learner.page)
        learner.press("close")
    assert found == set()


def test_nor_is_the_game_but_a_childrens_lesson_still_is():
    visitor = Visitor(CarePage(), "lang=ja", saved=saved(ending_in("won", "shu-fen", 2)))
    found = childish(GameTable(care.deal(players=2, language="ja")))
    for name in ("debrief", "back", "undo", "menu", "new-game", "my-cases", "write-case"):
        visitor.press(name)
        found |= childish(visitor.page)
    assert found == set()
    assert "もくじ" in childish(Learner(lesson_in("01-adding"), "ja").page)
