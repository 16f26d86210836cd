"""Whether a seat's page is open. The seat itself stays with its device when the page closes."""

from chalkdeck.classroom.store.database import Database, now

RENEWED_SECONDS, LAPSES_SECONDS = 8, 20


def renew(db: Database, pupil_id: int) -> None:
    until = now() + LAPSES_SECONDS * 1000
    db.run("UPDATE pupils SET present_until = ? WHERE id = ?", until, pupil_id)


def end(db: Database, pupil_id: int) -> None:
    db.run("UPDATE pupils SET present_until = 0 WHERE id = ?", pupil_id)
