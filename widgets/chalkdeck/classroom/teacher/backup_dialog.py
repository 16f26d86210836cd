"""Backing all classes up and restoring them. It works when the database does not open."""

from collections.abc import Callable
from contextlib import closing
from datetime import date
from functools import partial
from pathlib import Path

from chalkdeck.classroom.store import backups
from chalkdeck.classroom.store.backups import Backup
from chalkdeck.classroom.store.database import Database, backup_folder, explained, usual_path
from chalkdeck.core.errors import Refused
from chalkdeck.core.typed import excerpt
from chalkdeck.kit.controls import Button, Group, Upload, action
from chalkdeck.kit.dialog import Content
from chalkdeck.kit.page.browser import Browser
from chalkdeck.text.catalogue import Catalogue


class BackupDialog:
    def __init__(self, browser: Browser, restore: Callable[[Backup], None]) -> None:
        self._browser, self._restore, self._path = browser, restore, usual_path()
        self._files: dict[str, bytes] = {}
        self._chosen: tuple[str, Backup, list[tuple[str, int, int]]] | None = None
        self._problem: Refused | None = None

    def forget(self) -> None:
        self._files, self._chosen, self._problem = {}, None, None

    def content(self, say: Catalogue, broken: Refused | None) -> Content:
        """Where the database is `broken`, the teacher may also begin again without it."""
        upload = Upload(
            "load-backup", say("action.load_backup"), self._receive, backups.LARGEST, many=True
        )
        if self._chosen:
            return self._asking(say, upload, *self._chosen)
        own = action(say, "back-up", self._download, enabled=not broken)
        kept = (
            Button(
                f"kept-{at}",
                label := f"{each.time:%Y-%m-%d %H:%M}",
                partial(self._choose_kept, label, each.file),
                detail=say(f"backup.{each.kind}"),
            )
            for at, each in enumerate(backups.kept(self._path))
        )
        afresh = action(say, "start-afresh", partial(self._choose, "", Backup()))
        where = say("backup.kept", days=backups.DAYS_KEPT, path=str(backup_folder(self._path)))
        problem = self._problem or broken
        return say("action.backups"), [
            *([Group("problem", lines=(say.refusal(problem),))] if problem else []),
            Group("own", (own, upload), say("backup.own"), lines=(say("backup.advice"),)),
            Group("kept", tuple(kept), say("backup.automatic"), lines=(where,)),
            *[Group("afresh", (afresh,))] * bool(broken),
        ]

    def _asking(
        self,
        say: Catalogue,
        upload: Upload,
        name: str,
        backup: Backup,
        found: list[tuple[str, int, int]],
    ) -> Content:
        lines = tuple(
            say("backup.class", name=each, pupils=pupils, answers=answers)
            for each, pupils, answers in found
        )
        go_on = "restore" if backup.data else "start-afresh"
        ways = (
            action(say, "back", self.forget, "back"),
            action(say, go_on, partial(self._restore, backup), primary=True),
        )
        groups = [Group("replacing", lines=(say("backup.replacing"),)), Group("close", ways)]
        if not backup.data:
            return say("backup.afresh"), groups
        if self._files and _has_a_journal(backup.data):
            # It stays on show, as the two files of one choice arrive one after the other.
            advice = () if backup.journal else (say("backup.journal"),)
            groups.insert(0, Group("journal", (upload,), lines=advice))
        holds = Group("holds", (), say("backup.holds"), lines=lines or (say("backup.nothing"),))
        return say("backup.restore", name=name), [holds, *groups]

    def _download(self) -> None:
        with closing(Database(self._path)) as db:
            self._browser.download(f"chalkdeck-{date.today()}.sqlite", backups.whole(db))

    def _receive(self, file_name: str, data: bytes) -> None:
        if file_name.endswith("-shm"):
            return
        name = file_name.removesuffix("-wal")
        self._files = {each: old for each, old in self._files.items() if each.startswith(name)}
        self._files[file_name] = data
        if len(data) > backups.LARGEST:
            self.forget()
            self._problem = Refused("backup_too_large", megabytes=backups.LARGEST // 1_000_000)
        elif whole := self._files.get(name):
            self._choose(excerpt(name), Backup(whole, self._files.get(f"{name}-wal", b"")))
        else:
            self._chosen, self._problem = None, Refused("not_a_backup")

    def _choose_kept(self, label: str, file: Path) -> None:
        self.forget()
        with explained(file):
            data = file.read_bytes()
        if not data:
            raise Refused("damaged_backup")
        self._choose(label, Backup(data))

    def _choose(self, name: str, backup: Backup) -> None:
        try:
            self._chosen = name, backup, backups.contents(self._path, backup)
            self._problem = None
        except Refused as refused:
            self._chosen, self._problem = None, refused


def _has_a_journal(database: bytes) -> bool:
    """By its header. A backup that the page made has none."""
    return database[18:19] == b"\2"
