import json

import pytest
from typer.testing import CliRunner

from chalkdeck.classroom.class_lists import LONGEST_NAME, read
from chalkdeck.cli.app import app
from chalkdeck.core.errors import Refused
from chalkdeck.text.catalogue import catalogue
from chalkdeck.text.languages import LANGUAGES
from tests.support.class_lists import CHINESE, ENGLISH, JAPANESE, TABLE, edited, pupils, refusal
from tests.support.workbooks import ods, xls, xlsx


@pytest.mark.parametrize(
    "text",
    [
        *(f"座號{sign}姓名\n1{sign}王小明\n2{sign}許功蓋" for sign in ",;\t，；、| 　"),
        *(f"1{sign}王小明\r2{sign}許功蓋" for sign in [*",;\t，、 　.)號", "", ". ", " - ", "："]),
        "01號 王小明\n０２號 許功蓋",
        "①王小明\n②許功蓋",
        "1 王小明 2 許功蓋",
        "1.王小明、2.許功蓋",
        "1 王小明 男\n2 許功蓋 女",
        "1,王小明\n2，許功蓋",
        "1\t王小明\n2 許功蓋",
        "王小明\n\n許功蓋\n",
        "王小明、許功蓋",
        "三年二班名單\n王小明\n許功蓋\n共2人",
        "三年二班\n1 王小明\n2 許功蓋\n男:1 女:1",
        "姓名\n王小明\n許功蓋",
        "王小明,1\n許功蓋,2",
        'sep=;\n座號;姓名\n="01";王小明\n"2.0";" 許功蓋\u200b"',
        "國小 三年二班,,\n,,\n,姓　名,座 號\n,許功蓋,２\n,,\n,王小明,１\n,合計,2人\n男:15,女:14",
        "序號,班級,學號,家長姓名,座號,學生姓名,身分證\n"
        "7,302,1101,王大明,1,王小明,A123456789\n"
        "8,302,1102,許大,2,許功蓋,B123456789",
        "座號 姓　名 家長姓名\n1 王小明 王大明\n2 許功蓋 許大同",
        "座號,學生,家長\n,姓名,姓名\n1,王小明,王大明\n2,許功蓋,許大同",
        "座號 No.,姓名(Name)\n1,王小明\n座號 No.,姓名(Name)\n2,許功蓋",
        "座號,姓,名\n1,王,小明\n2,許,功蓋",
        "座號,姓名,性別,座號,姓名,性別\n1,王小明,男,2,許功蓋,男",
        "1,王小明,,2,許功蓋",
        "3,2,1,110001,王小明,男\n3,2,2,110002,許功蓋,男",
        "三年二班,1,王小明,王大明\n三年二班,2,許功蓋,許大同",
        "座號,小朋友\n1,王小明\n2,許功蓋",
        "No.,姓名\n110001,王小明\n110002,許功蓋",
    ],
)
def test_chinese_lists(text):
    assert pupils(text) == CHINESE


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("3年2組\n出席番号,ふりがな,氏名\n1,やまだ,山田　太郎\n2,たかはし,髙橋　さくら", JAPANESE),
        ("番号,氏名（カナ）,氏名（漢字）\n1,ヤマダ,山田 太郎\n2,タカハシ,髙橋 さくら", JAPANESE),
        ("番号,姓,名\n1,山田,太郎\n2,髙橋,さくら", JAPANESE),
        ("番号,氏名,\n,姓,名\n1,山田,太郎\n2,髙橋,さくら", JAPANESE),
        ("1,山田,太郎\n2,髙橋,さくら", JAPANESE),
        ("1番 山田 太郎\n2番 髙橋 さくら", JAPANESE),
        ("番号 名前 性別\n1 山田 太郎 男\n2 髙橋 さくら 女", JAPANESE),
        ("Class 3B\n1. Mei Chen\n2. Renée O’Neil\nTotal: 2", ENGLISH),
        ("No. Name\n1 Mei Chen\n2 Rene\u0301e O’Neil", ENGLISH),
        ("- Mei Chen\n- Renée O’Neil", ENGLISH),
        ("Last Name,First Name,Parent name\nChen,Mei,Li\nO’Neil,Renée,Al", ENGLISH),
        ("SEAT;Name;Surname\n1;Mei;Chen\n2;Renée;O’Neil", ENGLISH),
        ("Name,Seat\nMei Chen,1.0E+00\nRenée O’Neil,2\nTotal,3", ENGLISH),
        ("1,Mei Chen,85,A\n2,Renée O’Neil,70,B", ENGLISH),
        ("Seat,Name\n1 Mei Chen\n2,Renée O’Neil", ENGLISH),
        ("Chen, Mei\nvan Dyke, Al", [(1, "Chen, Mei"), (2, "van Dyke, Al")]),
        ("Student 1\nStudent 2", [(1, "Student 1"), (2, "Student 2")]),
        ("Mei\nMei\nMei", [(1, "Mei"), (2, "Mei"), (3, "Mei")]),
        ("1,Mei,Chen\n2,Renée,O’Neil", ENGLISH),
        ('Seat,Name\n3,"Chen, Mei"\n17,Name', [(3, "Chen, Mei"), (17, "Name")]),
        ("Name\nChen, Mei\nLee, Al", [(1, "Chen, Mei"), (2, "Lee, Al")]),
        ("1\tChen, Mei\n2\tLee, Al", [(1, "Chen, Mei"), (2, "Lee, Al")]),
        ('1,"Mei\n2,Al', [(1, '"Mei'), (2, "Al")]),
        ("1 Mei C\n2 Mei M", [(1, "Mei C"), (2, "Mei M")]),
        ("1,\ufa19田", [(1, "\ufa19田")]),
        ("1 名取 花子\n2 人見 太郎", [(1, "名取 花子"), (2, "人見 太郎")]),
        ("王小明 許功蓋 林美", [*CHINESE, (3, "林美")]),
        ("<b>x</b>\n=1+1\n[red]x", [(1, "<b>x</b>"), (2, "=1+1"), (3, "[red]x")]),
    ],
)
def test_other_lists(text, expected):
    assert pupils(text) == expected


