import random

import pytest

from chalkdeck.classroom.class_lists import LARGEST, LONGEST_NAME
from chalkdeck.core.errors import Refused
from chalkdeck.text.catalogue import catalogue
from tests.support.class_lists import TABLE, edited, pupils, refusal
from tests.support.workbooks import ods, xlsx, zipped

REFUSALS = [
    ("no_names", ""),
    ("no_names", "座號,姓名\n1,\n2,"),
    ("no_names", "1\n2\n3"),
    ("no_names", "座號,家長姓名\n1,王大明\n2,許大同"),
    ("seat_twice", "座號,姓名\n1,王小明\n1,許功蓋"),
    ("spaces", "番号 氏名 ふりがな\n1 山田 太郎 やまだ たろう"),
    ("several_classes", xlsx(a=TABLE, b=[["座號", "姓名"], [1, "林美"]])),
    ("damaged", b"\xd0\xcf\x11\xe0" + bytes(99)),
    ("other_format", zipped({"Index/Document.iwa": ""})),
    ("other_format", b"<html><p>Please sign in"),
    ("damaged", b"<table><![ "),
    ("locked", b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le")),
    ("document", b"%PDF-1.7"),
    ("document", zipped({"word/document.xml": ""})),
    ("picture", b"\x89PNG\r\n"),
    ("picture", b"\xff\xd8\xff\xe0"),
    ("not_text", bytes(range(256))),
    ("damaged", xlsx(a=TABLE)[:-99]),
    ("damaged", edited(b"<sheetData>", b"<sheetData><row><c r='?'>")),
]


@pytest.mark.parametrize(("code", "data"), REFUSALS, ids=[code for code, _ in REFUSALS])
def test_refusals_name_their_cause(code, data):
    assert refusal(data) == code


def test_the_limits():
    lines = ["Seat,Name", *(f"{seat},Mei" for seat in range(1, 2002))]
    assert len(pupils("\n".join(lines[:-1]))) == 2000
    assert refusal("\n".join(lines)) == refusal("a\n" * 99_999) == "too_long"
    assert refusal(bytes(LARGEST + 1)) == "too_large"


BOMBS = {
    "padded": (lambda: edited(b"</sheetData>", b" " * 51 * 2**20), "unpacks_too_large"),
    "many styles": (
        lambda: edited(b"</cellXfs>", b"<xf/>" * 4_000_000 + b"</cellXfs>", "xl/styles.xml"),
        "too_much",
    ),
    "a far corner": (lambda: edited(b'<c r="B3"', b'<c r="XFD1048576"'), "too_much"),
    "a nearer corner": (lambda: edited(b'<c r="B3"', b'<c r="GR100000"'), "too_much"),
    "repeated cells": (lambda: ods([["x"]], repeats=9000), "too_much"),
    "one line": (lambda: b"a," * (LARGEST // 2), "line_too_long"),
    "empty lines": (lambda: "\n" * 4_000_000 + "a", "too_long"),
    "many words": (lambda: ("a b " * 70 + "\n") * 1000, "too_much"),
    "lists abreast": (lambda: "Name," * 40 + ("\n" + "Mei," * 40) * 200, "too_long"),
    "many tags": (lambda: "<table>" + "<b>" * 1_000_000, "too_much"),
    "merged cells": (lambda: "<table>" + "<tr><td colspan=99 rowspan=999>" * 9, "too_much"),
}


@pytest.mark.slow
@pytest.mark.parametrize("name", BOMBS)
def test_an_inflated_file_is_refused_by_the_limit_that_it_passes(name):
    make, code = BOMBS[name]
    assert refusal(make()) == code


def test_any_bytes_give_a_list_or_a_refusal():
    chance = random.Random(6)
    pieces = [
        *'12０,;\t\n\n\n "|.-\0①²',
        "座號",
        "姓名",
        "姓",
        "名",
        "Mei",
        "王",
        "合計",
        "sep=",
        "No.",
    ]
    book, lists = xlsx(a=TABLE), 0
    for _ in range(300):
        text = "".join(chance.choices(pieces, k=chance.randrange(30)))
        at = chance.randrange(len(book))
        damaged = book[:at] + chance.randbytes(2) + book[at + 2 :] if at % 10 == 0 else b""
        encoded = text.encode(chance.choice(["cp950", "cp932", "utf-16-be"]), "ignore")
        for data in (text, encoded, chance.randbytes(chance.randrange(20)), damaged):
            try:
                found = pupils(data)
            except Refused as refused:
                found = []
                assert catalogue("en").refusal(refused)  # noqa: PT017
            lists += bool(found)
            assert [seat for seat, _ in found] == sorted({seat for seat, _ in found})
            assert all(0 < len(name) <= LONGEST_NAME for _, name in found)
    assert lists > 100
