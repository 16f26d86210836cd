"""Who the teacher is: any browser that has opened a one-time link."""

import hashlib
import secrets
from contextlib import suppress
from pathlib import Path

REMEMBERED = 20
"""Browsers. The one that was let in longest ago gives way to a new one."""
FORMAT = "chalkdeck-teachers-1"


class TeacherKeys:
    """A ticket is exchanged, once, for a key. Only the keys' hashes are stored."""

    def __init__(self, file: Path) -> None:
        self._file = file
        self._hashes: list[str] = []
        with suppress(OSError, ValueError):
            first, *rest = file.read_text(encoding="ascii").split()
            self._hashes = rest if first == FORMAT else []
        self.ticket = secrets.token_urlsafe(16)

    def redeem(self, ticket: str) -> str | None:
        if _hash(ticket) != _hash(self.ticket):
            return None
        self.ticket, key = secrets.token_urlsafe(16), secrets.token_urlsafe(32)
        self._hashes = [*self._hashes, _hash(key)][-REMEMBERED:]
        with suppress(OSError):  # on a full disk the key still lasts until the server stops
            self._file.parent.mkdir(parents=True, exist_ok=True)
            draft = self._file.with_suffix(".new")
            draft.write_text("\n".join([FORMAT, *self._hashes, ""]), encoding="ascii")
            draft.replace(self._file)
        return key

    def fits(self, key: str) -> bool:
        return _hash(key) in self._hashes


def _hash(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()