@pytest.mark.parametrize(
    ("legacy", "names"),
    [
        ("cp950", "王小明 許功蓋 陳怡君 林美 張家瑋 黃筱婷 李承恩 吳宥瑄 蔡宜蓁 游婕 曾睿婕 羅婕"),
        ("cp932", "山田太郎 髙橋さくら 林 齋藤 渡邊翔 ソフィア ﾔﾏﾀﾞ ｽｽﾞｷ ｻﾄｳ 佐々木 澤田陽翔"),
        ("cp1252", "Renée José O’Neil Zoë Émile Müller François Núñez Søren"),
        ("gbk", "张子涵 刘欣怡 陈浩然 赵诗琪 王小明"),
    ],
)
def test_a_short_list_is_read_in_its_own_encoding(legacy, names):
    for chosen in (names.split(), names.split()[:3]):
        expected = list(enumerate(chosen, 1))
        text = "".join(f"{seat},{name}\r\n" for seat, name in expected)
        for encoding in (legacy, "utf-8", "utf-8-sig", "utf-16"):
            assert pupils(text.encode(encoding)) == expected, encoding


@pytest.mark.parametrize("encoding", ["cp950", "cp932", "gbk"])
def test_english_columns_do_not_hide_the_encoding_of_the_names(encoding):
    names = {"cp950": "陳怡君 林美 張家瑋", "cp932": "山田太郎 齋藤 佐々木", "gbk": "张子涵 刘欣怡"}
    expected = list(enumerate(names[encoding].split(), 1))
    rows = (f"{seat},{name},Present,s{seat}@school.example.edu\n" for seat, name in expected)
    assert pupils(f"Seat,Name,Attendance,Email\n{''.join(rows)}".encode(encoding)) == expected


