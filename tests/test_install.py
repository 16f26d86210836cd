"""The ways to get Chalkdeck running on a machine that has only Python."""

import ast
import os
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from bootstrap.environment import PYTHON, ROOT, VENV
from tests.support.board import GAME, Board
from tests.support.notebooks import commit_all, write_notebook
from tests.support.project import copy_project
from tests.support.server import Server

NO_NETWORK = {"PIP_NO_INDEX": "1"}


@pytest.fixture
def checkout(tmp_path):
    """Under a path such as a teacher would have."""
    return copy_project(tmp_path / "我的 教材" / "chalkdeck")


def assert_both_games_open(chromium, server):
    with chromium.new_context(has_touch=True) as context:
        page = context.new_page()
        page.goto(f"{server.url}rules/arithmetic?lang=ja")
        expect(page.locator("blockquote").first).to_be_visible()
        page.goto(f"{server.url}{GAME}?mode=standard&players=2&seed=7")
        board = Board(page).ready()
        board.play("×3", 12)
        expect(board.number).to_have_text("12")
        page.goto(f"{server.url}voila/render/play-care.ipynb?case=panay")
        expect(board.ready().page.locator("[data-budget]")).to_have_text("80")


def test_an_old_python_gets_a_plain_message():
    ast.parse((ROOT / "start.py").read_text("utf-8"), feature_version=(3, 4))
    as_if_old = "import runpy, sys; sys.version_info = (3, 10); runpy.run_path('start.py')"
    done = subprocess.run(
        [sys.executable, "-c", as_if_old], cwd=ROOT, capture_output=True, text=True
    )
    assert done.returncode == 1
    assert done.stderr.startswith("Chalkdeck needs Python 3.11 or newer")


def test_start_needs_the_standard_library_only():
    subprocess.run([sys.executable, "-S", "-c", "import bootstrap.commands"], cwd=ROOT, check=True)


def test_developers_get_the_versions_that_teachers_get():
    def pins(name):
        lines = (ROOT / "requirements" / name).read_text().splitlines()
        return {line.split()[0] for line in lines}

    run, dev = pins("run.txt"), pins("dev.txt")
    assert all("==" in line for line in dev)
    assert run < dev


@pytest.mark.full
def test_a_first_start_installs_and_a_second_needs_no_network(chromium, checkout, tmp_path):
    start = (sys.executable, checkout / "start.py")
    offline = subprocess.run(start, env=os.environ | NO_NETWORK, capture_output=True, text=True)
    assert offline.returncode == 1
    assert "Check the internet connection" in offline.stderr
    assert "Traceback" not in offline.stderr

    with Server(tmp_path / "first", command=start) as server:
        assert "[3/3]" in server.output
        assert_both_games_open(chromium, server)

    own = write_notebook(tmp_path / "teacher" / "lessons" / "sums.ipynb").parent
    (own.parent / "random.py").write_text("raise SystemExit('a file of the teacher ran')")
    with Server(own.parent, command=start, folder=own.name, **NO_NETWORK) as server:
        assert f"Your own lessons in {own}: 1" in server.output

    double_click = checkout / ("start.bat" if os.name == "nt" else "start.command")
    with Server(tmp_path / "second", command=[double_click], **NO_NETWORK) as server:
        assert server.output.startswith("Chalkdeck is ready")


@pytest.mark.full
@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_package_serves_from_any_folder(chromium, checkout, tmp_path, source):
    environment = tmp_path / "環境 one"
    subprocess.run([sys.executable, "-m", "venv", environment], check=True)
    python = environment / PYTHON.relative_to(VENV)
    if source == "wheel":
        build = [
            python,
            "-m",
            "pip",
            "wheel",
            "--quiet",
            "--no-deps",
            "--wheel-dir",
            tmp_path,
            checkout,
        ]
        subprocess.run(build, check=True)
        (package,) = tmp_path.glob("*.whl")
    else:
        commit_all(checkout)
        package = f"git+{checkout.as_uri()}"
    subprocess.run([python, "-m", "pip", "install", "--quiet", package], check=True)
    checkout.rename(checkout.with_name("gone"))

    with Server(tmp_path / "elsewhere", command=[python.with_name("chalkdeck")]) as server:
        assert_both_games_open(chromium, server)
