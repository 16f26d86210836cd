import ast
import re
import tomllib
from collections import Counter
from pathlib import Path
from string import Formatter

import pytest

import chalkdeck
from chalkdeck.pages.lessons import LESSONS
from chalkdeck.text.catalogue import _flatten, catalogue
from chalkdeck.text.languages import LANGUAGES, best_language

ENGLISH = catalogue("en").sentences
OTHERS = [language for language in LANGUAGES if language != "en"]
SOURCE = list(Path(chalkdeck.__file__).parent.rglob("*.py"))


def placeholders(sentence):
    return {name for _, name, _, _ in Formatter().parse(sentence) if name}


@pytest.mark.parametrize("language", OTHERS)
def test_the_catalogues_are_in_step(language):
    sentences = catalogue(language).sentences
    assert sentences.keys() == ENGLISH.keys()
    differing = [
        key for key in ENGLISH if placeholders(sentences[key]) != placeholders(ENGLISH[key])
    ]
    assert differing == []


def test_no_sentence_is_given_twice():
    files = (Path(chalkdeck.__file__).parent / "text" / "en").glob("*.toml")
    keys = [key for file in files for key, _ in _flatten(tomllib.loads(file.read_text("utf-8")))]
    assert [key for key, count in Counter(keys).items() if count > 1] == []


@pytest.mark.parametrize("language", OTHERS)
def test_nothing_is_left_in_english(language):
    same = {text for key, text in catalogue(language).sentences.items() if text == ENGLISH[key]}
    assert same == {"UNO", "999", "+20", "−20"}


def test_every_sentence_that_the_code_names_exists_and_is_given_its_values():
    calls = (node for file in SOURCE for node in ast.walk(ast.parse(file.read_bytes())))
    checked, faults = 0, []
    for call in (node for node in calls if isinstance(node, ast.Call) and node.args):
        name, first = ast.unparse(call.func).rpartition(".")[2].lstrip("_"), call.args[0]
        if name in ("say", "Refused") and isinstance(first, ast.Constant):
            key = f"refused.{first.value}" if name == "Refused" else first.value
            given, checked = {each.arg for each in call.keywords}, checked + 1
            if key not in ENGLISH or not (None in given or placeholders(ENGLISH[key]) <= given):
                faults.append(key)
    assert checked > 300
    assert faults == []


@pytest.mark.parametrize("game", ["arithmetic", "care"])
def test_the_rules_pages_are_in_step(game):
    def outline(language):
        text = (LESSONS / "rules" / f"{game}.{language}.md").read_text("utf-8")
        return re.findall(r"^(#+ |> \*\*Chalkdeck|\|)", text, re.MULTILINE)

    assert outline("en").count("> **Chalkdeck") > 5
    assert outline("en") == outline("zh-Hant") == outline("ja")


@pytest.mark.parametrize(
    ("wishes", "language"),
    [
        (["zh-TW", "en"], "zh-Hant"),
        (["fr", "ja-JP", "en"], "ja"),
        (["ja_JP.UTF-8"], "ja"),
        (["Chinese (Traditional)_Taiwan.950"], "zh-Hant"),
        (["ZH-HANT"], "zh-Hant"),
        (["fr;q=0.9", " ja;q=0.8"], "ja"),
        (["C", "x" * 999], "en"),
        ([], "en"),
    ],
)
def test_the_language_follows_the_first_wish_that_can_be_met(wishes, language):
    assert best_language(wishes) == language


def test_joined_sentences_never_make_one_number_of_two():
    assert (
        catalogue("ja").paragraph("11 − 7 = 4", "", "10 は。", "つぎ") == "11 − 7 = 4 10 は。つぎ"
    )
