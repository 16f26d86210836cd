"""The one database that the teacher's and the pupils' kernels share."""

import hashlib
import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from chalkdeck.core.errors import Refused
from chalkdeck.core.log import data_folder

VERSION = 2
FILE_NAME = "classes.sqlite"
PATIENCE_SECONDS = 10
# With NORMAL, no writer holds the lock while the disk catches up. Only a power cut loses commits.
_SETTINGS = (
    "journal_mode = WAL",
    "synchronous = NORMAL",
    "foreign_keys = ON",
    "secure_delete = ON",
)
_SCHEMA = Path(__file__).with_name("schema")


def now() -> int:
    """In milliseconds since 1970."""
    return int(time.time() * 1000)


class Database:
    """Whatever has been committed outlasts the end of any process. Failures are `Refused`."""

    def __init__(self, path: Path | None = None) -> None:
        self.path = path or data_folder() / FILE_NAME
        self._seen = 0
        with self._explained():
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self._link = sqlite3.connect(
                self.path, timeout=PATIENCE_SECONDS, isolation_level=None, check_same_thread=False
            )
            if self._version() > VERSION:
                raise Refused("newer_database", path=str(self.path))
            for setting in _SETTINGS:
                self._link.execute(f"PRAGMA {setting}")
            if self._version() < VERSION:
                self._upgrade()

    def close(self) -> None:
        self._link.close()

    def rows(self, query: str, *values: object) -> list[Any]:
        with self._explained():
            return self._link.execute(query, values).fetchall()

    def row(self, query: str, *values: object) -> Any:
        return next(iter(self.rows(query, *values)), None)

    def run(self, statement: str, *values: object) -> sqlite3.Cursor:
        with self._explained():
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

    def scrub(self) -> None:
        """Deleted rows are zeroed, but older copies of their pages wait in the journal."""
        self.run("PRAGMA wal_checkpoint(TRUNCATE)")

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

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.IntegrityError as error:
            raise Refused("stale") from error
        except OSError as error:
            raise Refused("cannot_store", path=str(self.path)) from error
        except sqlite3.Error as error:
            match getattr(error, "sqlite_errorname", "").split("_")[1:2]:
                case ["FULL" | "IOERR"]:
                    raise Refused("disk_full") from error
                case ["READONLY" | "CANTOPEN" | "PERM" | "BUSY"]:
                    raise Refused("cannot_store", path=str(self.path)) from error
                case ["CORRUPT" | "NOTADB"]:
                    raise Refused("damaged_database", path=str(self.path)) from error
            raise


def _statements(script: Path) -> Iterator[str]:
    """One at a time, since `executescript` would commit."""
    statement = ""
    for line in script.read_text(encoding="utf-8").splitlines(keepends=True):
        if sqlite3.complete_statement(statement := statement + line):
            yield statement
            statement = ""


def _digest(*values: object) -> str:
    return hashlib.sha256(repr(values).encode()).hexdigest()[:16]
