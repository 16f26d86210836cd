"""Keeping today's backup close to the classes, for as long as their page or a lesson is open."""

import time

from chalkdeck.classroom.store import activities, answers, backups, classes
from chalkdeck.classroom.store.database import Database
from chalkdeck.core.errors import Refused
from chalkdeck.core.log import logger

BETWEEN_ACTIVITIES_SECONDS, DURING_ONE_SECONDS = 15, 600
"""The least time between two. Copying a year's answers would hold the board up for a moment."""
AFTER_A_FAILURE_SECONDS = 300
"""Even if nothing has changed, as room may have been made on the disk."""


class DailyBackup:
    def __init__(self, db: Database) -> None:
        self._db = db
        self._held: object = None
        self._made, self._again = -float("inf"), float("inf")

    def keep_up(self) -> Refused | None:
        """Returns why a backup that was due could not be made."""
        db = self._db
        if time.monotonic() - self._made < BETWEEN_ACTIVITIES_SECONDS:
            return None
        try:
            if not (room := classes.current_class(db)):
                return None
            activity = activities.latest(db, room.id)
            if activity and activity.live and time.monotonic() - self._made < DURING_ONE_SECONDS:
                return None
            state = answers.revision(db), classes.revision(db), activity
            if state != self._held or time.monotonic() > self._again:
                self._held, self._made = state, time.monotonic()
                self._again = self._made + AFTER_A_FAILURE_SECONDS
                backups.keep_todays(db)
                self._again = float("inf")
        except Refused as refused:
            self._made = time.monotonic()
            logger().warning("Today's backup was not made: %s", refused)
            return refused
        return None
