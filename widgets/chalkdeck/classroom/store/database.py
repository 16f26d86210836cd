"""The one database that the teacher's and the pupils' kernels share."""

import hashlib
import json
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from chalkdeck.core.data_folder import data_folder
from chalkdeck.core.errors import Refused
from chalkdeck.core.log import logger

VERSION = 2
FILE_NAME = "classes.sqlite"
PATIENCE_SECONDS = 10
# With FULL, a commit waits for the disk, so an answer that was confirmed outlasts a power cut.
_SETTINGS = ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON", "secure_delete = ON")
_SCHEMA = Path(__file__).with_name("schema")


def now() -> int:
    """In milliseconds since 1970."""
    return int(time.time() * 1000)


def usual_path() -> Path:
    return data_folder() / FILE_NAME


def backup_folder(path: Path) -> Path:
    return path.with_name(f"{path.stem}-backups")


def backup_files(path: Path) -> list[Path]:
    """Newest first: a name begins with its time."""
    return sorted(backup_folder(path).glob("????-??-??-??????-??????-*.sqlite"), reverse=True)


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Failures of the disk and of SQLite become refusals."""
    try:
        yield
    except sqlite3.IntegrityError as error:
        raise Refused("stale") from error
    except OSError as error:
        raise Refused("cannot_store", path=str(path)) from error
    except sqlite3.Error as error:
        match getattr(error, "sqlite_errorname", "").split("_")[1:2]:
            case ["FULL" | "IOERR"]:
                raise Refused("disk_full") from error
            case ["READONLY" | "CANTOPEN" | "PERM" | "BUSY"]:
                raise Refused("cannot_store", path=str(path)) from error
            case ["CORRUPT" | "NOTADB"]:
                raise Refused("damaged_database", path=str(path)) from error
        raise


class Database:
    """Whatever has been committed outlasts a crash or a power cut. Failures are `Refused`."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path or usual_path()
        self._seen = 0
        with explained(self.path):
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self._link = sqlite3.connect(
                self.path, timeout=PATIENCE_SECONDS, isolation_level=None, check_same_thread=False
            )
            try:
                self._open()
            except BaseException:
                self.close()  # or Windows would not let a restore move the file
                raise

    def close(self) -> None:
        self._link.close()

    def rows(self, query: str, *values: object) -> list[Any]:
        with explained(self.path):
            return self._link.execute(query, values).fetchall()

    def row(self, query: str, *values: object) -> Any:
        return next(iter(self.rows(query, *values)), None)

    def run(self, statement: str, *values: object) -> sqlite3.Cursor:
        with explained(self.path):
            return self._link.execute(statement, values)

    def insert(self, statement: str, *values: object) -> int:
        """Returns the new row's id."""
        return self.run(statement, *values).lastrowid or 0

    @contextmanager
    def writing(self) -> Iterator[None]:
        """All or nothing, and no other writer in between. An inner one joins the outer."""
        if self._link.in_transaction:
            yield
            return
        self.run("BEGIN IMMEDIATE")
        try:
            yield
            self.run("COMMIT")
        finally:
            self._link.rollback()

    def changed_elsewhere(self) -> bool:
        """Since this was last asked. It is cheap enough to ask many times a second."""
        before, self._seen = self._seen, self.row("PRAGMA data_version")[0]
        return bool(before != self._seen)

    def was_replaced(self) -> bool:
        """By a restore, since it was opened. Ids from before then mean nothing now."""
        return self._identity() != self._opened_as

    def scrub(self) -> None:
        """Deleted rows are zeroed, but older copies wait in the journal and in the backups."""
        if self._link.in_transaction:  # whoever began it scrubs once it is committed
            return
        self.run("PRAGMA wal_checkpoint(TRUNCATE)")
        self.scrub_backups()

    def scrub_backups(self) -> None:
        """One that cannot be written now is tried again the next time."""
        forgotten = json.dumps([uid for (uid,) in self.rows("SELECT uid FROM forgotten")])
        for file in backup_files(self.path) if forgotten != "[]" else ():
            try:
                with closing(Database(file)) as copy:
                    for table in ("classes", "pupils"):
                        gone = "uid IN (SELECT value FROM json_each(?))"
                        copy.run(f"DELETE FROM {table} WHERE {gone}", forgotten)
            except Refused as refused:
                logger().warning("Deleted pupils could not be taken out of a backup: %s", refused)

    def _open(self) -> None:
        if self._version() > VERSION:
            raise Refused("newer_database", path=str(self.path))
        if not self._version() and backup_files(self.path):
            raise Refused("emptied_database", path=str(self.path))
        for setting in _SETTINGS:
            self._link.execute(f"PRAGMA {setting}")
        if self._version() < VERSION:
            self._upgrade()
        self._opened_as = self._identity()

    def _identity(self) -> object:
        return self.path.exists() and self.path.stat().st_ino, self.row("PRAGMA schema_version")

    def _version(self) -> int:
        return int(self._link.execute("PRAGMA user_version").fetchone()[0])

    def _upgrade(self) -> None:
        self._link.create_function("digest", -1, _digest)
        with self.writing():
            # Asked again, as another kernel may have been quicker.
            for version in range(self._version() + 1, VERSION + 1):
                for statement in _statements(_SCHEMA / f"{version}.sql"):
                    self.run(statement)
            self.run(f"PRAGMA user_version = {VERSION}")


def _statements(script: Path) -> Iterator[str]:
    """One at a time, since `executescript` would commit."""
    statement = ""
    for line in script.read_text(encoding="utf-8").splitlines(keepends=True):
        if sqlite3.complete_statement(statement := statement + line):
            yield statement
            statement = ""


def _digest(*values: object) -> str:
    return hashlib.sha256(repr(values).encode()).hexdigest()[:16]
