from pathlib import Path

import pytest
from typer.testing import CliRunner

from chalkdeck.arithmetic.cut_outs import cut_outs
from chalkdeck.cli.app import app
from chalkdeck.practice import codes, problem_list
from chalkdeck.practice.problems import Kind
from chalkdeck.practice.sheets import Drill, Sheet
from chalkdeck.practice.skills import GRADE_2, Skill
from chalkdeck.practice.sum_skills import SumSkill
from chalkdeck.practice.worksheets.sum_layout import SumLayout
from chalkdeck.practice.worksheets.worksheet import worksheet
from chalkdeck.text.catalogue import catalogue
from tests.practice.test_sums import GRADES

ENGLISH = catalogue("en")
NARROW = Drill(frozenset({Skill.CARRY, Skill.ZERO_ONE}), frozenset({Kind.CHAIN}))


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("good.csv").write_bytes("練習\r\n２４,×３\r\n".encode("cp950"))
    Path("bad.txt").write_text("24 x3\n3 - 5\n")
    Path("empty.txt").touch()


def run(line):
    return CliRunner().invoke(app, f"worksheet --out a.html {line}".split(), env={"LC_ALL": "C"})


def written():
    return Path("a.html").read_text("utf-8")


@pytest.mark.parametrize(
    ("line", "sheet"),
    [
        ("--seed 7", Sheet(seed=7)),
        ("--seed 7 --grade ２ --count 5", Sheet(Drill(GRADE_2), 5, 7)),
        ("--seed 7 --grade 2 --sums", Sheet(GRADES[2], seed=7)),
        ("--seed 7 --grade 4", Sheet(GRADES[4], seed=7)),
        ("--seed 0 --skills remainders", Sheet(Drill(frozenset({SumSkill.REMAINDERS})))),
        (
            "--seed 0 --grade 2 --sums --error add.whole_sum",
            Sheet(GRADES[2], error="add.whole_sum"),
        ),
        ("--seed 0 --skills Carry,zero-one --kinds chain", Sheet(NARROW)),
        ("--seed 0 --error add.drops_carry", Sheet(error="add.drops_carry")),
        (f"--code {codes.write(Sheet(NARROW, 3, 9)).lower()}", Sheet(NARROW, 3, 9)),
    ],
)
def test_it_writes_the_sheet_and_says_its_code(line, sheet):
    assert codes.write(sheet) in run(line).stdout
    assert written() == worksheet(ENGLISH, sheet)


def test_sums_are_set_out_as_asked():
    run("--seed 1 --grade 3 --sums --layout across")
    assert written() == worksheet(ENGLISH, Sheet(GRADES[3], seed=1), layout=SumLayout.ACROSS)


def test_own_problems_and_the_cards():
    run("--problems good.csv --versions 2 --no-key --title Monday --lang ja")
    problems = problem_list.read("練習\n24x3")
    assert written() == worksheet(catalogue("ja"), problems, versions=2, key=False, title="Monday")
    run("--cards")
    assert written() == cut_outs(ENGLISH)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("--count 41", "from 1 to 40"),
        ("--versions 5", "from 1 to 4"),
        ("--seed x", "not a whole number"),
        ("--skills adding", "add, carry"),
        ("--skills carry,tables", "not both"),
        ("--sums --kinds chain", "--sums and --kinds"),
        ("--grade 5", "from 1 to 4"),
        ("--layout sideways", "across, columns"),
        ("--kinds ,", "at least one kind"),
        ("--error carry", "add.drops_carry"),
        ("--code W234-5678", "not a lesson code"),
        ("--grade 2 --skills divide", "--grade and --skills"),
        ("--cards --seed 1", "--cards and --seed"),
        ("--problems bad.txt", "Line 2, “3 - 5”"),
        ("--problems empty.txt", "no problems"),
        ("--problems none.txt", "could not be opened"),
        ("--out a.pdf", "must end in .html"),
        ("--out nowhere/a.html", "could not be written"),
    ],
)
def test_bad_input_gets_a_sentence_and_no_file(line, message):
    done = run(line)
    assert done.exit_code
    assert message in done.stderr
    assert not list(Path().glob("a.*"))
