"""The printed kit says what the rules page says, and fits its pages."""

import re
from dataclasses import replace

import pytest

from chalkdeck.care.printed_kit import care_kit
from chalkdeck.care.rules.settings import BY_PLAYERS
from chalkdeck.pages.lessons import LESSONS
from chalkdeck.text.catalogue import catalogue
from chalkdeck.text.languages import LANGUAGES
from tests.support.care import PACK

# For each ruling of the rules page in turn: how it begins, and what says it on paper.
RULINGS = {
    "In Chalkdeck's pack": "2 ✗ 3 ✓",
    "Statuses stop": "A status stops at 10",
    "The dice, the tracks": "Satisfaction table",
    "In a two-player": "Nobody discards down",
    "Set-up will not": "",
    "Nobody may pass": "Nobody may pass",
    "If you Apply": "you must put the subsidy card back. Discard nothing",
    "Public cards and": "A later player may take it at once",
    "A public card that": "It is not replaced",
    "A basic card in": "A basic card costs 0",
    "Cards discarded": "discard a card face up",
    "Whether you can": "cannot pay for at that moment",
    "A card you cannot": "with no roll and no overlap",
    "Every icon": "a die for each icon. A failure is not refunded",
    "Count each status": "icons for each status. The first is free",
    "Include basic": "Basic cards, flipped cards and failed rolls count",
    "Leave out cards": "Cards discarded for Pick or Apply do not",
    "When the deck": "shuffle the discarded service cards, but not the basic ones",
    "An event can": "stays from 2 to 8",
    "From then on": "changes the subsidy dice, and nothing else",
    "You may spend": "even by paying exactly",
    "The screen warns": "",
    "The last event": "or on the last event",
    "A won game's": "the better one at 5–10",
    "You cannot turn": "They must be paid for and rolled like any other",
    "A solo player may": "any two actions. The second may be skipped",
    "A solo player who": "unless a subsidy card is still due back",
    "Flipped cards also": "costs 2 more, flipped ones too",
    "Overlaps cost": "Basic cards and overlaps do not",
}


def rules_page(language):
    return (LESSONS / "rules" / f"care.{language}.md").read_text("utf-8")


def board(language):
    body = care_kit(catalogue(language), PACK, "board").partition("<body>")[2]
    return " ".join(re.sub("<.*?>", " ", body).replace("&#39;", "'").split())


def test_every_ruling_that_applies_on_paper_is_printed():
    rulings = re.findall(r"^> - (.*)", rules_page("en"), re.MULTILINE)
    assert [text[: len(start)] for text, start in zip(rulings, RULINGS, strict=True)] == [*RULINGS]
    assert [words for words in RULINGS.values() if words not in board("en")] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_phases_and_the_tables_are_those_of_the_rules_page(language):
    page, printed = rules_page(language), board(language)
    phases = re.findall(r"^### (\d\. .*)", page, re.MULTILINE)
    assert len(phases) == 5
    assert sorted(phases, key=printed.index) == phases
    tables = re.findall(r"^(\|.*)\n\|[-|]+\n((?:\| \d.*\n)+)", page, re.MULTILINE)
    assert len(tables) == 3
    for heading, body in tables:
        rows = (
            [cell.strip() for cell in row.split("|")[1:-1]] for row in (heading, *body.splitlines())
        )
        for column in zip(*rows, strict=True):
            assert " ".join(column).casefold() in printed.casefold()


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_numbers_in_the_aids_sentences_are_the_rules(language):
    refills = [str(each.refill_to) for each in BY_PLAYERS.values()][:3]
    said = catalogue(language)("care.aid.refill.draw")
    assert re.findall(r"(\d)(?![人〜])", said) == refills


def longer(language, length):
    case = PACK.cases[0]
    words = {language: ((case.story[language] + "\n") * 20)[:length]}
    return replace(PACK, cases=(replace(case, story=words, needs=words, plan=words),))


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_long_case_fits_one_page_and_the_longest_loses_no_word(chromium, language):
    def pages(pack):
        page.set_content(care_kit(catalogue(language), pack, "cases", ["story"]))
        return len(re.findall(rb"/Type /Page\s", page.pdf(format="Letter")))

    with chromium.new_page() as page:
        lengths = (700, 1100, 1500) if language == "en" else (300, 450, 600)
        assert [pages(longer(language, length)) for length in lengths] == [1, 1, 1]
        longest = longer(language, 1500)
        assert pages(longest) <= 3
        story = longest.cases[0].story[language]
        assert page.locator("section").last.locator("p").all_inner_texts() == story.strip().split(
            "\n"
        )
