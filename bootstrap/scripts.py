"""`python -m bootstrap.scripts [--write]`: Biome and tsc, on the scripts that ask to be checked."""

import shutil
import subprocess
import sys
from pathlib import Path

from bootstrap import apt
from bootstrap.environment import ROOT

MARK = "// @ts-check\n"
"""As a first line, this turns on tsc's `checkJs` for one file."""
PINS = ("package.json", "package-lock.json")
TOOLS = Path(sys.prefix, "script-checks")
"""Inside the virtual environment, so that the project's folders hold no node_modules."""
MODULES = TOOLS / "node_modules"


def every_script(root: Path) -> list[Path]:
    return sorted(file for folder in ("widgets", "tests") for file in (root / folder).rglob("*.js"))


def is_checked(script: Path) -> bool:
    return script.read_text(encoding="utf-8").startswith(MARK)


def check(root: Path, *biome_options: str) -> bool:
    """Whether both tools pass."""
    _prepare()
    widgets = root / "widgets"  # where both find their settings
    files = [*filter(is_checked, every_script(root)), *widgets.rglob("*.d.ts")]
    biome = ["check", "--error-on-warnings", *biome_options, *map(str, files)]
    lint = subprocess.call(["node", MODULES / "@biomejs/biome/bin/biome", *biome], cwd=widgets)
    types = subprocess.call(["node", MODULES / "typescript/bin/tsc"], cwd=widgets)
    return lint == types == 0


def _prepare() -> None:
    if not shutil.which("npm"):
        apt.install(["npm"])
    if not (npm := shutil.which("npm")):
        sys.exit("No npm to check the scripts with: install Node.js.")
    stamp, wanted = TOOLS / "installed", (ROOT / "requirements" / PINS[1]).read_bytes()
    if stamp.exists() and stamp.read_bytes() == wanted:
        return
    TOOLS.mkdir(exist_ok=True)
    for name in PINS:
        shutil.copy(ROOT / "requirements" / name, TOOLS)
    if subprocess.call([npm, "ci", "--include=dev", "--ignore-scripts"], cwd=TOOLS) != 0:
        sys.exit("npm could not install Biome and TypeScript. Check the internet connection.")
    stamp.write_bytes(wanted)


if __name__ == "__main__":
    sys.exit(not check(ROOT, *sys.argv[1:]))
