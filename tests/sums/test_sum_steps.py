"""The workings of ordinary sums, over the whole range."""

import re
from contextlib import suppress
from functools import cache

import pytest
from typer.testing import CliRunner

from chalkdeck import Sum, Working, explain
from chalkdeck.cli.app import app
from chalkdeck.drawing.shapes import Figure, Label
from chalkdeck.sums.sentences import sentence
from chalkdeck.sums.slides import steps
from chalkdeck.sums.sum import Blank
from chalkdeck.text.catalogue import catalogue
from chalkdeck.text.languages import LANGUAGES
from tests.support.equations import EQUATION, is_true
from tests.support.figures import faults_of
from tests.support.sums import some_sums

EDGES = (0, 1, 2, 9, 10, 11, 90, 99, 100, 101, 999, 1000, 1001, 9000, 9999)


@cache
def at_the_edges():
    found = []
    for terms in ((a, sign, b) for a in EDGES for sign in "+−×÷" for b in EDGES):
        for blank in Blank:
            with suppress(ValueError):
                found.append(Sum(*terms, blank))
    return found


def over_the_range(count, language):
    seed = list(LANGUAGES).index(language)
    missing = some_sums(count // 4, seed, blanks=(Blank.LEFT, Blank.RIGHT, Blank.REMAINDER))
    return [*at_the_edges(), *some_sums(count, seed), *missing]


@pytest.mark.slow
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_equation_in_every_sentence_is_true(language):
    say, kinds = catalogue(language), set()
    for asked in over_the_range(2500, language):
        working = steps(say, asked)
        lines = [sentence(say, step, equation=asked.equation(language)) for step in working]
        text, case = "\n".join(lines), (asked, lines)
        equations = EQUATION.findall(text)
        assert len(equations) == text.count("=") > 0, case
        assert all(map(is_true, equations)), case
        assert not re.search(r"[-−]\d|[{}]|None|\b1 (ones|tens|hundreds|thousands)", text), case
        assert max(map(len, lines)) <= (105 if language == "en" else 75), case
        assert len(lines) <= (14 if asked.operator == "÷" else 11), case
        assert str(asked.answer) in re.findall(r"\d+", lines[-1]), case
        kinds |= {step.kind for step in working}
    families = {kind.partition(".")[0] for kind in kinds}
    assert kinds == {key for key in say.section("step") if key.partition(".")[0] in families}


@pytest.mark.slow
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_picture_stays_in_its_frame_with_nothing_overlapping(language):
    """At the edges. The soak takes the rest of the range."""
    for asked in at_the_edges()[list(LANGUAGES).index(language) :: 3]:
        *working, last = explain(asked, language=language).slides
        for slide in (*working, last):
            assert faults_of(slide.figure) == [], (asked, slide.sentence)
        assert all(re.search("[?☐]", slide.heading) for slide in working), asked
        assert is_true(last.heading), asked


def test_the_check_of_pictures_can_fail():
    def faults(*places):
        return faults_of(Figure(tuple(Label(x, 50, "88", 40) for x in places), "two"))

    assert [len(faults(*each)) for each in ((50, 100), (50, 90), (590,))] == [0, 1, 1]


@pytest.mark.parametrize(
    ("asked", "language", "phrases"),
    [
        ("38 + 25", "en", ["8 + 5 = 13", "10 ones make 1 ten", "1 + 3 + 2 = 6", "makes 63"]),
        ("486 + 257", "zh-Hant", ["進位到十位", "10 個十換成 1 個百", "743"]),
        ("62 − 37", "ja", ["くり下げ", "12 − 7 = 5", "5 − 3 = 2", "25 + 37 = 62"]),
        ("100 − 46", "en", ["no tens", "1 hundred into 10 tens", "1 ten into 10 ones", "9 − 4"]),
        ("7 × 8", "en", ["7 rows of 8", "5 × 8 = 40", "40 + 16 = 56"]),
        ("7 × 8", "zh-Hant", ["每排 7 個，有 8 排", "7 × 5 = 35"]),
        ("9 × 6", "en", ["10 × 6 = 60", "60 − 6 = 54"]),
        ("4 × 23", "en", ["same as 23 × 4", "3 × 4 = 12", "carry 1", "8 + 1 = 9", "4 × 23 = 92"]),
        ("47 × 26", "en", ["47 × 6 = 282", "47 × 20 = 940", "282 + 940 = 1222"]),
        ("50 ÷ 7", "ja", ["7 × 7 = 49", "より 小さい", "7 あまり 1", "49 + 1 = 50"]),
        ("618 ÷ 6", "en", ["1 hundred", "Write 0 in the tens", "18 ones", "618 ÷ 6 = 103"]),
        ("952 ÷ 28", "en", ["95 tens", "28 × 3 = 84", "95 − 84 = 11", "bring down the 2"]),
        ("28 + ☐ = 31", "en", ["whole is 31", "31 − 28 = 3", "28 + 3 = 31"]),
        ("☐ ÷ 7 = 7 R 1", "zh-Hant", ["7 × 7 = 49", "49 + 1 = 50", "50 ÷ 7 = 7 … 1"]),
    ],
)
def test_the_working_is_the_one_in_the_textbook(asked, language, phrases):
    lines = " ".join(explain(asked, language=language).lines)
    assert re.search(".*".join(map(re.escape, phrases)), lines)


@pytest.mark.parametrize(
    ("number", "card", "asked", "rules_before"),
    [
        (27, "+8", "27 + 8", 0),
        (24, "x3", "4 × 3", 2),
        (24, "/6", "24 ÷ 6", 0),
        (24, "+20", "24 + 20", 0),
    ],
)
def test_a_cards_move_is_the_rules_around_a_sum(number, card, asked, rules_before):
    def shown(explanation):
        return [(slide.sentence, slide.figure) for slide in explanation.slides]

    assert shown(explain(number, card))[rules_before:-1] == shown(explain(asked))


def test_a_sum_is_taken_by_the_function_the_widget_and_the_command():
    explanation = explain("50/7", language="ja")
    assert (explanation.result, explanation.remainder) == (7, 1)
    assert str(explanation).startswith("50 ÷ 7 = 7 あまり 1\n1. ")
    assert explain("28 + ? = 31").answer == 3

    working = Working(Sum.parse("62 − 37"), wrong=35)
    assert working.slides[0].sentence.startswith("Perhaps you took 2 from 7")
    assert working.slides[1:] == explain("62-37").slides

    for words in (["62-37"], ["62", "-", "37"], ["62", "-", "37", "="]):
        done = CliRunner().invoke(app, ["explain", *words, "--lang", "en"])
        assert done.stdout == f"{explain('62 − 37')}\n", words
    refused = CliRunner().invoke(app, ["explain", "1.5+2", "--lang", "zh-TW"])
    assert (refused.exit_code, refused.stderr) == (2, "這裡不教小數，請用整數。\n")
