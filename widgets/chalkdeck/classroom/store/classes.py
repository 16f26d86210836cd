"""Classes, their pupils, and which device holds which seat."""

import hashlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from chalkdeck.classroom.names import LONGEST_NAME, is_same_name
from chalkdeck.classroom.store.database import Database, now
from chalkdeck.core.errors import Refused

MOST_PUPILS = 200
MOST_UNUSED_NICKNAMES = 60
"""A private window passes for a new browser, so nicknames alone must not fill a class."""
SEAT_HELD_HOURS = 12
"""Tomorrow a shared tablet is in other hands."""

_PUPIL = """SELECT id, class, seat, name, device IS NOT NULL AND joined > ?, present_until
    FROM pupils"""
_UNUSED_NICKNAME = """guest AND NOT EXISTS (SELECT 1 FROM answers WHERE pupil = pupils.id)
    AND NOT EXISTS (SELECT 1 FROM places WHERE pupil = pupils.id)"""


@dataclass(frozen=True)
class Class:
    id: int
    name: str


@dataclass(frozen=True)
class Pupil:
    id: int
    class_id: int
    seat: int
    name: str
    held: bool
    """A device has the seat."""
    joined: bool
    """And its page is open."""

    def __str__(self) -> str:
        return f"{self.seat} {self.name}"


@dataclass(frozen=True)
class Enrolment:
    """A pupil, or None for a new one, with the seat and name that they are to have."""

    pupil: Pupil | None
    seat: int
    name: str
    listed: bool = False
    """On a list from the school, and so no longer a nickname."""


def all_classes(db: Database) -> list[Class]:
    return [Class(*row) for row in db.rows("SELECT id, name FROM classes ORDER BY id")]


def revision(db: Database) -> object:
    """Changes with any class's name or list."""
    return all_classes(db), db.rows("SELECT id, class, seat, name FROM pupils")


def current_class(db: Database) -> Class | None:
    """The live one, which pupils join."""
    row = db.row("SELECT id, name FROM classes ORDER BY opened DESC, id LIMIT 1")
    return Class(*row) if row else None


def open_class(db: Database, class_id: int) -> None:
    db.run(
        "UPDATE classes SET opened = (SELECT max(opened) + 1 FROM classes) WHERE id = ?", class_id
    )


def open_unless_seated(db: Database, class_id: int) -> None:
    """Looking at a class, or making one, does not throw the live one off."""
    if not ((live := current_class(db)) and any(each.held for each in pupils(db, live.id))):
        open_class(db, class_id)


def add_class(db: Database, name: str, listed: Iterable[tuple[int, str]] = ()) -> int:
    with db.writing():
        name = free_name(db, name)
        class_id = db.insert("INSERT INTO classes (name, opened) VALUES (?, 0)", name)
        open_unless_seated(db, class_id)
        for seat, pupil in listed:
            add_pupil(db, class_id, pupil, seat)
    return class_id


def free_name(db: Database, typed: str, class_id: int | None = None) -> str:
    """Refuses another class's name. Two that already share one may keep it."""
    name, known = _named(typed), {each.id: each.name for each in all_classes(db)}
    if known.pop(class_id or 0, None) != name:
        for other in known.values():
            if is_same_name(other, name):
                raise Refused("class_name_taken", name=other)
    return name


def revise(
    db: Database,
    class_id: int,
    name: str,
    enrolled: Sequence[Enrolment] = (),
    removed: Sequence[Pupil] = (),
) -> None:
    """All or nothing. Answers belong to a pupil's id, whatever the seat and name become."""
    with db.writing():
        name = free_name(db, name, class_id)
        db.run("UPDATE classes SET name = ? WHERE id = ?", name, class_id)
        for gone in removed:
            delete_pupil(db, gone.id)
        for each in enrolled:  # out of the way, so that two may swap seats
            db.run("UPDATE pupils SET seat = -id WHERE id = ?", each.pupil and each.pupil.id)
        for each in enrolled:
            if not each.pupil:
                add_pupil(db, class_id, each.name, each.seat)
                continue
            statement = """UPDATE pupils SET name = ?1, seat = ?2,
                guest = guest AND name = ?1 AND NOT ?3 WHERE id = ?4"""
            values = (_named(each.name), each.seat, each.listed, each.pupil.id)
            if not db.run(statement, *values).rowcount:
                raise Refused("stale")
    if removed:
        db.scrub()


def answer_count(db: Database, of: Iterable[Pupil]) -> int:
    """A problem that was left blank is no answer."""
    query = "SELECT count(*) FROM answers WHERE pupil = ? AND answer != ''"
    return sum(db.row(query, each.id)[0] for each in of)


