"""What the launcher takes for granted of Voilà. If one of these fails, read Voilà's changes."""

import re
import tomllib
from importlib.metadata import version
from pathlib import Path

import pytest
from voila.app import Voila
from voila.configuration import VoilaConfiguration
from voila.execute import VoilaExecutor
from voila.exporter import VoilaExporter

import chalkdeck
from bootstrap.environment import ROOT
from chalkdeck.pages.lessons import LESSONS, NotebookFolders
from chalkdeck.server.assets import MAIN_SCRIPT, gather
from chalkdeck.server.pages.base import Site
from chalkdeck.server.voila_app import Launcher
from chalkdeck.server.voila_config import voila_config
from tests.server.client import Client
from tests.support.notebooks import write_notebook
from tests.support.server import Server, wait_until


def test_no_other_file_imports_voila():
    files = Path(chalkdeck.__file__).parent.rglob("*.py")
    importing = re.compile(r"^\s*(from|import) voila\b", re.MULTILINE)
    assert [f.name for f in files if importing.search(f.read_text("utf-8"))] == ["voila_app.py"]


def test_only_the_voila_that_is_tested_can_be_installed():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    assert f"voila=={version('voila')}" in project["dependencies"]


@pytest.mark.parametrize("owner", [VoilaConfiguration, VoilaExporter, VoilaExecutor])
def test_voila_has_every_setting_that_we_give_it(owner, monkeypatch):
    """One that it does not know is passed over in silence."""
    monkeypatch.setenv("JUPYTER_PATH", "")
    given = voila_config(Site(NotebookFolders(LESSONS)))[owner.__name__]
    assert set() < given.keys() <= set(owner.class_trait_names(config=True))


def test_voila_has_every_method_that_the_launcher_overrides():
    overridden = {name for name in vars(Launcher) if not name.startswith("_")} & set(dir(Voila))
    assert {"init_settings", "init_handlers", "listen"} <= overridden


@pytest.mark.parametrize(
    ("main", "bundled"),
    [("x.e(1), x.e(2), x.e(404)", ["1", "2", "4"]), ("import('./1.voila.js')", [])],
    ids=["as it is", "built in some other way"],
)
def test_the_main_script_brings_the_chunks_that_it_names_and_loses_none(tmp_path, main, bundled):
    chunks = {"1": "a.e(3)", "2": "mathjax-extension:plugin a.e(4)", "3": "", "4": ""}
    for number, text in chunks.items():
        (tmp_path / f"{number}.voila.js").write_text(text)
    (tmp_path / "voila.js").write_text(main)
    files = gather([("voila", tmp_path)]).files
    assert [each.name.split(".")[0] for each in files[MAIN_SCRIPT]] == [*bundled, "voila"]
    assert files.keys() > {f"voila/{number}.voila.js" for number in chunks}


@pytest.mark.slow
def test_a_notebook_that_runs_on_after_its_visitor_has_left_is_ended(tmp_path):
    write_notebook(tmp_path / "own" / "endless.ipynb", "import time; time.sleep(3600)")
    hasty = {"server.voila_app.FINISHING_SECONDS": 0.1}
    with Server(tmp_path, folder=tmp_path / "own", constants=hasty) as server:
        with Client(server).begin("/voila/render/mine/endless.ipynb"):
            wait_until(server.kernels)
        wait_until(lambda: not server.kernels())
        for path in ("/voila/tree", "/voila/api/contents"):
            assert Client(server).get(path).status == 404
