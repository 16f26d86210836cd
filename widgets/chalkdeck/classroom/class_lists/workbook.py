"""The visible sheets of an .xlsx, .xls or .ods file.

calamine builds whole sheets in memory and aborts when it runs out: 2 KB of .ods can ask for
gigabytes. So it reads in a process of its own, which is ended if it grows or lingers.
"""

import io
import json
import subprocess
import sys
import tempfile
import zipfile
from contextlib import suppress
from pathlib import Path

import psutil

from chalkdeck.classroom.class_lists.grid import MOST_CELLS, GridRow, rows_of, too_much
from chalkdeck.classroom.class_lists.model import MEGABYTE
from chalkdeck.core.errors import Refused

LARGEST_UNPACKED = 50 * MEGABYTE
MOST_MEMORY = 200 * MEGABYTE
MOST_SECONDS = 3
"""Of the processor's time, so that a busy computer refuses no more than an idle one."""
_PROGRAM = Path(__file__).with_name("workbook_process.py")


def sheets(data: bytes) -> dict[str, list[GridRow]]:
    if data.startswith(b"PK"):
        _check_archive(data)
    found = json.loads(_read_apart(data) or '"damaged"')
    if isinstance(found, str):
        raise too_much() if found == "too_much" else Refused(f"roster_{found}")
    if sum(sum(map(bool, row)) for rows in found.values() for _, row in rows) > 2 * MOST_CELLS:
        raise too_much()
    return {name: rows_of(rows) for name, rows in found.items()}


def _check_archive(data: bytes) -> None:
    try:
        parts = zipfile.ZipFile(io.BytesIO(data)).infolist()
    except (zipfile.BadZipFile, NotImplementedError, ValueError):
        raise Refused("roster_damaged") from None
    if sum(part.file_size for part in parts) > LARGEST_UNPACKED:
        raise Refused("roster_unpacks_too_large", megabytes=LARGEST_UNPACKED // MEGABYTE)
    if any(part.flag_bits & 1 for part in parts):
        raise Refused("roster_locked")
    if any(part.filename.startswith("word/") for part in parts) or b".text" in data[:80]:
        raise Refused("roster_document")
    if not any(part.filename.startswith(("xl/", "content.xml")) for part in parts):
        raise Refused("roster_other_format")


def _read_apart(data: bytes) -> bytes:
    """Empty if the reader crashed."""
    command = [sys.executable, "-P", str(_PROGRAM), str(20 * MOST_CELLS)]
    with tempfile.TemporaryFile() as file:
        file.write(data)
        file.seek(0)
        reader = psutil.Popen(
            command, stdin=file, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
        )
    while True:
        with suppress(subprocess.TimeoutExpired):
            return bytes(reader.communicate(timeout=0.02)[0])
        with suppress(psutil.Error):  # it has just ended
            real = [reader, *reader.children()][-1]  # on Windows, python.exe may be a launcher
            if real.memory_info().rss > MOST_MEMORY or sum(real.cpu_times()[:2]) > MOST_SECONDS:
                real.kill()
                reader.communicate()
                raise too_much()
