"""Whole copies of the database: the teacher's own, one a day, and whatever a restore replaced."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from chalkdeck.classroom.store.database import (
    FILE_NAME,
    PATIENCE_SECONDS,
    Database,
    backup_files,
    backup_folder,
    explained,
)
from chalkdeck.core.errors import Refused

DAYS_KEPT = 5
LARGEST = 300_000_000
DAILY, REPLACED = "daily", "replaced"
_STAMP = "%Y-%m-%d-%H%M%S-%f"
_SHAPE = """SELECT made.type, made.name, columns.name FROM sqlite_master AS made
    LEFT JOIN pragma_table_info(made.name) AS columns
    WHERE made.name NOT LIKE 'sqlite%' ORDER BY 1, 2, 3"""
_CONTENTS = """SELECT name, (SELECT count(*) FROM pupils WHERE class = classes.id),
    (SELECT count(*) FROM pupils JOIN answers ON pupil = pupils.id
        WHERE class = classes.id AND answer != '')
    FROM classes ORDER BY id"""


class Kept(NamedTuple):
    file: Path
    time: datetime
    kind: str


@dataclass(frozen=True)
class Backup:
    data: bytes = b""
    """None at all stands for a new database."""
    journal: bytes = b""
    """A database that was copied by hand may have its latest work in its "-wal" file."""


def kept(path: Path) -> list[Kept]:
    """Newest first."""
    named = ((file, *file.stem.rpartition("-")) for file in backup_files(path))
    return [Kept(file, datetime.strptime(stamp, _STAMP), kind) for file, stamp, _, kind in named]


def whole(db: Database) -> bytes:
    """Making it reads every page, so a damaged database is refused."""
    with explained(db.path), TemporaryDirectory(dir=db.path.parent) as folder:
        db.run("VACUUM INTO ?", str(file := Path(folder, FILE_NAME)))
        return file.read_bytes()


def keep_todays(db: Database) -> None:
    """It takes the place of an earlier one from today."""
    with explained(db.path), TemporaryDirectory(dir=db.path.parent) as folder:
        db.run("VACUUM INTO ?", str(draft := Path(folder, FILE_NAME)))
        draft.replace(_new_name(db.path, DAILY))
        daily = [each for each in kept(db.path) if each.kind == DAILY]
        latest_of_day = {each.time.date(): each for each in reversed(daily)}
        for each in set(daily) - set(list(latest_of_day.values())[-DAYS_KEPT:]):
            each.file.unlink(missing_ok=True)
    db.scrub_backups()  # another window may have deleted someone meanwhile


def contents(path: Path, backup: Backup) -> list[tuple[str, int, int]]:
    """Each class's name, with how many pupils and answers it has."""
    with _checked(path, backup) as staged:
        return staged.rows(_CONTENTS)


def restore(path: Path, backup: Backup) -> None:
    """Pages that have the database open see it change in one step."""
    with _checked(path, backup) as staged, explained(path):
        staged.run("DELETE FROM forgotten")
        staged.run("UPDATE pupils SET present_until = 0")
        _set_aside(path)
        _copy(staged.path, path)


@contextmanager
def _checked(path: Path, backup: Backup) -> Iterator[Database]:
    """Upgraded, in a folder of its own."""
    with explained(path), TemporaryDirectory(dir=path.parent) as folder:
        file = Path(folder, FILE_NAME)
        if backup.data and not backup.data.startswith(b"SQLite format 3"):
            raise Refused("not_a_backup")
        file.write_bytes(backup.data)
        Path(f"{file}-wal").write_bytes(backup.journal)
        try:
            staged = _sound(file, new=not backup.data)
        except Refused as refused:
            if refused.code == "newer_database":
                raise Refused("newer_backup") from None
            if refused.code in ("damaged_database", "stale"):
                raise Refused("damaged_backup") from None
            raise
        except sqlite3.Error:  # another program's tables could not be upgraded
            raise Refused("not_a_backup") from None
        with closing(staged):
            yield staged


def _sound(file: Path, new: bool) -> Database:
    with explained(file), closing(sqlite3.connect(file)) as link:
        if not new and link.execute("PRAGMA user_version").fetchone()[0] < 1:
            raise Refused("not_a_backup")
        if link.execute("PRAGMA quick_check(1)").fetchall() != [("ok",)]:
            raise Refused("damaged_backup")
    with closing(Database(file)) as staged, closing(Database(file.with_name("new"))) as model:
        if staged.rows(_SHAPE) != model.rows(_SHAPE):
            raise Refused("not_a_backup")
    return Database(file)


def _set_aside(path: Path) -> None:
    """With the newest daily backup, which may be the last sound copy and would be overwritten."""
    for each in [each for each in kept(path) if each.kind == DAILY][:1]:
        each.file.replace(each.file.with_stem(f"{each.time:{_STAMP}}-{REPLACED}"))
    if not (path.exists() and path.stat().st_size):
        return
    aside = _new_name(path, REPLACED)
    try:
        with explained(path):
            _copy(path, aside)
    except Refused as refused:
        aside.unlink(missing_ok=True)
        if refused.code != "damaged_database":
            raise
        # SQLite cannot open it at all, so it is moved as it is.
        Path(f"{path}-shm").unlink(missing_ok=True)
        for ending in ("", "-wal"):
            if (file := Path(f"{path}{ending}")).exists():
                file.replace(f"{aside}{ending}")


def _copy(source: Path, target: Path) -> None:
    """Page by page, whatever is in them."""

    def give_up_if_locked(status: int, *_: int) -> None:
        if status == sqlite3.SQLITE_BUSY:
            raise Refused("cannot_store", path=str(target))

    with (
        closing(sqlite3.connect(source, timeout=PATIENCE_SECONDS)) as old,
        closing(sqlite3.connect(target, timeout=PATIENCE_SECONDS)) as new,
    ):
        old.backup(new, progress=give_up_if_locked)


def _new_name(path: Path, kind: str) -> Path:
    backup_folder(path).mkdir(exist_ok=True)
    return backup_folder(path) / f"{datetime.now():{_STAMP}}-{kind}.sqlite"
