"""The class that pupils' devices join, and the one that this window is looking at."""

from chalkdeck.classroom.store import activities, classes
from chalkdeck.classroom.store.classes import Class
from chalkdeck.classroom.store.database import Database


class ClassChoice:
    """They differ only while the class that was live still has its seats."""

    def __init__(self) -> None:
        self.looked_at: int | None = None

    def look_at(self, db: Database, class_id: int) -> None:
        classes.open_unless_seated(db, class_id)
        self.looked_at = class_id

    def other(self, db: Database) -> Class | None:
        """The one that is looked at, if it is not the live one."""
        if self.looked_at is None:
            return None
        found = next((each for each in classes.all_classes(db) if each.id == self.looked_at), None)
        if not found or found == classes.current_class(db):
            self.looked_at = found = None
        return found


def in_session(db: Database, room: Class) -> bool:
    """Tablets that have gone to sleep in the middle of an activity count."""
    pupils, running = classes.pupils(db, room.id), activities.running(db, room.id)
    return any(each.joined or (each.held and running) for each in pupils)
