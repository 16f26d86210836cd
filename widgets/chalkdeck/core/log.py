"""The log, kept in the data folder and repeated in the terminal."""

import logging
import os
import sys
from contextlib import suppress
from functools import cache
from pathlib import Path

import platformdirs

LARGEST_LOG = 1_000_000


def data_folder() -> Path:
    moved = os.environ.get("CHALKDECK_HOME")
    return Path(moved).absolute() if moved else platformdirs.user_data_path("chalkdeck", False)


@cache
def logger() -> logging.Logger:
    # A kernel's own stderr goes to a notebook cell, which Voilà never shows.
    handlers: list[logging.Handler] = [logging.StreamHandler(sys.__stderr__)]
    with suppress(OSError):  # a read-only disk must not stop the lesson
        path = data_folder() / "chalkdeck.log"
        path.parent.mkdir(parents=True, exist_ok=True)
        with suppress(OSError):  # there is none yet, or on Windows another kernel has it open
            if path.stat().st_size > LARGEST_LOG:
                path.replace(path.with_suffix(".old.log"))
        handlers.append(logging.FileHandler(path, encoding="utf-8"))

    log = logging.getLogger("chalkdeck")
    for handler in handlers:
        handler.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(message)s"))
        log.addHandler(handler)
    return log
