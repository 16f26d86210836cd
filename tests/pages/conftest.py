import os

import pytest

from tests.support.notebooks import git, write_notebook


@pytest.fixture
def nothing_remembered(tmp_path, monkeypatch):
    """No repository is known, even if the tests themselves run in a clone or on Binder."""
    monkeypatch.setenv("CHALKDECK_HOME", str(tmp_path / "data"))
    for name in [name for name in os.environ if name.startswith("BINDER_")]:
        monkeypatch.delenv(name)


@pytest.fixture
def clone(tmp_path, nothing_remembered):
    """A school's copy of the project, with one lesson pushed and one only committed."""
    folder = tmp_path / "clone"
    for name in ("binder", "lessons"):
        (folder / name).mkdir(parents=True)
    git(folder, "init")
    git(folder, "remote", "add", "origin", "https://amy:s3cret@github.com/school/kit.git")
    for name in ("二年級/分數 #1", "draft"):
        write_notebook(folder / f"{name}.ipynb", "1")
        git(folder, "add", ".")
        git(folder, "commit", "--message", name)
    git(folder, "update-ref", "refs/remotes/origin/main", "HEAD~")
    return folder
