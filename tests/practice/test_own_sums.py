"""A teacher's sums, headings and stories, as they type them."""

from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from chalkdeck.practice.own_problems.reading import ReadAs
from chalkdeck.practice.problem_list import read, write
from chalkdeck.text.catalogue import catalogue

ENGLISH = catalogue("en")
BOTH = ["sum 38 + 25", "sum 62 − 37"]
MIA = "Mia has 27 stickers and gets 8 more. How many has she now?"
MEI = "小美有 27 張貼紙，又得到 8 張，現在有幾張？"


def shown(text, way=ReadAs.TYPED):
    """Headings as "# …", and what was left out as "! code"."""
    return [
        str(each.problem or (f"! {each.refused.code}" if each.refused else f"# {each.heading}"))
        for each in read(text, way).readings
        if each.problem or each.heading or each.refused
    ]


@pytest.mark.parametrize(
    "text",
    [
        "38 + 25 =\n62 − 37 =",
        "38+25\n62-37",
        "３８＋２５＝（　　）\n６２－３７＝□",
        "38 + 25 = ____\n62 - 37 = ?",
        "38 + 25 = 63\n62 - 37 = (25)",
        "__ = 38 + 25\n☐ = 62 - 37",
        "1.38+25=\n2.62-37=",
        "7.38+25=\n\n8.62-37=",
        "1.38+25= 2.62-37=",
        "1.38+25=63  2.62-37=25",
        "1) 38+25=  6) 62-37=",
        "(1)38+25=(2)62-37=",
        "(1) 38+25=( ) (2) 62-37=( )",
        "⑴38+25= ⑵62-37=",
        "❶ 38+25=　❷ 62-37=",
        "a. 38+25=   b. 62-37=",
        "(iii) 38+25=\niv. 62-37=",
        "一、38+25=\n（二）62-37=",
        "ア、38+25=\n(イ) 62-37=",
        "[1] 38+25=\n【2】62-37=",
        "#1 38+25=\nNo. 2 62-37=",
        "Question 1: 38+25=\n問題2 62-37=",
        "1a) 38+25=\n1-2. 62-37=",
        "1. (a) 38+25=  (b) 62-37=",
        "1、38+25=　2、62-37=",
        "1.\n38+25=\n2.\n62-37=",
        "38+25= 62-37=",
        "38+25 62-37",
        "38+25=63, 62-37=25",
        "38+25=___ 62-37=___",
        "38+25=\t62-37=",
        "38+25=；62-37=",
        "1\t38+25\t2\t62-37",
        "1\t38+25\t63\t2\t62-37\t25",
        "No.,Sum,Answer\n1,38+25,63\n2,62-37,25",
        "1,38+25,63,checked\n2,62-37,25,new",
        "38,+,25,=,63\n62,-,37,=,25",
        "| 38+25= | 62-37= |\n|---|---|",
        "  38\n+ 25\n----\n\n  62\n- 37\n----",
        "  38\n+ 25\n  62\n- 37",
        "  38     62\n+ 25   - 37\n____   ____",
        "  38\t  62\n+ 25\t- 37\n----\t----\n  63\t  25",
        "(1)  3 8    (2)  6 2\n   + 2 5       − 3 7\n   ─────       ─────",
        "1.  38\n  + 25\n  ====\n2.  62\n  - 37\n  ====",
        "　３８\n＋）２５\n￣￣￣\n　６２\n－）３７\n￣￣￣",
    ],
)
def test_sums_read_the_same_however_they_are_numbered_and_set_out(text):
    assert shown(text) == BOTH


