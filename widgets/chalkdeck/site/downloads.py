"""The pinned runtime, fetched through npm and pip once and then kept on this computer."""

import hashlib
import shutil
import subprocess
import sys
import tomllib
from collections.abc import Mapping
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

import platformdirs

from chalkdeck.core.errors import Refused
from chalkdeck.core.log import clean_line

PINS = tomllib.loads(Path(__file__).with_name("pins.toml").read_text("utf-8"))
NPM: dict[str, str] = PINS["npm"]
WHEELS: dict[str, dict[str, str]] = PINS["wheels"]


def cache_folder() -> Path:
    return platformdirs.user_cache_path("chalkdeck", False, ensure_exists=True)


def download_what_is_missing() -> None:
    """Afterwards each download is in the cache, under its SHA-256."""
    wheels = {pin: digest for pack in WHEELS.values() for pin, digest in pack.items()}
    with TemporaryDirectory(dir=cache_folder()) as temporary:
        folder = Path(temporary)
        if missing := _missing(NPM):
            run("npm", [node_tool("npm"), "pack", "--ignore-scripts", *missing], folder)
            _keep("npm", missing, folder)
        if missing := _missing(wheels):
            lines = (f"{pin} --hash=sha256:{digest}\n" for pin, digest in missing.items())
            (folder / "wanted.txt").write_text("".join(lines))
            target = [f"--python-version={PINS['python']}", "--only-binary=:all:", "--no-deps"]
            target += [f"--platform={each}" for each in PINS["platforms"]]
            run("pip", [*_pip(), "download", *target, "--requirement=wanted.txt"], folder)
            _keep("pip", missing, folder)


def node_tool(name: str) -> str:
    if found := shutil.which(name):
        return found
    raise Refused("no_npm", tool=name)


def run(tool: str, command: list[str], folder: Path) -> None:
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace")
    if done.returncode:
        last = (done.stderr or done.stdout).strip().splitlines()[-6:]
        raise Refused("tool_failed", tool=tool, said="\n".join(map(clean_line, last)))


def _pip() -> list[str]:
    """An environment that uv has made has no pip of its own."""
    if find_spec("pip"):
        return [sys.executable, "-m", "pip"]
    if found := shutil.which("pip3"):
        return [found]
    raise Refused("no_pip")


def _missing(pins: Mapping[str, str]) -> dict[str, str]:
    kept = cache_folder()
    return {pin: digest for pin, digest in pins.items() if not (kept / digest).is_file()}


def _keep(tool: str, pins: Mapping[str, str], folder: Path) -> None:
    arrived = {hashlib.sha256(file.read_bytes()).hexdigest(): file for file in folder.iterdir()}
    for pin, digest in pins.items():
        if digest not in arrived:
            raise Refused("not_as_pinned", tool=tool, package=pin)
        arrived[digest].replace(cache_folder() / digest)
