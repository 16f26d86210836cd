import pytest

from chalkdeck import diagnose
from chalkdeck.arithmetic import Limits, result
from chalkdeck.arithmetic.rules.deck import deck
from chalkdeck.sums.pictures.causes import cause_slide
from chalkdeck.text.catalogue import catalogue
from chalkdeck.text.languages import LANGUAGES
from tests.support.equations import EQUATION, is_true

CARDS = list(dict.fromkeys(deck()))
KNOWN_ERRORS = [
    (27, "+8", 25, "add.drops_carry"),
    (27, "+8", 215, "add.whole_sum"),
    (27, "+8", 34, "add.counts_start"),
    (27, "+8", 17, "add.all_digits"),
    (24, "+3", 54, "add.to_tens"),
    (24, "+3", 57, "add.both_columns"),
    (43, "-7", 44, "subtract.smaller_from_larger"),
    (3, "-5", 2, "subtract.smaller_from_larger"),
    (43, "-7", 46, "subtract.tens_not_reduced"),
    (43, "-7", 40, "subtract.writes_zero"),
    (43, "-7", 37, "subtract.counts_start"),
    (40, "-7", 47, "subtract.zero_minus"),
    (47, "-3", 34, "subtract.tens_reduced"),
    (6, "x7", 48, "multiply.neighbour"),
    (6, "x7", 13, "multiply.adds"),
    (6, "x7", 24, "multiply.reversed"),
    (0, "x7", 7, "multiply.by_zero"),
    (7, "x1", 1, "multiply.by_one"),
    (42, "/6", 8, "divide.neighbour"),
    (24, "/6", 18, "divide.subtracts"),
    (24, "/1", 1, "divide.by_one"),
    (7, "/7", 0, "divide.by_itself"),
    (42, "/3", 10, "divide.digit_by_digit"),
    (27, "+8", 19, "any.other_operator"),
    (27, "+8", 8, "any.repeats_operand"),
    (27, "+8", 36, "any.off_by_one"),
    (24, "x3", 72, "rule.whole_number"),
    (24, "x1", 24, "rule.whole_number"),
    (24, "x3", 6, "rule.tens_digit"),
    (24, "x2", 28, "rule.keeps_tens"),
    (49, "+2", 51, "rule.past_limit"),
    (49, "/3", 16, "rule.not_exact"),
]


def codes(*problem, **options):
    return [cause.code for cause in diagnose(*problem, **options)]


@pytest.mark.parametrize(("number", "card", "answer", "code"), KNOWN_ERRORS)
def test_each_known_error_is_the_first_cause_of_its_example(number, card, answer, code):
    assert codes(number, card, answer=answer)[0] == code


def test_every_cause_that_has_words_has_an_example():
    assert catalogue("en").section("cause").keys() == {code for *_, code in KNOWN_ERRORS}


def test_one_answer_can_fit_two_causes():
    assert codes(32, "-7", 35) == ["subtract.smaller_from_larger", "subtract.tens_not_reduced"]


@pytest.mark.parametrize("answer", [36, "３６", None, "", " ", 99, -4])
def test_right_blank_and_inexplicable_answers_get_no_cause(answer):
    assert diagnose(43, "-7", answer) == []


def test_the_limits_count():
    assert codes(49, "+2", 51, limits=Limits(9, 99)) == []


def test_few_arbitrary_answers_get_a_cause():
    wrong = [
        (number, card, answer)
        for number in range(51)
        for card in CARDS
        for answer in range(100)
        if result(number, card) not in (None, answer)
    ]
    assert 0 < sum(bool(diagnose(*each)) for each in wrong) / len(wrong) < 0.15


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_cause_can_be_shown_and_says_nothing_false(language):
    say = catalogue(language)
    problems = [(number, card) for number in (0, 1, 7, 10, 24, 40, 49, 96) for card in CARDS]
    for number, card in problems:
        for cause in (
            each for answer in range(250) for each in diagnose(number, card, answer, Limits(9, 99))
        ):
            slide = cause_slide(say, cause, with_answer=True)
            assert all(map(is_true, EQUATION.findall(slide.sentence))), slide.sentence
            assert all(
                0 <= shape.x <= 600 and 0 <= shape.y <= 280 for shape in slide.figure.shapes
            ), cause


def test_before_a_second_try_the_columns_keep_the_answer_back():
    (cause,) = diagnose(43, "-7", 44)

    def answers(with_answer):
        shapes = cause_slide(catalogue("en"), cause, with_answer=with_answer).figure.shapes
        return "".join(shape.text for shape in shapes if "answer" in shape.key)

    assert (answers(with_answer=False), answers(with_answer=True)) == ("44", "4436")
