import json

import pytest
from typer.testing import CliRunner

from chalkdeck.cli.app import app


@pytest.fixture
def run(tmp_path):
    def running(text, *options):
        (file := tmp_path / "list.txt").write_text(text, "utf-8")
        return CliRunner().invoke(app, ["problems", str(file), *options], env={"LC_ALL": "C"})

    return running


def test_json_has_each_problem_with_its_answer_or_none(run):
    done = run(
        "50 ÷ 7 =\n23 x4\nPart B\n1. Ken has 3 cats. How many legs?\n2. __ - 7 = 36", "--json"
    )
    assert json.loads(done.stdout) == [
        {"text": "50 ÷ 7 = ☐", "answer": "7 r 1"},
        {"text": "23, ×4 → ?", "answer": "12"},
        {"text": "Ken has 3 cats. How many legs?", "answer": None, "heading": "Part B"},
        {"text": "☐ − 7 = 36", "answer": "43", "heading": "Part B"},
    ]
    assert "As a card it gives 12" in done.stderr
    assert done.exit_code == 0


def test_each_line_is_shown_as_read_and_a_faulty_one_ends_with_status_1(run):
    done = run("Monday\x9b2J\n23 x 4\n1.5 + 2 =", "--read-as", "sums")
    assert [" ".join(line.split()) for line in done.stdout.splitlines()] == [
        "1 Heading Monday\ufffd2J",
        "2 Sum 23 x 4",
        "23 × 4 = 92",
        "3 Left out 1.5 + 2 =",
        "Decimals are not covered. Use whole numbers.",
    ]
    assert done.exit_code == 1


@pytest.mark.parametrize(
    ("text", "words"), [("", "no problems"), ("1+1\n" * 9000, "20 KB")], ids=["empty", "large"]
)
def test_a_file_that_cannot_be_used_gets_a_sentence(run, text, words):
    done = run(text, "--json")
    assert (done.exit_code, done.stdout) == (2, "")
    assert words in done.stderr
