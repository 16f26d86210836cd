from pathlib import Path

import nbformat
import pytest
from typer.testing import CliRunner

from chalkdeck.cli.app import app
from chalkdeck.pages.lesson_info import lesson_info


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def new(*words):
    return CliRunner().invoke(app, ["new", *words], env={"LC_ALL": "C"})


@pytest.mark.parametrize(
    ("words", "made"),
    [
        (["Amy's 分數 #1 {100%}"], "Amy's 分數 #1 {100%}.ipynb"),
        (["unit 1.2"], "unit 1.2.ipynb"),
        ([" sums.IPYNB "], "sums.ipynb"),
        (["term 1/sums"], "term 1/sums.ipynb"),
        (["sums", "term 1"], "term 1/sums.ipynb"),
    ],
)
def test_the_copy_takes_its_name_and_the_next_steps_are_told(words, made):
    done, file = new(*words), Path(made)
    assert lesson_info(file.absolute()).title == {"": file.stem}
    nbformat.validate(nbformat.read(file, 4))
    assert " -m jupyterlab " in done.stdout
    assert "chalkdeck serve " in done.stdout


def test_nothing_is_overwritten():
    Path("sums.ipynb").write_text("a term's work")
    assert "is there already" in new("sums").stderr
    assert "could not be written" in new("more", "sums.ipynb").stderr
    assert Path("sums.ipynb").read_text() == "a term's work"


@pytest.mark.parametrize("name", ["", "..", ".hidden", "why?", 'a"b', "NUL", "a\nb", "x" * 61])
def test_a_name_that_some_computer_refuses_is_refused(name):
    done = new(name)
    assert (done.exit_code, list(Path().iterdir())) == (2, [])
    assert "cannot name a file" in done.stderr


def test_a_list_of_problems_gives_a_whole_lesson_in_the_language_asked_for():
    Path("page.txt").write_bytes("１．３８＋２５＝\r\n２．６２－３７＝\r\n".encode("big5"))
    assert new("明天", "mine", "--problems", "page.txt", "--lang", "zh-Hant").exit_code == 0
    info = lesson_info(Path("mine/明天.ipynb"))
    assert (info.title, info.grade) == ({"": "明天"}, 2)
    text = Path("mine/明天.ipynb").read_text("utf-8")
    assert all(each in text for each in ("猜一猜", 'Working(\\"62 − 37\\")', "lesson.worksheet("))


def test_a_line_that_cannot_be_read_is_named_safely_and_nothing_is_written():
    Path("page.txt").write_text("38 + 25 =\n5 ÷ 0 = \x1b[2J\n7 ÷ 0 =", "utf-8")
    done = new("sums", "--problems", "page.txt")
    assert (done.exit_code, list(Path().glob("*.ipynb"))) == (1, [])
    assert "Line 3" in done.output
    assert "\x1b" not in done.output
