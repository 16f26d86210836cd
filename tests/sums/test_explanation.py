"""Every explanation that can be asked for, read as a careful teacher would read it."""

import random
import re
from itertools import product
from xml.etree import ElementTree

import pytest

from chalkdeck import diagnose, explain
from chalkdeck.arithmetic import Card, Limits
from chalkdeck.sums.diagnosis import wrong_answers
from chalkdeck.sums.pictures.causes import cause_slide
from chalkdeck.text.catalogue import catalogue
from chalkdeck.text.languages import LANGUAGES
from tests.support.equations import EQUATION, OPERATIONS, is_true
from tests.support.figures import faults_of

ACTIONS = [f"{sign}{digit}" for sign in "+−×÷" for digit in range(1, 10)] + [
    "+20",
    "−20",
    "999",
    "77",
]
SITUATIONS = [
    *((number, Limits()) for number in range(51)),
    *((number, Limits(9, 99)) for number in range(100)),
    *((number, Limits(9, 99, floor_binds_all=True)) for number in range(0, 100, 5)),
]


@pytest.fixture
def everything(language, share):
    """The actions go round, so that each language meets every number and every action."""
    return (
        (number, action, limits, explain(number, action, language, limits))
        for (number, limits), action in list(product(SITUATIONS, ACTIONS))[share]
    )


def by_the_rules(number, action, limits):
    if action in ("999", "77"):
        return {"999": number, "77": 49}[action]
    sign, amount = action[0], int(action[1:])
    value = OPERATIONS[sign](number % 10 if sign == "×" else number, amount)
    too_high = sign in "+×" and value > limits.ceiling
    too_low = (sign == "−" or limits.floor_binds_all) and value < limits.floor
    return None if too_high or too_low or value != int(value) else value


def test_the_reader_catches_false_equations():
    assert [is_true(text) for text in ("4 × 3 = 12", "24 × 3 = 12", "49 ÷ 3 = 16")] == [
        True,
        False,
        False,
    ]
    assert EQUATION.findall("So 7 + 8 = 15 + 20 = 35.") == ["7 + 8 = 15 + 20 = 35"]
    assert not is_true("7 + 8 = 15 + 20 = 35")
    found = EQUATION.findall("50 ÷ 7 = 7 R 1, 50 ÷ 7 = 6 … 8, 50 ÷ 7 = 7 あまり 2")
    assert list(map(is_true, found)) == [True, False, False]


@pytest.mark.slow
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_explanation_is_true_short_complete_and_pictured(language, everything):
    pictured = set()
    for number, action, limits, explanation in everything:
        case = (number, action, limits, explanation.lines)
        text = "\n".join([*explanation.lines, *(slide.heading for slide in explanation.slides)])
        equations = EQUATION.findall(text)
        assert len(equations) == text.count("="), case
        assert all(map(is_true, equations)), case
        assert not re.search(r"[-−]\d|[{}]|None", " ".join(explanation.lines)), case
        assert all(len(line) <= (90 if language == "en" else 70) for line in explanation.lines), (
            case
        )
        assert 2 <= len(explanation.lines) <= 7, case

        assert explanation.result == by_the_rules(number, action, limits), case
        if explanation.result is None:
            assert re.search("can't be played|不能出|出せません", explanation.lines[-1]), case
        else:
            assert str(explanation.result) in re.findall(r"\d+", explanation.lines[-1]), case
            assert equations or action == "999", case

        for slide in explanation.slides:
            if (slide.heading, slide.sentence) not in pictured:
                pictured.add((slide.heading, slide.sentence))
                assert faults_of(slide.figure) == [], (slide.heading, slide.sentence)


@pytest.mark.parametrize(
    ("number", "card", "language", "phrases"),
    [
        (
            27,
            "+8",
            "en",
            ["7 + 8 = 15", "10 ones make 1 ten", "2 + 1 = 3", "reach 30", "ceiling of 50"],
        ),
        (
            43,
            "-7",
            "en",
            ["too few", "1 ten into 10 ones", "13 − 7 = 6", "to 40", "floor of 1", "36 + 7 = 43"],
        ),
        (43, "-7", "zh-Hant", ["個位", "退位", "13 − 7 = 6", "驗算"]),
        (27, "+8", "ja", ["一のくらい", "くり上げ"]),
        (24, "x3", "en", ["ones digit", "tens drop away", "4 groups of 3", "4 × 3 = 12"]),
        (24, "x3", "zh-Hant", ["每堆 4 個，有 3 堆"]),
        (24, "x3", "ja", ["4こずつの 3つ分"]),
        (24, "/6", "en", ["6 times what is 24", "6 × 4 = 24", "Nothing is left over"]),
        (48, "/2", "en", ["each group gets 2 tens", "each group gets 4 ones"]),
        (49, "/3", "en", ["the 1 ten left", "3 × 16 = 48, with 1 left over"]),
        (49, "+2", "en", ["49 + 2 = 51", "past 50"]),
        (3, "-5", "en", ["aren't enough"]),
        (20, "x7", "en", ["No groups of 7"]),
        (24, "x1", "en", ["Times 1 keeps"]),
        (7, "/7", "en", ["by itself"]),
        (9, "/1", "en", ["One group gets everything"]),
        (0, "/3", "en", ["nothing to share"]),
        (24, "七七", "zh-TW", ["七七四十九"]),
    ],
)
def test_the_working_is_the_one_that_children_are_taught(number, card, language, phrases):
    assert re.search(
        ".*".join(map(re.escape, phrases)), " ".join(explain(number, card, language).lines)
    )


@pytest.mark.slow
def test_a_move_under_house_rules_has_sound_pictures_and_causes():
    chance, say = random.Random(0), catalogue("en")
    for _ in range(500):
        limits = Limits(0, chance.choice([100, 200, 999]), whole_number=chance.random() < 0.5)
        number, sign = chance.randint(0, chance.choice([30, limits.ceiling])), chance.choice("+−×÷")
        card = f"{sign}{chance.randint(1, 99 if sign in '+−' else 9)}"
        wrong = wrong_answers(number, Card.parse_any(card), limits).values()
        causes = [c for each in wrong for a in each for c in diagnose(number, card, a, limits)]
        shown = [cause_slide(say, cause, with_answer=True) for cause in causes]
        for slide in (*explain(number, card, "en", limits).slides, *shown):
            assert all(map(is_true, EQUATION.findall(slide.sentence))), slide.sentence
            assert faults_of(slide.figure) == [], (number, card, limits, slide.sentence)


def test_a_notebook_gets_the_widget_and_every_picture():
    explanation = explain(24, "×3")
    bundle = explanation._repr_mimebundle_()
    assert "application/vnd.jupyter.widget-view+json" in bundle
    assert bundle["text/plain"].startswith("24, ×3 → 12\n1. ")
    pictures = ElementTree.fromstring(bundle["text/html"]).findall(".//{*}svg")
    assert len(pictures) == len(explanation.lines)


@pytest.mark.parametrize("arguments", [(100, "+1"), (24, "+0"), (24, "+1", "fr")])
def test_what_cannot_be_read_is_a_value_error(arguments):
    with pytest.raises(ValueError, match="bad_"):
        explain(*arguments)
