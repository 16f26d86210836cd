import os
import shutil
import subprocess
import sys

import pytest

from bootstrap.environment import ROOT

OURS_TO_SET = ("PIP_", "LC_", "LANG", "PYTHON", "HTTP", "NO_PROXY", "ALL_PROXY")


class Download:
    """The set-up as it is, around a Chalkdeck that only greets, and that pins one package."""

    def __init__(self, folder):
        self.folder = folder
        shutil.copytree(ROOT / "bootstrap", folder / "bootstrap")
        for name in ("start.py", "start.command", "pyproject.toml"):
            shutil.copy(ROOT / name, folder)
        self.write("requirements/run.txt", "pinned==1\n")
        self.write("widgets/chalkdeck/__init__.py", "")
        self.write("widgets/chalkdeck/__main__.py", "print('started')")

    def write(self, name, text):
        file = self.folder / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text, encoding="utf-8")
        return file

    def run(self, *command, **variables):
        kept = {k: v for k, v in os.environ.items() if not k.upper().startswith(OURS_TO_SET)}
        plain = {"LANG": "en_US.UTF-8", "PYTHONUTF8": "1", "PIP_CONFIG_FILE": os.devnull}
        return subprocess.run(
            command, env=kept | plain | variables, capture_output=True, encoding="utf-8"
        )

    def start(self, *arguments, **variables):
        return self.run(sys.executable, self.folder / "start.py", *arguments, **variables)

    def advice(self, *arguments, **variables):
        """The last words of a start that fails."""
        done = self.start(*arguments, **variables)
        assert (done.returncode, done.stdout) == (1, ""), done.stderr
        return done.stderr.rpartition("\n\n")[2]


@pytest.fixture
def download(tmp_path):
    return Download(tmp_path / "我的 教材")