def test_a_character_that_the_school_drew_spoils_no_other():
    data = "座號,姓名\n1,王小明\n2,許功蓋".encode("cp950").replace(
        "小".encode("cp950"), b"\xfa\xa4"
    )
    assert pupils(data) == [(1, "王?明"), (2, "許功蓋")]
    assert [note.code for note in read(data).notes] == ["lost_character"]
    assert [each.name for each in read(data, encoding="cp950").pupils] == ["王?明", "許功蓋"]


ANN_AND_SAM = [(1, "Ann Lee"), (2, "Sam Wu")]


@pytest.mark.parametrize(
    "text",
    [
        "login,firstname,lastname,role\nal,Ann,Lee,student\nsw,Sam,Wu,student",
        "id,Type,Given name,Family name\n7,Co-teacher,Jo,Fox\n8,Pupil,Ann,Lee\n9,Pupil,Sam,Wu",
        "Ann Lee,student\nSam Wu,student\nJo Fox,aide",
        "Name\nMrs Fox\nAnn Lee\nSam Wu",
        "Last,First,Test\nDue date,,4-May\nMax points,,20\nLee,Ann,8\nWu,Sam,9\nAverage,,8.5",
        "Student,Test\n  Points Possible,20\nAnn Lee,8\nSam Wu,9",
        "Student ID,Name,Contact\n71,Ann Lee,parent\n71,Ann Lee,guardian\n72,Sam Wu,parent",
        "Name,ID\nAnn Lee,71\nSam Wu,72\nAnnie Lee,71",
        "Name,ID\nAnn Lee,-\nSam Wu,-",
        "Name,Class\nAnn Lee,3A\nSam Wu,3A\nTotal: 2,all",
    ],
)
def test_only_pupils_get_a_seat_and_each_gets_one(text):
    assert pupils(text) == ANN_AND_SAM


def test_two_children_with_one_name_and_their_own_ids_are_two():
    assert pupils("ID,Name\n71,Mei\n72,Mei") == [(1, "Mei"), (2, "Mei")]


@pytest.mark.parametrize(
    "text",
    [
        "座號;姓名\n1;王小明\n2;許功&#33995;",
        "座號,姓名\n1,&#x738B;小明\n2,許功&amp;#33995;",
        "座號,姓名,身分\n,林淑芬,導師\n1,王小明,一般生\n2,許功蓋,一般生",
        "座號,姓名,組\n1,王小明,甲\n2,許功蓋,乙",
        "<table><tr><th>座號<th>姓名<tr><td>1<td><b>王</b>小明&nbsp;<tr><td>2<td>許功&#33995;",
        "<html><style>td{}</style><h1>名單</h1><table><tr><td colspan=2>學籍<td>座號<td>姓名"
        "<tr><td rowspan=2>三<td>甲<td>1<td>王小明<tr><td>甲<td>2<td>許功蓋</table></html>",
    ],
)
def test_what_school_systems_write(text):
    assert pupils(text.encode("cp950")) == CHINESE


@pytest.mark.parametrize(
    ("data", "name"),
    [
        ("Name,Homeroom\nTom,3A\n王小明,3B\n許功蓋,3B", "３ｂ"),
        ("班級,座號,姓名\n301,1,林美\n302,1,王小明\n,2,許功蓋", "302"),
        ("年,組,番号,氏名\n3,1,1,林美\n4,1,1,王小明\n4,1,2,許功蓋", "4-1"),
        ("三年一班\n座號,姓名\n1,林美\n三年二班\n座號,姓名\n1,王小明\n2,許功蓋", "三年二班"),
        ("ID,Name,Section\n7,王小明,Art\n7,王小明,Maths\n8,許功蓋,Maths", "maths"),
        pytest.param(xlsx(A=[["座號", "姓名"], [1, "林美"]], B=TABLE), "B", id="sheets"),
    ],
)
def test_several_classes_are_a_choice(data, name):
    assert refusal(data) == "several_classes"
    assert pupils(data, name) == CHINESE
    with pytest.raises(Refused, match="no_such_class"):
        read(data, "9Z")


