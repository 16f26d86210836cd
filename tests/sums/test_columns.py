import pytest
from traitlets import TraitError

from chalkdeck import Columns, Sum
from chalkdeck.sums.blank_columns import blank_columns, mark_columns
from tests.support.kernel import tap
from tests.support.sums import some_sums


def keyed(columns, *keys):
    for key in keys:
        tap(columns, "key", key)
    return columns


@pytest.mark.parametrize(
    ("asked", "digits", "state", "place", "solution"),
    [
        ("62 − 37", "52", "right", None, (25,)),
        ("62 − 37", "53", "wrong", 1, (35,)),
        ("62 − 37", "03", "wrong", 0, (30,)),
        ("62 − 37", "5", "unfinished", 1, (5,)),
        ("62 − 37", "", "unfinished", 0, ()),
        ("62 − 58", "4", "right", None, (4,)),
        ("62 − 58", "40", "right", None, (4,)),
        ("38 + 25", "361", "wrong", 2, (163,)),
        ("85 + 47", "23", "unfinished", 2, (32,)),
        ("4 × 23", "29", "right", None, (92,)),
        ("47 × 26", "282" + "049" + "2221", "right", None, (1222,)),
        ("47 × 26", "282" + " 49" + "2221", "right", None, (1222,)),
        ("47 × 26", "282" + "49 " + "673", "wrong", 0, (376,)),
        ("47 × 26", " " * 6 + "2221", "right", None, (1222,)),
        ("50 ÷ 7", "7" + "49" + "1", "right", None, (7, 1)),
        ("50 ÷ 7", "7" + "49", "unfinished", 0, (7,)),
        ("50 ÷ 7", "6" + "42" + "8", "wrong", 0, (6, 8)),
        ("952 ÷ 28", "3" + "84" + "11" + "2" + "4" + "112" + "0", "right", None, (34,)),
        ("952 ÷ 28", "3" + "84" + "21", "wrong", 2, (3,)),
    ],
)
def test_marking_points_to_the_first_column_that_went_wrong(asked, digits, state, place, solution):
    marking = mark_columns(Sum.parse(asked), digits)
    assert (marking.right, marking.wrong) == (state == "right", state == "wrong")
    assert (marking.place, marking.solution) == (place, solution)


def test_any_sum_can_be_filled_in_and_any_one_wrong_digit_is_found():
    for asked in some_sums(500):
        form = blank_columns(asked)
        squares = [(cell.row, cell.column) for cell in (*form.printed, *form.boxes, *form.carries)]
        assert len(squares) == len(set(squares)), asked
        assert all(1 <= row <= form.rows and 1 <= at <= form.columns for row, at in squares), asked

        digits = "".join(box.text or " " for box in form.boxes)
        assert mark_columns(asked, digits) == (True, False, None, None, asked.solution), asked
        for at, box in enumerate(form.boxes):
            slip = digits[:at] + str((int(box.text or 0) + 1) % 10) + digits[at + 1 :]
            assert mark_columns(asked, slip)[:4] == (False, True, at, box.place), asked


def test_the_boxes_do_not_tell_how_long_the_answer_is():
    for pair in (("12 + 13", "85 + 47"), ("62 − 58", "62 − 37"), ("11 × 2", "99 × 9")):
        assert len({len(blank_columns(Sum.parse(each)).boxes) for each in pair}) == 1


def test_a_child_is_told_where_to_look_and_puts_it_right():
    columns, markings = Columns("62 − 37"), []
    columns.on_check(markings.append)
    keyed(columns, "enter", "5", "3", "enter")
    assert columns._shown["says"].startswith("Look again at the tens. Perhaps you took 2 from 7.")
    assert (columns._shown["wrong"], columns._shown["cursor"]) == (1, 1)

    assert keyed(columns, "2")._shown["says"] == ""
    columns.language = "ja"
    assert keyed(columns, "enter")._shown["says"] == "正解！ 62 − 37 = 25"
    assert [marking.solution for marking in markings] == [(35,), (25,)]


def test_carry_marks_are_notes_that_cross_out_and_are_not_marked():
    columns = keyed(Columns("62 − 37"), "up", "1", "2", "up", "left", "9", "5", "2")
    assert [cell["text"] for cell in columns._shown["cells"]] == ["5", "2", "12", "9"]
    assert [each["text"] for each in columns._shown["printed"] if each["struck"]] == ["6", "2"]
    assert columns.marking.right
    assert len(Columns("62 − 37", carry_marks=False)._shown["cells"]) == 2


def test_erasing_goes_back_a_box_at_a_time():
    columns = keyed(Columns("486 + 257"), "3", "4", "erase")
    assert columns.digits == "3"
    assert keyed(columns, "erase", "erase", "x", "12", None).digits == ""


def test_a_page_can_keep_the_marking_to_itself_and_bring_work_back():
    columns = keyed(Columns("38 + 25", digits="3", feedback=False), "left", "5", "enter")
    assert (columns.digits, columns.marked, columns._shown["says"]) == ("35", False, "")
    columns.update(digits="29", marked=True, sum="23 x 4", enabled=False)
    assert keyed(columns, "erase")._shown["right"]
    columns.sum = "1 + 1"
    assert (columns.digits, columns.marked) == ("", False)


@pytest.mark.parametrize(
    ("asked", "digits", "why"),
    [("3 − 5", "", "aren't enough"), ("28 + ☐ = 31", "", "missing"), ("6 − 2", "44", "1 boxes")],
)
def test_what_has_no_columns_is_refused_in_words(asked, digits, why):
    with pytest.raises(TraitError, match=why):
        Columns(asked, digits=digits)
