"""The log, kept in the data folder and repeated in the terminal.

Anything in a record may have come from a pupil or a file, so only a clean excerpt is written.
"""

import logging
import re
import sys
import traceback
from collections import Counter
from contextlib import suppress
from functools import cache

from chalkdeck.core.data_folder import data_folder

LARGEST_LOG = 1_000_000
LONGEST_LINE = 300
MOST_FRAMES = 20
MOST_ALIKE = 5
"""In a minute. A flood would push the teacher's link off the terminal, and the log's past away."""


@cache
def logger() -> logging.Logger:
    log = logging.getLogger("chalkdeck")
    # A kernel's own stderr goes to a notebook cell, which Voilà never shows.
    log.addHandler(_Excerpts(sys.__stderr__))
    return log


def take_over(*others: logging.Logger, harmless: tuple[type[Exception], ...] = ()) -> None:
    """These libraries' errors are written as ours are. Their warnings would only alarm."""
    logger().propagate = False
    handler = _Excerpts(sys.__stderr__)
    handler.addFilter(lambda said: not (said.exc_info and isinstance(said.exc_info[1], harmless)))
    for each in others:
        each.handlers, each.propagate = [handler], False
        each.setLevel(logging.ERROR)


def clean_line(text: str) -> str:
    """Short, without colours, and with whatever a terminal would obey spelt out."""
    plain = re.sub(r"\x1b\[[0-9;]*m", "", text[: 4 * LONGEST_LINE])
    spelt = "".join(each if each.isprintable() else ascii(each)[1:-1] for each in plain)
    return spelt if len(spelt) <= LONGEST_LINE else spelt[:LONGEST_LINE] + "…"


class _Excerpts(logging.StreamHandler):  # type: ignore[type-arg]
    _minute, _alike = 0.0, Counter[object]()

    def emit(self, record: logging.LogRecord) -> None:
        if abs(record.created - self._minute) > 60:
            self._minute, self._alike = record.created, Counter()
        kind = record.pathname, record.lineno, record.exc_info and record.exc_info[0]
        self._alike[kind] += 1
        if self._alike[kind] > MOST_ALIKE:
            return
        try:
            text = _excerpt(record)
        except Exception:
            text = clean_line(f"{record.pathname}:{record.lineno} could not be logged") + "\n"
        if self._alike[kind] == MOST_ALIKE:
            text += "  More like this are left out for up to a minute.\n"
        with suppress(OSError, ValueError):  # the terminal has been closed
            self.stream.write(text)
            self.flush()
        _append(text)


def _excerpt(record: logging.LogRecord) -> str:
    """Only its first line begins at the margin, so no text can pass for another record."""
    lines = [f"{logging.Formatter().formatTime(record)} {record.levelname} {record.getMessage()}"]
    error = record.exc_info and record.exc_info[1]
    for part in traceback.format_exception(error)[-MOST_FRAMES:] if error else ():
        own = part.strip("\n").split("\n")
        lines += [f"  {line}" for line in (own if len(own) <= 4 else [*own[:2], "…", *own[-2:]])]
    return "".join(f"{clean_line(line)}\n" for line in lines)


def _append(text: str) -> None:
    """Every kernel writes here too, so it is never held open as a RotatingFileHandler would."""
    path = data_folder() / "chalkdeck.log"
    with suppress(OSError):  # there is none yet, or on Windows another kernel has it open
        if path.stat().st_size > LARGEST_LOG:
            path.replace(path.with_suffix(".old.log"))
    with suppress(OSError):  # a full or read-only disk must not stop the lesson
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("a", encoding="utf-8") as file:
            file.write(text)