def test_workbooks():
    for data in (
        xlsx(a=[["三年二班"], [], ["姓名", "座號"], ["王小明", "01"], ["許功蓋", 2.0]]),
        xlsx(empty=[], hidden=[["座號", "姓名"], [1, "舊"]], remarks=[["請勿外流"]], a=TABLE),
        xlsx(remarks=[["請勿外流"]], a=CHINESE, copy=CHINESE),
        xls(TABLE),
        ods(TABLE),
        xlsx(a=[["1 王小明"], ["2 許功蓋"]]),
        edited(b"<v>2</v>", b"<f>A2+1</f><v>2.0</v>"),
        edited(b'ref="A1:B3"', b'ref="A1"'),
        edited(b"</sheetData>", b'<row r="1048576"><c r="XFD1048576"/></row></sheetData>'),
    ):
        assert pupils(data) == CHINESE


@pytest.mark.parametrize(
    ("data", "notes"),
    [
        ("3B\nSeat,Name\n1,Mei\n5,Al", []),
        ("Mei\nAl", ["numbered"]),
        ("1,Mei\n2,Mei", ["same_name"]),
        ("1,Mei\n2,Al\n1,Mei", ["repeated"]),
        (
            "Seat,Name\n1,Mei\n,Al\n3,\n4,轉出\nTotal,2",
            ["no_seat", "vacant", "vacant", "not_a_pupil"],
        ),
        ("1,王小明,王大明\n2,許功蓋,許大同", ["guessed"]),
        ("Seat,Name\n1,Mei\nAl", ["no_seat"]),
        ("Seat,Name\n1,Mei\n,Al\n,Bo", ["no_seat", "no_seat"]),
        ("座號,姓名,姓名\n1,王小明,王大明", ["guessed"]),
        ("王小明,王大明\n許功蓋,許大同", ["guessed", "numbered"]),
        ("Name,Role\nPat,Teacher\nMei,Pupil", ["staff", "numbered"]),
        ("1,王?明", ["lost_character"]),
        ("1," + "x" * (LONGEST_NAME + 1), ["shortened"]),
        pytest.param(xlsx(a=[["請勿外流"]], b=TABLE), ["sheet"], id="second sheet"),
    ],
)
def test_notes(data, notes):
    found = read(data).notes
    assert [note.code for note in found] == notes
    assert all(note.describe(catalogue(language)) for note in found for language in LANGUAGES)


def test_the_command(tmp_path):
    def run(*options):
        return CliRunner().invoke(app, ["roster", str(file), "--lang", "en", *options])

    file = tmp_path / "list.xlsx"
    assert run().exit_code == 2
    assert "could not be opened" in run().stderr
    file.write_text("Seat,Name\n12,[red]王\n3,[red]王\x9b", "utf-8")
    note = "Seats 3, 12 have the same name, [red]王. Each is kept as a pupil.\n"
    assert run().stdout == f"2 pupils\n   3  [red]王\n  12  [red]王\n{note}"
    done = run("--json")
    assert json.loads(done.stdout) == [{"seat": seat, "name": "[red]王"} for seat in (3, 12)]
    assert done.stderr == note
    file.write_text("Name,Class\nAnn,3A\nSam,3B", "utf-8")
    assert (run().exit_code, run().stdout) == (2, "")
    assert "3A, 3B" in run().stderr
    assert json.loads(run("--class", "3B", "--json").stdout) == [{"seat": 1, "name": "Sam"}]


def test_a_class_is_one_class_in_either_width_of_digits():
    text = "年級,班級,座號,姓名\n３,2,1,王小明\n3,２,2,許功蓋"
    assert pupils(text) == [(1, "王小明"), (2, "許功蓋")]
