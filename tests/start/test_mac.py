"""Without Apple's developer tools, a Mac's own git and python3 only open a window to offer them."""

import os
import shutil

import pytest

from chalkdeck.pages.repository import find_repository

pytestmark = pytest.mark.skipif(os.name == "nt", reason="the stand-ins are shell scripts")


def programs(folder, **scripts):
    folder.mkdir(exist_ok=True)
    for name, script in scripts.items():
        file = folder / name.replace("_", "-")
        file.write_text(f"#!/bin/sh\n{script}\n")
        file.chmod(0o755)
    return folder


@pytest.mark.parametrize(
    ("has_tools", "git_from", "is_run"),
    [(False, "apple", False), (True, "apple", True), (False, "brew", True)],
)
def test_git_is_run_only_if_it_is_real(tmp_path, monkeypatch, has_tools, git_from, is_run):
    apple = programs(tmp_path / "apple", xcode_select=f"exit {0 if has_tools else 2}")
    folder = programs(tmp_path / git_from, git=f': > "{tmp_path}/run"')
    monkeypatch.setenv("PATH", f"{folder}:{apple}")
    find_repository([tmp_path])
    assert (tmp_path / "run").exists() is is_run


def test_the_double_click_passes_over_apples_python_for_the_newest_proved(download, tmp_path):
    apple = programs(tmp_path / "apple", xcode_select="exit 2", python3="echo window")
    (apple / "dirname").symlink_to(shutil.which("dirname"))
    command = ("/bin/sh", download.folder / "start.command")
    assert download.run(*command, PATH=str(apple)).stdout.startswith("Chalkdeck needs Python 3.11")

    names = ("python3", "python3.12", "python3.14")
    own = programs(tmp_path / "own", **{name: f'[ "$1" = -c ] || echo {name}' for name in names})
    assert download.run(*command, PATH=f"{apple}:{own}").stdout == "python3.14\n"
