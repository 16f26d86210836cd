import pytest
from hypothesis import given
from hypothesis import strategies as st

from chalkdeck import Sum
from chalkdeck.core.errors import Refused
from chalkdeck.sums.typed_sums import read_answer
from chalkdeck.text.languages import LANGUAGES
from tests.support.sums import any_sums


@pytest.mark.parametrize(
    ("typed", "read", "solution"),
    [
        ("38+25", "38 + 25", (63,)),
        (" ３８　＋　２５　＝ ", "38 + 25", (63,)),
        ("38 + 25 = 63", "38 + 25", (63,)),
        ("38 + 25 = ?", "38 + 25", (63,)),
        ("38 + 25?", "38 + 25", (63,)),
        ("38 + 25 = " + "_" * 50 + ".", "38 + 25", (63,)),
        *((f"62 {minus} 37", "62 − 37", (25,)) for minus in "-−–—－ー‐"),
        *((f"23{times}4=", "23 × 4", (92,)) for times in "xX*×✕ｘ＊·"),
        ("4 × 2,306", "4 × 2306", (9224,)),
        ("3，004 − 1,258 =（　）", "3004 − 1258", (1746,)),
        ("9999 + 9999", "9999 + 9999", (19998,)),
        ("50/7", "50 ÷ 7", (7, 1)),
        ("3 ÷ 7", "3 ÷ 7", (0, 3)),
        ("50 ÷ 7 = ☐ … ☐", "50 ÷ 7", (7, 1)),
        ("50 ÷ 7 = ( ) R 1", "50 ÷ 7", (7, 1)),
        *((f"50÷7=7{r}1", "50 ÷ 7", (7, 1)) for r in ("r", " R ", "…", "……", "あまり", "餘")),
        *(
            (f"28 + {box} = 31", "28 + ☐ = 31", (3,))
            for box in ("☐", "□", "（ ）", "__", "？", "[]")
        ),
        ("31 = 28 + ?", "28 + ☐ = 31", (3,)),
        ("? = 28 + 3", "28 + 3", (31,)),
        ("☐ − 7 = 36", "☐ − 7 = 36", (43,)),
        ("43 − ☐ = 36", "43 − ☐ = 36", (7,)),
        ("( ) × 4 = 28", "☐ × 4 = 28", (7,)),
        ("5 × ☐ = 0", "5 × ☐ = 0", (0,)),
        ("☐ ÷ 7 = 7 あまり 1", "☐ ÷ 7 = 7 R 1", (50,)),
        ("50 ÷ ☐ = 7 … 1", "50 ÷ ☐ = 7 R 1", (7,)),
        ("50 ÷ 7 = 7 R ☐", "50 ÷ 7 = 7 R ☐", (1,)),
    ],
)
def test_a_sum_is_read_as_people_type_it(typed, read, solution):
    asked = Sum.parse(typed)
    assert (str(asked), asked.solution) == (read, solution)


@pytest.mark.parametrize(
    ("code", "texts"),
    [
        ("sum_too_few", ["3 − 5"]),
        ("sum_by_zero", ["5 ÷ 0", "0/0", "☐ ÷ 0 = 3"]),
        ("sum_too_large", ["10,000 − 1", "☐ − 5000 = 6000", "123456789012 + 1"]),
        ("sum_large_factor", ["100 × 100", "500 ÷ 100"]),
        ("sum_decimal", ["1.5 + 2", "３．５×２", ".5 + 1", "1,5 + 2", "5 ÷ 2 = 2.5"]),
        ("sum_fraction", ["1/2 + 1/4", "½ + 1", "1 1/2", "3 × 1/2"]),
        ("sum_negative", ["-3 + 5", "5 + -3", "3 − 5 = −2"]),
        ("sum_many_signs", ["1 + 2 + 3", "(1 + 2) × 3", "2 + 3 = 1 + ☐"]),
        ("sum_many_blanks", ["☐ + ☐ = 4", "☐ + 3", "☐ + 3 = ☐", "☐ ÷ 7 = 7 R ☐"]),
        ("sum_untrue", ["24 × 3 = 12", "50 ÷ 7 = 7", "50 ÷ 7 = 6 R 8"]),
        ("sum_no_answer", ["28 + ☐ = 3", "☐ × 4 = 27", "0 × ☐ = 3", "50 ÷ ☐ = 7", "3 ÷ ☐ = 7"]),
        ("sum_no_answer", ["☐ ÷ 7 = 6 R 8", "3 − ☐ = 5", "50 ÷ 7 = 6 R ☐", "50 ÷ 7 = ☐ R 2"]),
        ("sum_many_answers", ["☐ × 0 = 0", "0 ÷ ☐ = 0"]),
        ("sum_stray_remainder", ["3 + 4 = 7 R 1"]),
        ("bad_sum", ["", "38", "38 +", "1 2 + 3", "①38 + 25", "5² + 1", "two + two"]),
        ("too_long", ["1" * 5000 + "+1"]),
    ],
)
def test_what_is_not_covered_is_refused_with_its_reason(code, texts):
    for text in texts:
        with pytest.raises(Refused) as refused:
            Sum.parse(text)
        assert refused.value.code == code, text


@pytest.mark.parametrize(
    ("language", "why", "answer"),
    [
        ("en", "aren't enough", "7 R 1"),
        ("zh-TW", "不夠減", "7 … 1"),
        ("ja", "ひけません", "7 あまり 1"),
    ],
)
def test_refusals_and_remainders_follow_the_language(language, why, answer):
    with pytest.raises(ValueError, match=why):
        Sum.parse("3 - 5", language)
    asked = Sum.parse("50 ÷ 7")
    assert (asked.result, asked.remainder, asked.answer_text(language)) == (7, 1, answer)


@given(any_sums())
def test_every_sum_is_read_back_from_its_own_words(asked):
    assert Sum.parse(str(asked)) == asked
    for language in LANGUAGES:
        assert Sum.parse(asked.question(language)) == asked
        assert Sum.parse(asked.equation(language)) == Sum(asked.left, asked.operator, asked.right)
        assert read_answer(asked.answer_text(language)) == asked.solution


@given(st.text("0123456789+-x/=☐ ,.r()", max_size=12) | st.text(max_size=8))
def test_any_text_is_a_sum_or_is_refused_in_words(text):
    try:
        outcome = str(Sum.parse(text))
    except Refused as refused:
        outcome = str(refused)
    assert " " in outcome
