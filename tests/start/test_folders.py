"""Chalkdeck and its classes are found, wherever a teacher's computer puts them."""

import os
import shutil
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import platformdirs
import pytest

from bootstrap.environment import PYTHON, ROOT
from chalkdeck.classroom.store.database import FILE_NAME, Database
from chalkdeck.core.data_folder import data_folder

PIP = """
import pathlib, sys
if "--editable" in sys.argv:
    link = pathlib.Path(__file__).with_name("_chalkdeck.pth")
    link.write_bytes(str(pathlib.Path(sys.argv[-1], "widgets")).encode())
"""
"""Of all that pip does, the editable install's absolute path in UTF-8."""


@pytest.fixture
def installed(download):
    venv = download.folder / ".venv"
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", venv], check=True)
    next(venv.rglob("site-packages")).joinpath("pip.py").write_text(PIP)
    assert download.start().stdout == "started\n"
    return download


@pytest.mark.slow
def test_a_chinese_folder_is_found_in_any_locale_and_after_a_move(installed):
    installed.folder = installed.folder.rename(installed.folder.with_name("別的 地方"))
    (link,) = installed.folder.rglob("*.pth")
    assert link.read_bytes().isascii()
    python = installed.folder / PYTHON.relative_to(ROOT)
    not_utf8 = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    assert installed.run(python, "-m", "chalkdeck", **not_utf8).stdout == "started\n"
    assert installed.start().stderr == "", "it is not set up again"


def test_it_starts_compiled_though_its_pth_file_is_passed_over(installed):
    next(installed.folder.rglob("*.pth")).unlink()
    shutil.rmtree(compiled := installed.folder / "widgets/chalkdeck/__pycache__")
    assert installed.start(PYTHONDONTWRITEBYTECODE="1").stdout == "started\n"
    assert len(list(compiled.iterdir())) == 2


@pytest.fixture
def on_windows(tmp_path, monkeypatch):
    """Gives the data folder as Windows would have it."""
    usual = tmp_path / "AppData/Local/chalkdeck"
    monkeypatch.setenv("CHALKDECK_HOME", "")
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    monkeypatch.setattr(platformdirs, "user_data_path", lambda *_: usual)

    def folder():
        with monkeypatch.context() as patch:
            patch.setattr(sys, "platform", "win32")
            return data_folder()

    return folder


def of_the_store(home, version):
    package = f"PythonSoftwareFoundation.Python.{version}_qbz5n2kfra8p0"
    return home / "AppData/Local/Packages" / package / "LocalCache/Local/chalkdeck"


def keep(folder, note, when=1):
    """With its last change still in the journal, as after a power cut."""
    with closing(Database(folder.with_name("open") / FILE_NAME)) as db:
        db.run("CREATE TABLE notes AS SELECT ? AS note", note)
        shutil.copytree(db.path.parent, folder, ignore=shutil.ignore_patterns("*-shm"))
    for file in folder.iterdir():
        os.utime(file, (when, when))
    return folder


def note_in(folder):
    with closing(Database(folder / FILE_NAME)) as db:
        return db.row("SELECT note FROM notes")[0]


def test_a_new_data_folder_is_not_where_the_store_would_redirect_it(on_windows, tmp_path):
    assert on_windows() == tmp_path / ".chalkdeck"


def test_classes_are_gathered_from_every_python_with_the_last_used_in_front(on_windows, tmp_path):
    earlier = [
        keep(tmp_path / "AppData/Local/chalkdeck", "python.org's", when=200),
        keep(of_the_store(tmp_path, "3.11"), "oldest", when=100),
        keep(of_the_store(tmp_path, "3.12"), "newest", when=300),
    ]
    (earlier[2] / "teachers.txt").write_text("key")
    folder = on_windows()
    notes = [note_in(folder / name) for name in ("", "earlier-1", "earlier-2")]
    assert notes == ["newest", "python.org's", "oldest"]
    assert (folder / "teachers.txt").read_text() == "key"
    assert not any(each.exists() for each in earlier)
    keep(of_the_store(tmp_path, "3.13"), "an older Chalkdeck's", when=400)
    assert note_in(on_windows()) == "newest"


def test_classes_that_the_stores_python_sees_under_two_names_are_taken_once(on_windows, tmp_path):
    own = keep(of_the_store(tmp_path, "3.12"), "mine")
    shutil.copytree(own, tmp_path / "AppData/Local/chalkdeck", copy_function=os.link)
    assert note_in(on_windows()) == "mine"
    assert not list(on_windows().glob("earlier-*"))


def test_classes_that_cannot_be_moved_are_used_where_they_are(on_windows, tmp_path, monkeypatch):
    own = keep(of_the_store(tmp_path, "3.12"), "mine")

    def full_disk(*_, **__):
        raise OSError("No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(shutil, "copytree", full_disk)
        assert on_windows() == own
    assert on_windows() == own, "until the next start"
    assert [each.name for each in tmp_path.iterdir()] == ["AppData"]
    monkeypatch.setenv("CHALKDECK_HOME", "")
    assert note_in(on_windows()) == "mine"
    assert on_windows() != own