def delete_class(db: Database, class_id: int) -> None:
    db.run("DELETE FROM classes WHERE id = ?", class_id)
    db.scrub()


def pupils(db: Database, class_id: int) -> list[Pupil]:
    rows = db.rows(f"{_PUPIL} WHERE class = ? ORDER BY seat", _lapsed(), class_id)
    return list(map(_pupil, rows))


def by_id(db: Database, class_id: int) -> dict[int, Pupil]:
    return {each.id: each for each in pupils(db, class_id)}


def joined_count(db: Database, class_id: int) -> int:
    return sum(each.joined for each in pupils(db, class_id))


def add_pupil(db: Database, class_id: int, name: str, seat: int | None = None) -> int:
    """Without a seat, they get the one after the last."""
    with db.writing():
        count, last = db.row("SELECT count(*), max(seat) FROM pupils WHERE class = ?", class_id)
        if count >= MOST_PUPILS:
            raise Refused("class_full", limit=MOST_PUPILS)
        values = (class_id, (last or 0) + 1 if seat is None else seat, _named(name))
        return db.insert("INSERT INTO pupils (class, seat, name) VALUES (?, ?, ?)", *values)


def delete_pupil(db: Database, pupil_id: int) -> None:
    db.run("DELETE FROM pupils WHERE id = ?", pupil_id)
    db.scrub()


def holder(db: Database, device: str) -> Pupil | None:
    """The pupil of the current class whose seat this device holds."""
    if not (room := current_class(db)):
        return None
    query = f"{_PUPIL} WHERE class = ? AND device = ? AND joined > ?"
    row = db.row(query, _lapsed(), room.id, _hashed(device), _lapsed())
    return _pupil(row) if row else None


def take_seat(db: Database, device: str, pupil_id: int) -> None:
    """A device holds one seat at most, and a seat is held by one device."""
    with db.writing():
        if (before := holder(db, device)) and before.id != pupil_id:  # from another of its tabs
            leave(db, before.id)
        db.run("UPDATE pupils SET device = NULL WHERE device = ?", _hashed(device))
        taking = """UPDATE pupils SET device = ?, joined = ?
            WHERE id = ? AND (device IS NULL OR joined <= ?)"""
        if not db.run(taking, _hashed(device), now(), pupil_id, _lapsed()).rowcount:
            raise Refused("seat_taken")


def change_key(db: Database, old: str, new: str) -> None:
    """A device's seat goes with it, unless it already holds one by the new key."""
    with db.writing():
        if not holder(db, new):
            db.run("UPDATE pupils SET device = NULL WHERE device = ?", _hashed(new))
            db.run("UPDATE pupils SET device = ? WHERE device = ?", _hashed(new), _hashed(old))


def join_by_name(db: Database, device: str, class_id: int, nickname: str) -> None:
    """A name that is on the list means that seat."""
    with db.writing():
        known = [each for each in pupils(db, class_id) if is_same_name(each.name, nickname)]
        if len(known) > 1:
            raise Refused("name_twice", name=known[0].name)
        unused = db.rows(f"SELECT 1 FROM pupils WHERE class = ? AND {_UNUSED_NICKNAME}", class_id)
        if not known and len(unused) >= MOST_UNUSED_NICKNAMES:
            raise Refused("too_many_nicknames")
        pupil_id = known[0].id if known else add_pupil(db, class_id, nickname)
        db.run("UPDATE pupils SET guest = guest OR ? WHERE id = ?", not known, pupil_id)
        take_seat(db, device, pupil_id)


def leave(db: Database, pupil_id: int) -> None:
    """A nickname that was never used goes too, so that trying names does not fill the list."""
    with db.writing():
        free_seats(db, [pupil_id])
        db.run(f"DELETE FROM pupils WHERE id = ? AND {_UNUSED_NICKNAME}", pupil_id)


def free_seats(db: Database, pupil_ids: Iterable[int]) -> None:
    with db.writing():
        for pupil_id in pupil_ids:
            db.run("UPDATE pupils SET device = NULL WHERE id = ?", pupil_id)


def _pupil(row: tuple[int, int, int, str, int, int | None]) -> Pupil:
    held, until = bool(row[4]), row[5]
    return Pupil(*row[:4], held, joined=held and (until is None or until > now()))


def _named(typed: str) -> str:
    name = " ".join("".join(c if c.isprintable() else " " for c in typed[:LONGEST_NAME]).split())
    if not name:
        raise Refused("blank_name")
    return name


def _hashed(device: str) -> str:
    return hashlib.sha256(device.encode(errors="replace")).hexdigest()


def _lapsed() -> int:
    return now() - SEAT_HELD_HOURS * 3_600_000
