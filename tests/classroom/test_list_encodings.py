"""The shortest lists in each encoding, and the known gap in telling them apart."""

import json

import pytest
from typer.testing import CliRunner

from chalkdeck.classroom.class_lists import read
from chalkdeck.classroom.class_lists.list_file import ListFile
from chalkdeck.cli.app import app

NAMES = {
    "cp950": "王小明 許功蓋 陳怡君 林美 張家瑋 黃筱婷 李承恩 吳宥瑄 蔡宜蓁 游婕 曾睿婕 羅婕",
    "cp932": "山田太郎 髙橋さくら 林 齋藤 渡邊翔 ソフィア ﾔﾏﾀﾞ ｽｽﾞｷ ｻﾄｳ 佐々木 澤田陽翔",
    "cp1252": "Renée José O’Neil Zoë Émile Müller François Núñez Søren",
}
MARKED, UNMARKED = ("utf-8", "utf-8-sig", "utf-16"), ("utf-16-le", "utf-16-be")
GAP = pytest.mark.xfail(strict=True, reason="chardet has too little to go on")


def lists(legacy, encoding):
    for chosen in [NAMES[legacy].split(), *([name] for name in NAMES[legacy].split())]:
        expected = list(enumerate(chosen, 1))
        yield "".join(f"{seat},{name}\r\n" for seat, name in expected).encode(encoding), expected


@pytest.mark.parametrize(
    ("legacy", "encoding"),
    [
        *((legacy, each) for legacy in NAMES for each in MARKED),
        *(("cp1252", each) for each in UNMARKED),
        *(pytest.param(legacy, legacy, marks=GAP) for legacy in NAMES),
        *(pytest.param(cjk, each, marks=GAP) for cjk in ("cp950", "cp932") for each in UNMARKED),
    ],
)
def test_even_one_name_is_read_in_its_own_encoding(legacy, encoding):
    for data, expected in lists(legacy, encoding):
        assert [(each.seat, each.name) for each in read(data).pupils] == expected


@pytest.mark.parametrize("legacy", NAMES)
def test_any_list_is_read_once_the_teacher_has_chosen_its_encoding(legacy):
    for encoding in (legacy, *UNMARKED):
        for data, expected in lists(legacy, encoding):
            assert ListFile(data, encoding).parts[0].pupils == set(expected)


def test_the_command_takes_an_encoding_too(tmp_path):
    (file := tmp_path / "class.csv").write_bytes("1,ﾔﾏﾀﾞ\r\n".encode("cp932"))

    def read_as(encoding):
        options = ["--json", "--lang", "en", "--encoding", encoding]
        return CliRunner().invoke(app, ["roster", str(file), *options])

    assert json.loads(read_as("CP932").stdout) == [{"seat": 1, "name": "ﾔﾏﾀﾞ"}]
    refused = read_as("rot13")
    assert (refused.exit_code, "cp950" in refused.output) == (2, True)