@pytest.mark.parametrize(
    ("text", "read_so"),
    [
        ("23 × 4 =\n23 × 4\n23 × 4 = 12", "sum 23 × 4; result 23 ×4; result 23 ×4"),
        ("23 × 4 = 92\n23, ×4 → ?\n43 - 7 = ☐", "sum 23 × 4; result 23 ×4; sum 43 − 7"),
        ("7 × 8\n49 + 2\n50 / 7", "sum 7 × 8; sum 49 + 2; sum 50 ÷ 7"),
        ("24 + 3 - 9 =\n24 +3 x2", "chain 24 +3 −9; chain 24 +3 ×2"),
        ("28 + __ = 31\n☐ − 7 = 36", "sum 28 + ☐ = 31; sum ☐ − 7 = 36"),
        ("( ) × 4 = 28  （　）÷ 6 = 7", "sum ☐ × 4 = 28; sum ☐ ÷ 6 = 7"),
        ("(1) ? + 5 = 12 (2) 9 - ? = 2", "sum ☐ + 5 = 12; sum 9 − ☐ = 2"),
        ("1.□+5=12\n2.□-5=12", "sum ☐ + 5 = 12; sum ☐ − 5 = 12"),
        ("50÷7=（　）…（　）\n50÷7=7あまり1\n50/7 = 7 r 1", "; ".join(["sum 50 ÷ 7"] * 3)),
        ("☐ ÷ 7 = 7 R 1", "sum ☐ ÷ 7 = 7 R 1"),
        ("   ____\n7 ) 50\n(2) 6)618", "sum 50 ÷ 7; sum 618 ÷ 6"),
        ("38+25,6.3E+01\n120+3,1.23E+02", "sum 38 + 25; sum 120 + 3"),
        ("1,250 + 300 =\n2,400 − 1,150 = 1,250", "sum 1250 + 300; sum 2400 − 1150"),
        ("１，２５０＋３００＝", "sum 1250 + 300"),
        ("1,38+25\n2,400-150", "sum 38 + 25; sum 400 − 150"),
        ('"1,250",+,300,"1,550"\n486,+,257,743', "sum 1250 + 300; sum 486 + 257"),
        ("  3,004\n- 1,258\n-------", "sum 3004 − 1258"),
        ("  12\n  30\n+ 25\n----\n1+1=", "! sum_many_signs; sum 1 + 1"),
        ("  12  14\n+ 25\n----", "! uneven_columns"),
        ("  1.5\n+ 2.5\n----", "! sum_decimal"),
        ("1.5 + 2 =\n2.5 + 1.2 =", "! sum_decimal; ! sum_decimal"),
        ("0.5 + 1\n1.25 × 4 =", "! sum_decimal; ! sum_decimal"),
        ("1 7+2", "result 7 +2"),
        ("1)1" * 190, "! unreadable_problem"),
        ("1+1=  0.5+1=  2+2=", "sum 1 + 1; ! sum_decimal; sum 2 + 2"),
    ],
)
def test_what_each_line_means(text, read_so):
    assert "; ".join(shown(text)) == read_so


@pytest.mark.parametrize(
    "heading",
    [
        "Part B",
        "二、算算看（每題 5 分）",
        "2. Subtraction",
        "B. Take away. (2 points each)",
        "Missing numbers",
        "Story time",
        "Grade 2, unit 3",
        "Pages 12-13",
        "3月4日 しゅくだい",
        "Name: ________",
    ],
)
def test_a_heading_stands_anywhere(heading):
    assert shown(f"1.38+25=\n{heading}\n2.62-37=") == [BOTH[0], f"# {heading}", BOTH[1]]


@pytest.mark.parametrize(
    ("text", "read_so"),
    [
        (f"1. {MIA}\n2. 43 - 7 =", [f"story: {MIA}", "sum 43 − 7"]),
        (f"{MIA} (27 + 8)", [f"story 27 + 8: {MIA}"]),
        (f"(3) {MIA} [27+8=35]", [f"story 27 + 8: {MIA}"]),
        (f"{MIA}\n(27 + 8)", [f"story 27 + 8: {MIA}"]),
        (f"①{MEI}（２７＋８＝（　））", [f"story 27 + 8: {MEI}"]),
        (f"1.{MEI}", [f"story: {MEI}"]),
        (f'1,"{MIA}",(27+8)', [f"story 27 + 8: {MIA}"]),
        (f"1. {MIA.replace('. ', '.' + chr(10))} (27+8)", [f"story 27 + 8: {MIA}"]),
        (f"{MIA}\n{MIA}\nPart B", [f"story: {MIA}", f"story: {MIA}", "# Part B"]),
        (f"{MIA} (2 points)", [f"story: {MIA} (2 points)"]),
        (
            "Mr. Wu has 31. He had 28. (28 + ? = 31)",
            ["story 28 + ☐ = 31: Mr. Wu has 31. He had 28."],
        ),
        (
            "24 children sit in 4 rows. How many a row?",
            ["story: 24 children sit in 4 rows. How many a row?"],
        ),
        ("3. Tom has 5.\nHow many?\nPart B", ["story: Tom has 5. How many?", "# Part B"]),
        (f"{MEI}\n答：（　）張\n(27+8)", [f"story 27 + 8: {MEI}答：（ ）張"]),
        ("What is 24 + 3?", ["story: What is 24 + 3?"]),
        ("24 plus 3", ["story: 24 plus 3"]),
        ("Part A: 38+25= 62-37=", ["# Part A", *BOTH]),
    ],
)
def test_a_story_is_kept_as_written(text, read_so):
    assert shown(text) == read_so


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (f"{MIA} (2.5 + 8)", "Decimals are not covered"),
        (MIA, "no key yet"),
        ("23 x 4", "As a card it gives 12. As a sum, with = after it, it gives 92."),
        ("1.5 + 2 =\n2.5 + 3 =", "“1.” is taken as the problem's number"),
    ],
)
def test_what_may_not_be_meant_is_pointed_out(text, words):
    first = read(text).readings[0]
    assert first.problem
    assert words in first.remark(ENGLISH)


