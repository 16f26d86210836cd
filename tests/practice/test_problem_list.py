from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from chalkdeck.practice.problem_list import LARGEST, decode, read, write
from chalkdeck.practice.sheets import MOST_PROBLEMS, Sheet
from chalkdeck.text.catalogue import catalogue
from chalkdeck.text.languages import LANGUAGES

SAMPLE = Path(__file__).parents[1] / "samples" / "problems-1.txt"
BOTH = ["result 24 ×3", "result 43 −7"]


def problems(data):
    found = read(data)
    assert not found.faults
    return list(map(str, found.problems))


@pytest.mark.parametrize(
    "text",
    [
        "24 x3\n43 -7",
        "２４Ｘ３\r\n４３－７\r\n",
        "24, ×3\r43，−7",
        "24 * 3 = 12\n43 - 7 ?",
        "24✖️3→（　）\n43ー7→□",
        "24 x3 -> 12\n43-7=36",
        "24, ×3 → ___\n43 – 7 = (36)",
        "1. 24 x3\n2. 43-7",
        "1.24x3\n2.43-7",
        "1 24 x3\n2 43 -7",
        "(1) 24 x3\n（２）43-7",
        "①24×3\n②43-7",
        "1、24×3\n2、43-7",
        "a) 24 x3\nQ2: 43-7",
        "第1題 24×3\n問2 43-7",
        "- 24 x3\n• 43-7",
        "24\t×\t3\n43\t-\t7\n\t\t\n",
        "No.\tNumber\tCard\tAnswer\n1\t24\tx3\t12\n2\t43\t'-7\t36",
        '"24","x3",,\n"43","-7",,\n,,,',
        "24,x3,1.2E+01\r\n43,-7,3.60E+01\r\n",
        "```\n24.0,x3,12.00\n43.0,-7,36.0\n```",
        "sep=;\n24;x3\n43;-7",
        "24×3\t43-7",
        "(1) 24×3 (2) 43-7",
        "①24×3　②43-7",
        "24 x3, 43 -7",
        "\ufeffWeek 3 homework\n\n  24 x3  \n\n\n43\u00a0-\u200b7\n",
        "二年3班 練習\n24×3\n43-7",
    ],
)
def test_a_list_reads_the_same_however_it_is_typed(text):
    assert problems(text) == BOTH


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp950", "cp932"])
@pytest.mark.parametrize("title", ["", "練習\r\n"])
def test_and_however_it_is_saved(encoding, title):
    assert problems(f"{title}２４×３\r\n４３－７".encode(encoding)) == BOTH
    assert problems(f"{title}24 × 3\r\n43-7".encode(encoding)) == BOTH


@pytest.mark.parametrize(
    ("encoding", "story"),
    [
        ("cp932", "りんごが 27 こあります。8 こもらうと、なんこになりますか。"),
        ("cp950", "一盒有6個蛋，4盒有幾個？"),
        ("cp1252", "Ken’s box has 27 shells and Ann’s has 8. How many have they?"),
        ("cp1252", "Šimon has 27 shells and Zoë has 8. How many have they?"),
    ],
)
def test_a_story_with_no_signs_keeps_its_words(encoding, story):
    assert decode(story.encode(encoding)) == story


def test_several_cards_make_a_chain():
    assert problems("24 +3 x2\n24+3-9/2=9") == ["chain 24 +3 ×2", "chain 24 +3 −9 ÷2"]


@pytest.mark.parametrize(
    ("line", "code", "words"),
    [
        ("49, +2 → ?", "not_allowed", "past 50"),
        ("49, ÷3 →", "not_allowed", "1 left over"),
        ("3-5", "sum_too_few", "aren't enough"),
        ("24 +5 x9", "not_allowed", "29, ×9"),
        ("24, ×3 → 72", "other_answer", "24, ×3 → 12, not 72"),
        ("24\tx3\t70", "wrong_answer", "24 × 3 = 72"),
        ("50 ÷ 7 = 7", "wrong_answer", "7 R 1"),
        ("24 / 0", "sum_by_zero", "by 0"),
        ("12,345 + 1 =", "sum_too_large", "12345"),
        ("28 + __ = 20", "sum_no_answer", "No whole number"),
        ("24 + 3 × 2 =", "sum_many_signs", "one sign"),
        ("38 + 25 + 12 =", "sum_many_signs", "one sign"),
        ("1.5 + 2 =", "sum_decimal", "Decimals are not covered"),
        ("2.5 + 1.25 =", "sum_decimal", "Decimals"),
        ("(4) 0.5 × 4", "sum_decimal", "Decimals"),
        ("5 ÷ 2 = 2.5", "sum_decimal", "Decimals"),
        ("1/2 + 1/4 =", "sum_fraction", "Fractions are not covered"),
        ("3/4", "sum_fraction", "Fractions"),
        ("1 1/2 + 3 =", "sum_fraction", "Fractions"),
        ("½ + ¼ =", "sum_fraction", "Fractions"),
        ("5² + 1 =", "unreadable_problem", "5²"),
        ("8 + 5 = 10 + ☐", "unreadable_problem", "10 + ☐"),
        ("8 + 2 = 10 + 3 = 13", "unreadable_problem", "8 + 2"),
        ("#REF!,x3,12", "unreadable_problem", "#REF!"),
        ("1" + "+1" * 7, "chain_too_long", "6 cards"),
        ("24 3", "unreadable_problem", "24 3"),
        ("7.5 + 3", "sum_decimal", "7.5"),
        ("-4 + 7", "unreadable_problem", "-4"),
        ("24 + 3 = 27 + 2", "unreadable_problem", "24 x3"),
        ("target 24 +1 +2 50", "unreadable_problem", "target"),
        ("9" * 5000 + "+1", "long_line", "99…"),
    ],
)
def test_a_bad_line_is_named_and_the_rest_are_kept(line, code, words):
    found = read(f"24 x3\n\n{line}\n43-7")
    (fault,) = found.faults
    assert (fault.line, fault.refused.code) == (3, code)
    assert list(map(str, found.problems)) == BOTH
    assert words in fault.describe(catalogue("en"))
    assert all("3" in fault.describe(catalogue(language)) for language in LANGUAGES)


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (b"1+1\n" * LARGEST, "list_too_large"),
        (b"PK\x03\x04\x14\0\0\0", "list_not_text"),
        (b"# Chalkdeck problems 3\n24 x3", "newer_list"),
    ],
    ids=["large", "binary", "newer"],
)
def test_a_file_that_is_no_list_is_one_fault(data, code):
    found = read(data)
    assert (found.problems, [fault.refused.code for fault in found.faults]) == ((), [code])


def test_problems_past_the_limit_are_named_once():
    found = read("1+1\n" * 100)
    assert len(found.problems) == MOST_PROBLEMS
    assert [fault.line for fault in found.faults] == [MOST_PROBLEMS + 1]


def test_every_kind_survives_a_file():
    sheet = Sheet(count=MOST_PROBLEMS)
    assert read(write(sheet.problems).encode()).problems == sheet.problems


def test_the_stored_sample_still_reads():
    text = SAMPLE.read_text(encoding="utf-8")
    assert problems(text) == [*BOTH, "chain 24 +3 ×2", "missing 24 +3 ×3 −8 12"]
    assert write(read(text)) == text.replace("problems 1", "problems 2")


@given(st.text("0123 +-x/=,.()\t\n①#a") | st.text() | st.binary())
def test_nothing_raises(data):
    assert all(fault.describe(catalogue("ja")) for fault in read(data).faults)
