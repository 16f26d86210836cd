"""The project's own virtual environment, made once and again only when it is out of date."""

import hashlib
import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path
from typing import Literal, NoReturn
from urllib.request import getproxies

from bootstrap.causes import NOT_FOUND, cause_of
from bootstrap.wording import say

ROOT = Path(__file__).resolve().parent.parent
SOURCES = ROOT / "widgets"
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
PYTHONS = ("3.11", "3.12", "3.13", "3.14")
"""Those that the pins are proved for. start.bat and start.command look for the same."""
PIP = (PYTHON, "-m", "pip", "--disable-pip-version-check", "--no-input")
LEAST_FREE_BYTES = 50_000_000


def prepare(pins: Literal["run", "dev"]) -> None:
    """Make sure that `.venv` holds Chalkdeck and the versions in `requirements/<pins>.txt`."""
    requirements = ROOT / "requirements" / f"{pins}.txt"
    stamp = VENV / f"installed-{pins}"
    wanted = hashlib.sha256(requirements.read_bytes() + (ROOT / "pyproject.toml").read_bytes())
    try:
        if not (stamp.exists() and stamp.read_text() == wanted.hexdigest() and _runs("-c", "")):
            _install(requirements)
            stamp.write_text(wanted.hexdigest())
    except OSError as error:
        print(error, file=sys.stderr)
        _give_up(str(error))
    # iCloud marks files in `.venv` as hidden, and Python passes over a hidden .pth file.
    paths = (str(SOURCES), os.environ.get("PYTHONPATH"))
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, paths))
    _runs("-m", "compileall", "-q", str(SOURCES))  # or each kernel might compile them anew


def _install(requirements: Path) -> None:
    print(say("installing"), file=sys.stderr)
    if not _runs("-m", "pip", "--version"):
        shutil.rmtree(VENV, ignore_errors=True)
        _step("[1/3] Python", sys.executable, "-m", "venv", VENV)
    # A teacher's computer has no compiler, and a failed build would hide the cause.
    _step("[2/3] Jupyter, Voilà", *PIP, "install", "--only-binary", ":all:", "-r", requirements)
    _step("[3/3] Chalkdeck", *PIP, "install", "--no-deps", "--editable", ROOT)
    point_at_the_sources()


def point_at_the_sources() -> None:
    """By a relative path, which outlasts a move of the folder, and is ASCII whatever its name.

    On Windows, Python up to 3.12.3 reads a .pth file in the locale's encoding, not as UTF-8.
    """
    for libraries in ("Lib", "lib/*"):
        for file in VENV.glob(f"{libraries}/site-packages/*chalkdeck.pth"):
            file.write_text(os.path.relpath(SOURCES, file.parent) + "\n", encoding="ascii")


def _runs(*arguments: str) -> bool:
    try:
        return subprocess.run([PYTHON, "-P", *arguments], capture_output=True).returncode == 0
    except OSError:
        return False


def _step(title: str, *command: str | Path) -> None:
    # Progress goes to stderr, which leaves stdout to the command that was asked for.
    print(f"\n{title}", file=sys.stderr, flush=True)
    if (output := _failure_of(*command)) is not None:
        _give_up(output)


def _failure_of(*command: str | Path, shown: bool = True) -> str | None:
    """What it printed, unless it succeeded."""
    lines = []
    with subprocess.Popen(
        command,
        cwd=ROOT,
        env=os.environ | {"PYTHONIOENCODING": "utf-8", "PYTHONUNBUFFERED": "1"},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    ) as process:
        for line in process.stdout or ():
            lines.append(line)
            if shown:
                print(line, end="", file=sys.stderr, flush=True)
    return "".join(lines) if process.returncode else None


def _give_up(output: str) -> NoReturn:
    question = ("index", "versions", "pip", "--retries", "1", "--timeout", "15", "--no-cache-dir")
    cause = cause_of(output, lambda: _failure_of(*PIP, *question, shown=False))
    if cause == "unknown" and shutil.disk_usage(ROOT).free < LEAST_FREE_BYTES:
        cause = "disk_full"  # venv does not pass on why it could not install pip
    if cause == "no_network" and "https" in getproxies():
        cause = "proxy"  # newer pips do not say that it was the proxy which they could not reach
    if cause == "no_wheel":
        shutil.rmtree(VENV, ignore_errors=True)  # or it would hold the next start to this Python
    facts = {
        "package": "".join(NOT_FOUND.findall(output)[:1]),
        "python": sysconfig.get_python_version(),
        "platform": sysconfig.get_platform(),
        "advised": PYTHONS[-1],
        "folder": ROOT,
    }
    sys.exit(f"\n{say(cause, **facts)}")
