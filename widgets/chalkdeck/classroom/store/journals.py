"""What is written at a live table, and the figures that a class's debriefs share."""

from contextlib import suppress
from dataclasses import dataclass

from chalkdeck.classroom.store import activities, writings
from chalkdeck.classroom.store.activities import Activity, ActivityState
from chalkdeck.classroom.store.answers import AnswerSource
from chalkdeck.classroom.store.database import Database
from chalkdeck.classroom.store.tables import GroupTable
from chalkdeck.core.errors import Refused
from chalkdeck.games.journal import Reason, Way


@dataclass(frozen=True)
class TableJournal:
    """Each member notes the reasons for their own moves, and writes their own reflection.

    The keys are "TABLE reason TURN", with " late" after it if so, and "TABLE reflection".
    """

    db: Database
    activity: Activity
    table: GroupTable
    device: str = ""
    own: int | None = None

    def reasons(self, way: Way) -> dict[int, Reason]:
        return {
            int(each.key.split()[2]): Reason(each.text, each.key.endswith("late"))
            for each in self._under("reason")
        }

    def note(self, way: Way, turn: int, reason: Reason) -> None:
        with self.db.writing():
            self._write(f"reason {turn}", "" if reason.late else reason.text)
            self._write(f"reason {turn} late", reason.text if reason.late else "")

    def reflections(self) -> dict[int, str]:
        """By pupil."""
        return {each.pupil: each.text for each in self._under("reflection")}

    def reflection(self) -> str:
        pupil = None if self.own is None else self.table.seats[self.own].pupil
        return self.reflections().get(pupil or 0, "")

    def reflect(self, text: str) -> None:
        self._write("reflection", text)

    def _under(self, kind: str) -> list[writings.Writing]:
        prefix = f"{self.table.id} {kind}"
        return writings.under(self.db, self.activity.class_id, AnswerSource.TABLE, prefix)

    def _write(self, name: str, text: str) -> None:
        with self.db.writing():
            pupil = activities.admit(self.db, self.activity.id, self.device, ActivityState.REVEALED)
            if self.table.position_of(pupil.id) is None:
                raise Refused("stale")
            writings.revise(self.db, pupil.id, AnswerSource.TABLE, f"{self.table.id} {name}", text)


@dataclass(frozen=True)
class ClassFigures:
    db: Database
    class_id: int

    def get(self, key: str) -> str | None:
        row = self.db.row(
            "SELECT figures FROM figures WHERE class = ? AND key = ?", self.class_id, key
        )
        return row[0] if row else None

    def __setitem__(self, key: str, figures: str) -> None:
        with suppress(Refused):  # on a full disk they are only worked out again
            self.db.run(
                "INSERT OR IGNORE INTO figures VALUES (?, ?, ?)", self.class_id, key, figures
            )