@pytest.mark.parametrize(
    "story", [MIA, MEI, "シールが 27まい あります。8まい もらうと 何まいですか。"]
)
@pytest.mark.parametrize(
    ("row", "asked"),
    [
        ("{},27 + 8", " 27 + 8"),
        ("1\t{}\t27+8\t35", " 27 + 8"),
        ("{};(27 + 8);easy", " 27 + 8"),
        ("(27 + 8),{}", " 27 + 8"),
        ('"{}",27 + 8', " 27 + 8"),
        ("{},35", ""),
    ],
)
def test_a_spreadsheets_cells_beside_a_story_are_not_printed_with_it(story, row, asked):
    cell = story.replace(" ", "\n", 1) if row.startswith('"') else story
    text = f"{row.format(cell)}\r\n3 - 5 ="
    assert shown(text) == [f"story{asked}: {story}", "! sum_too_few"]
    assert read(text).faults[0].line == len(text.splitlines())


@pytest.mark.parametrize(
    "edge", ["No, Problem, Answer", "題號, 題目, 答案", "Total,,88", "合計\t\t88"]
)
def test_a_spreadsheets_column_names_and_totals_are_no_headings(edge):
    assert shown(f"{edge}\n1, 38 + 25, 63\n2, 62 - 37, 25\n{edge}") == BOTH


def test_one_switch_turns_what_could_be_either():
    text = "23 × 4 =\n23 × 4\n38 + 25\n24 +3 x2"
    neither = ["sum 38 + 25", "chain 24 +3 ×2"]
    assert shown(text, ReadAs.CARDS) == ["result 23 ×4"] * 2 + neither
    assert shown(text, ReadAs.SUMS) == ["sum 23 × 4"] * 2 + neither
    assert shown("23 × 4 = 92", ReadAs.CARDS) == ["! other_answer"]
    assert shown("23 × 4 = 12", ReadAs.SUMS) == ["! wrong_answer"]


def test_a_file_of_version_1_keeps_its_cards():
    assert shown("# Chalkdeck problems 1\n23 × 4 =") == ["result 23 ×4"]


def test_the_stored_sample_reads_and_is_what_is_written():
    text = (Path(__file__).parents[1] / "samples/problems-2.txt").read_text("utf-8")
    answers = [each.answer("en") for each in read(text).readings if each.problem]
    assert answers == ["92", "7 R 1", "3", "12", "35", ""]
    assert write(read(text)) == text


PIECES = ["38", "7", "1.", "(2)", " ", "  ", "+", "x", "/", "=", "__", "?", ",", "Mia ", "\n", "--"]


@given(st.lists(st.sampled_from(PIECES), max_size=25).map("".join))
def test_no_line_vanishes_and_what_is_saved_reads_back(text):
    listed = read(text)
    assert shown(write(listed)) == [each for each in shown(text) if not each.startswith("!")]
    read_lines = {each.line for each in listed.readings}
    for at, line in enumerate(text.splitlines(), 1):
        part_of_one_above = any(
            each.line < at and (each.in_columns or each.refused or line.strip() in each.text)
            for each in listed.readings
        )
        assert at in read_lines or not line.strip(" ,") or part_of_one_above


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("38 + 25,63\n120 + 3,123\n125 × 4,500", "sum 38 + 25; sum 120 + 3; sum 125 × 4"),
        ("Problem,Answer\n120 + 3,123\n486+257,743", "sum 120 + 3; sum 486 + 257"),
        ("題目,答案,備註\n120 + 3,123,進位\n120 + 3,124,", "sum 120 + 3; ! wrong_answer"),
        ("38 + 25,63,checked\n62 - 37,hard", "sum 38 + 25; sum 62 − 37"),
        ("24,×3,checked\n43,-7,checked", "result 24 ×3; result 43 −7"),
        ("120 + 3,123\n38+25,62-37", "sum 120 + 3123; sum 38 + 25; sum 62 − 37"),
    ],
)
def test_a_comma_before_an_answer_or_a_note_joins_nothing(text, expected):
    assert "; ".join(shown(text)) == expected


@pytest.mark.parametrize("mark", ",\t;")
@pytest.mark.parametrize(
    "story", ["Ken has 27 shells and finds 8. Find the total.", "求27與8的和。"]
)
def test_a_story_need_not_ask_to_have_its_sum_beside_it(story, mark):
    assert shown(f"{story}{mark}27 + 8") == [f"story 27 + 8: {story}"]


def test_a_saved_list_may_come_back_from_a_mail_with_no_break_spaces():
    saved = write(read(f"# Part A\n38 + 25 =\n24 ×3\n{MIA} (27 + 8)"))
    assert shown(saved.replace(" ", "\xa0")) == shown(saved)
