import pytest
from playwright.sync_api import expect

from tests.site.folders import build
from tests.site.test_pages import DEALT
from tests.support.project import copy_project, new_environment

pytestmark = pytest.mark.full


def test_an_installed_package_builds_a_site_that_plays(visit, host, tmp_path, monkeypatch):
    project = copy_project(tmp_path / "project")
    programs = new_environment(tmp_path / "環境 one", project)
    project.rename(tmp_path / "gone")
    monkeypatch.delenv("PYTHONPATH", raising=False)
    host.folder = build(None, tmp_path / "網站 one", [programs / "chalkdeck"])
    board = visit(DEALT)
    board.play("×3", 12)
    expect(board.number).to_have_text("12")
