"""Copies of the project, and environments to install them in."""

import shutil
import subprocess
import sys

from bootstrap.environment import PYTHON, ROOT, VENV


def copy_project(folder):
    """The project's files as they are now."""
    listed = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    for name in filter(None, subprocess.check_output(listed, cwd=ROOT, text=True).split("\0")):
        if (ROOT / name).exists():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    return folder


def new_environment(folder, *packages):
    """Returns the folder of its programs."""
    subprocess.run([sys.executable, "-m", "venv", folder], check=True)
    python = folder / PYTHON.relative_to(VENV)
    subprocess.run([python, "-m", "pip", "install", "--quiet", *packages], check=True)
    return python.parent
