import json
import os
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from chalkdeck import explain
from chalkdeck.cli.app import app
from tests.support.server import CHALKDECK


def run(line, locale="C"):
    return CliRunner().invoke(app, line.split(), env={"LC_ALL": locale})


@pytest.mark.parametrize(
    ("line", "heading"),
    [
        ("24 x3", "24, ×3 → 12"),
        ("43 -7", "43, −7 → 36"),
        ("４３ －７", "43, −7 → 36"),
        ("24 -20", "24, −20 → 4"),
        ("49 +2", "49, +2"),
        ("49 +2 --wide", "49, +2 → 51"),
        ("72 +3", "72, +3 → 75"),
    ],
)
def test_explain(line, heading):
    done = run(f"explain {line}")
    assert (done.exit_code, done.stdout.splitlines()[0]) == (0, heading)


def test_explain_speaks_the_language_asked_for_or_else_the_computers():
    assert run("explain 43 -7 --lang ja", "zh_TW.UTF-8").stdout == f"{explain(43, '-7', 'ja')}\n"
    assert run("explain 43 -7", "zh_TW.UTF-8").stdout == f"{explain(43, '-7', 'zh-Hant')}\n"


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("explain 24 x0", "“x0” is not a card"),
        ("explain 24 x0 --lang zh", "「x0」不是一張牌"),
        ("explain 100 +1", "from 0 to 99"),
        ("explain 24 +1 --lang fr", "“fr” is not one of the languages"),
        ("simulate arithmetic --players 7", "from 2 to 6"),
        ("simulate arithmetic --games 0", "from 1 to"),
        ("simulate arithmetic --bot clever", "random, greedy, planner"),
        ("simulate arithmetic --bot random,greedy", "2 bots were named for 4 seats"),
        ("simulate arithmetic --mode uno --operators x", "need 25 cards"),
        ("simulate care --players 5", "from 1 to 4"),
        ("simulate care --case nobody", "shu-fen"),
        ("check no-such-file.toml", "could not be opened"),
        ("serve no-such-folder", "is not a folder"),
        ("serve --port 70000", "from 0 to 65535"),
    ],
)
def test_bad_input_gets_a_sentence(line, message):
    done = run(line)
    assert (done.exit_code, done.stdout) == (2, "")
    assert message in done.stderr


def test_simulate_prints_the_same_json_for_the_same_seed_and_its_progress_apart():
    line = "simulate arithmetic --players 2 --bot random,Planner --mode endless --games 10"
    first, again, other = (run(f"{line} --json --seed {seed}") for seed in (1, 1, 2))
    figures = json.loads(first.stdout)
    assert figures["games"] == sum(figures["losses_by_seat"]) == 10
    assert first.stdout == again.stdout != other.stdout
    assert "100%" in first.stderr


def test_simulate_prints_a_table():
    assert "第一回合畢業率" in run("simulate arithmetic --games 2 --lang zh").stdout


def test_a_terminal_without_chinese_gets_no_traceback():
    command = [*CHALKDECK, "explain", "24", "x3", "--lang", "zh"]
    output = subprocess.check_output(command, env=os.environ | {"PYTHONIOENCODING": "ascii"})
    assert b"12" in output


def test_simulate_care_gives_games_and_wins_by_case():
    figures = json.loads(run("simulate care --players 2 --bot planner --games 14 --json").stdout)
    assert figures["games"] == 14
    assert figures["wins"] == sum(case["wins"] for case in figures["by_case"].values()) > 0
    assert "yue-e" in run("simulate care --bot random --mode low-income --games 7").stdout


def test_check_names_the_file_the_entry_and_the_cause(tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text('[[service]]\nid = "walk"\nname = "A walk"\nicons = ["mood"]\n', "utf-8")
    done = run(f"check {path}")
    assert (done.exit_code, done.stderr) == (
        1,
        'mine.toml › [[service]] 1 "walk" › cost: This is missing.\n',
    )
    path.write_text(path.read_text("utf-8") + "cost = 1", "utf-8")
    assert "Service cards: 83" in run(f"check {path}").stdout


def test_reading_notebooks_waits_for_no_grammar_of_addresses():
    code = "import sys, chalkdeck.cli, nbformat; print(sys.modules['rfc3987_syntax'])"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "None"


@pytest.mark.parametrize(
    ("line", "file"),
    [
        ("worksheet --out=~/a.html", "a.html"),
        ("link 01-adding --repo a/b --qr-file=~/a.svg", "a.svg"),
        ("check ~/a.toml", "a.toml"),
    ],
)
def test_a_tilde_that_the_shell_left_is_the_home_folder(line, file, tmp_path, monkeypatch):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    (tmp_path / "a.toml").write_text('[[event]]\nid = "a"\nname = "A"\nchanges = { mood = 1 }')
    assert run(line).exit_code == 0
    assert (tmp_path / file).is_file()
