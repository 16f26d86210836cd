import hashlib

import pytest

from chalkdeck import diagnose
from chalkdeck.arithmetic import Limits, result
from chalkdeck.arithmetic.rules.deck import deck
from chalkdeck.core.number_cards import CARDS as ONE_OF_EACH
from chalkdeck.sums.diagnosis import wrong_answers, wrong_solutions
from chalkdeck.sums.known_errors import ALL_CODES
from chalkdeck.sums.pictures.causes import cause_slide
from chalkdeck.sums.sum import Blank
from chalkdeck.text.catalogue import catalogue
from chalkdeck.text.languages import LANGUAGES
from tests.support.equations import EQUATION, is_true
from tests.support.figures import faults_of
from tests.support.sums import some_sums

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
IN_SUMS = [
    ("38 + 25", 53, "add.drops_carry"),
    ("486 + 257", 643, "add.drops_carry"),
    ("38 + 25", 513, "add.whole_sum"),
    ("38 + 25", 81, "add.carries_wrong_digit"),
    ("486 + 25", 736, "add.to_tens"),
    ("62 − 37", 35, "subtract.smaller_from_larger"),
    ("62 − 37", 30, "subtract.writes_zero"),
    ("100 − 46", 146, "subtract.zero_minus"),
    ("100 − 46", 64, "subtract.zero_as_ten"),
    ("3004 − 1258", "1,856", "subtract.zero_as_ten"),
    ("304 − 126", 88, "subtract.skips_zero"),
    ("304 − 126", 278, "subtract.tens_not_reduced"),
    ("7 × 8", 49, "multiply.neighbour"),
    ("23 × 4", 82, "multiply.drops_carry"),
    ("4 × 23", 812, "multiply.whole_product"),
    ("23 × 4", 122, "multiply.carry_first"),
    ("23 × 4", 12, "multiply.ones_only"),
    ("306 × 7", 2212, "multiply.by_zero"),
    ("47 × 26", 376, "multiply.no_shift"),
    ("47 × 26", 122, "multiply.by_columns"),
    ("50 ÷ 7", "6 … 8", "divide.large_remainder"),
    ("50 ÷ 7", 7, "divide.drops_remainder"),
    ("50 ÷ 7", (8, 6), "divide.neighbour"),
    ("618 ÷ 6", 13, "divide.skips_zero"),
    ("952 ÷ 28", "30 R 2", "divide.digit_by_digit"),
    ("28 + ☐ = 31", 59, "missing.wrong_way"),
    ("☐ − 7 = 36", 29, "missing.wrong_way"),
    ("☐ × 4 = 28", 112, "missing.wrong_way"),
    ("28 + ☐ = 31", 17, "subtract.smaller_from_larger"),
]


def codes(*problem, **options):
    return [cause.code for cause in diagnose(*problem, **options)]


@pytest.mark.parametrize(("number", "card", "answer", "code"), KNOWN_ERRORS)
def test_each_known_error_is_the_first_cause_of_its_example(number, card, answer, code):
    assert codes(number, card, answer=answer)[0] == code


@pytest.mark.parametrize(("asked", "answer", "code"), IN_SUMS)
def test_each_known_error_of_a_sum_is_the_first_cause_of_its_example(asked, answer, code):
    assert codes(asked, answer=answer)[0] == code


def test_every_cause_has_words_a_name_and_an_example():
    examples = {code for *_, code in (*KNOWN_ERRORS, *IN_SUMS)}
    for section in ("cause", "error"):
        assert catalogue("en").section(section).keys() == examples == set(ALL_CODES)


def test_a_cards_errors_are_those_that_were_released():
    """Lesson codes deal their sheets from these."""
    found = [dict(wrong_answers(number, card)) for number in range(100) for card in ONE_OF_EACH]
    assert hashlib.sha256(repr(found).encode()).hexdigest()[:12] == "48ab9494389d"


@pytest.mark.parametrize(
    ("number", "card", "answer", "code"), KNOWN_ERRORS[:7] + KNOWN_ERRORS[8:23]
)
def test_the_same_error_in_a_sum_is_the_same_cause(number, card, answer, code):
    assert code in codes(f"{number} {card}", answer)


@pytest.mark.parametrize("answer", [(7, 1), "７ あまり １", "7 r 1", "", None, (), (40, 3)])
def test_a_sums_right_blank_and_inexplicable_answers_get_no_cause(answer):
    assert diagnose("50 ÷ 7", answer=answer) == []


def test_one_answer_can_fit_two_causes():
    assert codes(32, "-7", 35) == ["subtract.smaller_from_larger", "subtract.tens_not_reduced"]


@pytest.mark.parametrize("answer", [36, "３６", None, "", " ", 99, -4])
def test_right_blank_and_inexplicable_answers_get_no_cause(answer):
    assert diagnose(43, "-7", answer) == []


def test_the_limits_count():
    assert codes(49, "+2", 51, limits=Limits(9, 99)) == []


@pytest.mark.slow
def test_few_arbitrary_answers_get_a_cause():
    wrong = [
        (number, card, answer)
        for number in range(51)
        for card in CARDS
        for answer in range(100)
        if result(number, card) not in (None, answer)
    ]
    assert 0 < sum(bool(diagnose(*each)) for each in wrong) / len(wrong) < 0.15


@pytest.mark.slow
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_cause_can_be_shown_and_says_nothing_false(language, share):
    say = catalogue(language)
    problems = [(number, card) for card in CARDS for number in (0, 1, 7, 10, 24, 40, 49, 96)]
    for number, card in problems[share]:
        for cause in (
            each for answer in range(250) for each in diagnose(number, card, answer, Limits(9, 99))
        ):
            slide = cause_slide(say, cause, with_answer=True)
            assert all(map(is_true, EQUATION.findall(slide.sentence))), slide.sentence
            assert faults_of(slide.figure) == [], cause


@pytest.mark.slow
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_cause_in_a_sum_is_shown_with_the_childs_own_answer(language):
    say = catalogue(language)
    for asked in some_sums(250, seed=len(language), blanks=(Blank.RESULT,) * 4 + tuple(Blank)):
        for answer in {each for given in wrong_solutions(asked).values() for each in given}:
            for cause in diagnose(asked, answer):
                slide = cause_slide(say, cause, with_answer=True)
                assert all(map(is_true, EQUATION.findall(slide.sentence))), slide.sentence
                assert faults_of(slide.figure) == [], cause
                theirs = answer_in(slide.figure, "theirs")
                assert not theirs or int(theirs) == answer[0], cause


def answer_in(figure, whose):
    digits = (s for s in figure.shapes if s.key.startswith(f"{whose}-answer"))
    return "".join(shape.text for shape in sorted(digits, key=lambda shape: shape.x))


def test_before_a_second_try_the_columns_keep_the_answer_back():
    (cause,) = diagnose(43, "-7", 44)

    def answers(with_answer):
        figure = cause_slide(catalogue("en"), cause, with_answer=with_answer).figure
        return answer_in(figure, "theirs") + answer_in(figure, "ours")

    assert (answers(with_answer=False), answers(with_answer=True)) == ("44", "4436")


def test_errors_keep_the_places_by_which_lesson_codes_name_them():
    assert hashlib.sha256(" ".join(ALL_CODES[:43]).encode()).hexdigest()[:12] == "2b34537575a0"
