"""The ways to get Chalkdeck running on a machine that has only Python."""

import ast
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from bootstrap.environment import PYTHON, PYTHONS, ROOT, VENV
from tests.support.board import GAME, Board
from tests.support.notebooks import commit_all, write_notebook
from tests.support.project import copy_project
from tests.support.server import Server

NO_NETWORK = {"PIP_NO_INDEX": "1"}


@pytest.fixture(autouse=True)
def only_what_is_installed(monkeypatch):
    monkeypatch.delenv("PYTHONPATH", raising=False)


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


def assert_a_lesson_has_its_readings(chromium, server):
    with chromium.new_context(has_touch=True) as context:
        board = Board(context.new_page())
        board.page.goto(f"{server.url}voila/render/01-adding.ipynb?lang=zh-Hant")
        board.ready().tap("lesson-readings")
        expect(board.page.locator("ruby:visible").first).to_be_visible(timeout=30_000)


def assert_a_class_can_be_made(chromium, server):
    with chromium.new_context(has_touch=True) as context:
        board = Board(context.new_page())
        board.page.goto(server.teacher_link())
        board.ready().tap("new-class")
        board.page.fill("[data-field=pasted]", "1 王小明\n2 Mei")
        board.button("use-list").click()
        expect(board.page.locator(".cd-markup:visible")).to_contain_text("王小明", timeout=30_000)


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
    offline = subprocess.run(
        [*start, "--lang=en"], env=os.environ | NO_NETWORK, capture_output=True, text=True
    )
    assert offline.returncode == 1
    assert "does not let the downloads through" in offline.stderr
    assert "Traceback" not in offline.stderr

    with Server(tmp_path / "first", command=start) as server:
        assert "[3/3]" in server.output
        assert_both_games_open(chromium, server)

    own = write_notebook(tmp_path / "teacher" / "lessons" / "sums.ipynb").parent
    (own.parent / "random.py").write_text("raise SystemExit('a file of the teacher ran')")
    with Server(own.parent, command=start, folder=own.name, **NO_NETWORK) as server:
        assert f"Your own lessons in {own}: 1" in server.output

    moved = checkout.rename(checkout.with_name("搬走了"))
    double_click = moved / ("start.bat" if os.name == "nt" else "start.command")
    with Server(tmp_path / "second", command=[double_click], **NO_NETWORK) as server:
        assert server.output.startswith("Chalkdeck is ready")


def python_of(version):
    """On the PATH, or else among pyenv's, conda's or uv's. A missing one fails the test."""
    pyenv = Path(os.environ.get("PYENV_ROOT", Path.home() / ".pyenv"), "versions")
    found = [shutil.which(f"python{version}"), *pyenv.glob(f"{version}.*/bin/python")]
    if (listed := Path.home() / ".conda" / "environments.txt").exists():
        found += [
            shutil.which(f"{each}/bin/python{version}") for each in listed.read_text().splitlines()
        ]
    uv = [sys.executable, "-m", "uv", "python", "find", "--no-project", version]
    found.append(subprocess.run(uv, capture_output=True, text=True).stdout.strip())
    for python in filter(None, found):  # pyenv's stand-ins exist even where they cannot run
        if subprocess.run([python, "-V"], capture_output=True).returncode == 0:
            return python
    pytest.fail(f"No Python {version}. `uv python install {version}` gets one.")


def pip(python, *arguments):
    subprocess.run([python, "-m", "pip", "--quiet", *arguments], check=True)


def files_in(folder):
    return {path.relative_to(folder) for path in folder.rglob("*") if path.is_file()}


@pytest.mark.full
@pytest.mark.parametrize(
    ("source", "version"), [("git", PYTHONS[0]), *(("wheel", each) for each in PYTHONS)]
)
def test_an_installed_package_serves_from_any_folder(chromium, checkout, tmp_path, source, version):
    environment = tmp_path / "環境 one"
    subprocess.run([python_of(version), "-m", "venv", environment], check=True)
    python = environment / PYTHON.relative_to(VENV)
    if source == "wheel":
        pip(python, "wheel", "--no-deps", "--wheel-dir", tmp_path, checkout)
        (package,) = tmp_path.glob("*.whl")
    else:
        commit_all(checkout)
        package = f"git+{checkout.as_uri()}"
    pip(python, "install", "--no-compile", package)
    (installed,) = environment.glob("**/site-packages/chalkdeck")
    assert files_in(installed) >= files_in(checkout / "widgets" / "chalkdeck")
    assert files_in(installed / "lessons") == files_in(checkout / "lessons")
    checkout.rename(checkout.with_name("gone"))

    command = [python.with_name("chalkdeck")]
    with Server(tmp_path / "別的 地方", command=command) as server:
        assert_both_games_open(chromium, server)
        assert_a_lesson_has_its_readings(chromium, server)
    with Server(tmp_path / "教室 one", command=command, classroom=True) as server:
        assert_a_class_can_be_made(chromium, server)
