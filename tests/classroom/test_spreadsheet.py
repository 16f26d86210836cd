import codecs
import csv
import io
import zipfile

import openpyxl
import pytest

from chalkdeck.classroom.report.spreadsheet import to_csv, to_xlsx

FORMULAS = ["=1+1", "+8", "-7", "−7", "@A1", "\t=1", "\r=1", " =1", "＝1+1", "＋8", "－7", "＠A1"]


def opened(sheets):
    return openpyxl.load_workbook(io.BytesIO(to_xlsx(sheets)))


def read_csv(data, separator=","):
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig"), newline=""), delimiter=separator))


def test_a_workbook_keeps_its_values_under_a_bold_frozen_header():
    rows = [("座號", "姓名", "Name", "%"), (1, "歐陽小明明", "Mei C", 0.5), (2, "007", None, -3)]
    sheet = opened({"三年二班": rows})["三年二班"]
    assert list(sheet.values) == rows
    assert (sheet["B1"].font.b, sheet["B2"].font.b, sheet.freeze_panes) == (True, False, "A2")
    assert [sheet.column_dimensions[column].width for column in "BC"] == [12, 7]


def test_text_in_a_workbook_is_never_a_formula():
    sheets = {"a": [[*FORMULAS, "#N/A"]]}
    assert {cell.data_type for cell in opened(sheets)["a"][1]} == {"s"}
    assert opened(sheets)["a"]["A1"].value == "=1+1"
    assert b"<f>" not in zipfile.ZipFile(io.BytesIO(to_xlsx(sheets))).read(
        "xl/worksheets/sheet1.xml"
    )


def test_what_a_file_cannot_hold_is_dropped():
    row = ["a\0\x1b\ud800\uffffb", float("nan"), float("inf"), 1]
    assert list(opened({"a": [row]})["a"].values) == [("ab", None, None, 1)]
    assert read_csv(to_csv([row])) == [["ab", "", "", "1"]]


@pytest.mark.parametrize(
    ("names", "titles"),
    [
        (["3/2 [a]:*?\\", "'b'", "", "\0"], ["3 2 a", "b", "3", "4"]),
        (["a", "A", "history"], ["a", "A (2)", "history (2)"]),
        (["x" * 40, "x" * 41, "𠮷" * 20], ["x" * 31, "x" * 27 + " (2)", "𠮷" * 15]),
        ([], ["Sheet"]),
    ],
)
def test_sheets_get_names_that_excel_accepts(names, titles):
    assert opened({name: [] for name in names}).sheetnames == titles


def test_csv_is_marked_as_utf_8_and_keeps_its_values():
    data = to_csv([["王小明", 'a,"b"\nc', None, -7, 0.5]])
    assert data.startswith(codecs.BOM_UTF8)
    assert read_csv(data) == [["王小明", 'a,"b"\nc', "", "-7", "0.5"]]


def test_text_in_csv_is_never_a_formula():
    assert read_csv(to_csv([FORMULAS])) == [[f"'{text}" for text in FORMULAS]]
    assert read_csv(to_csv([["a;=1+1"]]), separator=";") == [["a", "'=1+1"]]
