"""Where the classes and the log are kept.

On Windows, the Store's Python keeps what it writes to %LOCALAPPDATA% in a folder of its own, which
other Pythons do not see and which goes when it is removed. The user's home is left alone.
"""

import os
import shutil
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import platformdirs

STORE_FOLDERS = "Packages/PythonSoftwareFoundation.*/LocalCache/Local/chalkdeck"


def data_folder() -> Path:
    if moved := os.environ.get("CHALKDECK_HOME"):
        return Path(moved).absolute()
    usual = platformdirs.user_data_path("chalkdeck", False)
    return _lasting_folder(Path.home(), usual.parent) if sys.platform == "win32" else usual


def _lasting_folder(home: Path, local: Path) -> Path:
    """The first call moves into it what an earlier Chalkdeck kept under `local`."""
    folder = home / ".chalkdeck"
    if folder.exists() or not (earlier := _earlier_folders(local)):
        return folder
    try:
        with TemporaryDirectory(dir=home, prefix=".chalkdeck-") as scratch:
            draft = shutil.copytree(earlier[0], Path(scratch, "draft"))
            for number, other in enumerate(earlier[1:], 1):
                shutil.copytree(other, draft / f"earlier-{number}")
            draft.rename(folder)
    except OSError:
        if folder.exists():  # another process was first
            return folder
        # Until the next start, and for this one's kernels too.
        os.environ["CHALKDECK_HOME"] = str(earlier[0])
        return earlier[0]
    for each in earlier:  # or a pupil who is deleted would live on there
        shutil.rmtree(each, ignore_errors=True)
    return folder


def _earlier_folders(local: Path) -> list[Path]:
    """Each that has classes, the last used first. If none has, any one."""
    found = [each for each in (local / "chalkdeck", *local.glob(STORE_FOLDERS)) if each.is_dir()]
    # The Store's Python sees its own classes under two names.
    by_file = {db.stat().st_ino: each for each in found[::-1] for db in each.glob("classes.sqlite")}
    return sorted(by_file.values(), key=_last_used, reverse=True) or found[:1]


def _last_used(folder: Path) -> float:
    return max(file.stat().st_mtime for file in folder.glob("classes.sqlite*"))
