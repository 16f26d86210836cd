"""The project's own virtual environment, made once and again only when it is out of date."""

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Literal

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")

INSTALLING = """\
Setting up Chalkdeck. This happens once, needs the internet and takes a few minutes.
正在安裝 Chalkdeck。只有第一次需要網路，請稍候幾分鐘。
Chalkdeck を準備しています。初回だけインターネットが必要で、数分かかります。"""
NO_VENV = """\
Python could not make the folder .venv. Move Chalkdeck to a folder that you can write to.
On Debian or Ubuntu, also run: sudo apt install python3-venv
無法建立 .venv 資料夾。請把 Chalkdeck 移到可以寫入的資料夾。
.venv フォルダーを作れません。Chalkdeck を書き込めるフォルダーに移してください。"""
NO_PACKAGES = """\
The set-up did not finish. Check the internet connection and the free disk space, then start again.
安裝沒有完成。請檢查網路連線和磁碟空間，再啟動一次。
準備が終わりませんでした。ネット接続とディスクの空きを確かめて、もう一度起動してください。"""


def prepare(pins: Literal["run", "dev"]) -> None:
    """Make sure that `.venv` holds Chalkdeck and the versions in `requirements/<pins>.txt`."""
    requirements = ROOT / "requirements" / f"{pins}.txt"
    stamp = VENV / f"installed-{pins}"
    wanted = _fingerprint(requirements)
    if stamp.exists() and stamp.read_text() == wanted and _runs("-c", ""):
        return

    print(INSTALLING, file=sys.stderr)
    if not _runs("-m", "pip", "--version"):
        shutil.rmtree(VENV, ignore_errors=True)
        _step("[1/3] Python", [sys.executable, "-m", "venv", VENV], NO_VENV)
    install: list[str | Path] = [PYTHON, "-m", "pip", "install", "--disable-pip-version-check"]
    _step("[2/3] Jupyter, Voilà", [*install, "-r", requirements], NO_PACKAGES)
    _step("[3/3] Chalkdeck", [*install, "--no-deps", "--editable", ROOT], NO_PACKAGES)
    stamp.write_text(wanted)


def _fingerprint(requirements: Path) -> str:
    # The folder counts too: an environment that was moved still points to the old place.
    parts = (os.fsencode(ROOT), requirements.read_bytes(), (ROOT / "pyproject.toml").read_bytes())
    return hashlib.sha256(b"\0".join(parts)).hexdigest()


def _runs(*arguments: str) -> bool:
    try:
        return subprocess.run([PYTHON, *arguments], capture_output=True).returncode == 0
    except OSError:
        return False


def _step(title: str, command: list[str | Path], advice: str) -> None:
    # Progress goes to stderr, which leaves stdout to the command that was asked for.
    print(f"\n{title}", file=sys.stderr, flush=True)
    if subprocess.run(command, stdout=sys.stderr).returncode != 0:
        sys.exit(f"\n{advice}")
