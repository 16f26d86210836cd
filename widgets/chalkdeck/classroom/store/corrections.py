"""Giving work that is under the wrong name to the child who did it."""

from collections import defaultdict
from collections.abc import Collection
from typing import NamedTuple

from chalkdeck.classroom.store import activities, seatwork
from chalkdeck.classroom.store.answers import AnswerSource
from chalkdeck.classroom.store.classes import Pupil
from chalkdeck.classroom.store.database import Database

ACTIVITY, DEVICE = "activity", "device"
# An answer's key begins with its activity, its table or its sheet's code.
_ANSWERS = """SELECT id, time,
        CASE WHEN source IN ('hand_in', 'paper') THEN source ELSE 'activity' END,
        CASE source
            WHEN 'hand_in' THEN coalesce(sender, '')
            WHEN 'paper' THEN substr(key, 1, instr(key, ' ') - 1)
            WHEN 'table' THEN (SELECT activity FROM tables WHERE id = CAST(key AS INTEGER))
            ELSE CAST(key AS INTEGER) END,
        (SELECT was FROM corrections WHERE answer = answers.id ORDER BY id DESC)
    FROM answers WHERE pupil = ?"""
_TAKEN_PART = """SELECT id, started FROM activities WHERE id IN (
    SELECT activity FROM desks WHERE pupil = ?1
    UNION SELECT activity FROM tables JOIN places ON table_id = tables.id WHERE pupil = ?1)"""


class Occasion(NamedTuple):
    kind: str
    """An activity, a hand-in, paper, or the device that holds the seat now."""
    which: int | str = ""
    """The activity's id, the file's child or the sheet's code."""
    moved_from: int | None = None
    """Work that has been moved here stays apart, so that it can be moved back."""


class Share(NamedTuple):
    """One pupil's part in an occasion."""

    answers: list[int]
    time: int


def shares(db: Database, pupil: Pupil) -> dict[Occasion, Share]:
    """All that is under this pupil's name."""
    ids, times = defaultdict[Occasion, list[int]](list), dict[Occasion, int]()
    for answer_id, time, *described in db.rows(_ANSWERS, pupil.id):
        ids[occasion := Occasion(*described)].append(answer_id)
        times[occasion] = max(time, times.get(occasion, 0))
    answered = {each.which for each in ids if each.kind == ACTIVITY}
    for activity_id, started in db.rows(_TAKEN_PART, pupil.id):
        if activity_id not in answered:
            times[Occasion(ACTIVITY, activity_id)] = started
    for (child,) in db.rows("SELECT child FROM senders WHERE pupil = ?", pupil.id):
        if not any(each[:2] == (AnswerSource.HAND_IN, child) for each in ids):
            times[Occasion(AnswerSource.HAND_IN, child)] = 0
    if pupil.held:
        times[Occasion(DEVICE)] = db.row("SELECT joined FROM pupils WHERE id = ?", pupil.id)[0]
    return {occasion: Share(ids[occasion], time) for occasion, time in times.items()}


def is_nickname(db: Database, pupil: Pupil) -> bool:
    return bool(db.row("SELECT 1 FROM pupils WHERE id = ? AND guest", pupil.id))


def move(
    db: Database, wrong: Pupil, right: Pupil, chosen: Collection[Occasion], swap: bool = False
) -> int:
    """Returns how many answers moved. With `swap`, each of the two gets the other's."""
    ways = {wrong: right, right: wrong} if swap else {wrong: right}
    to = {giver.id: taker.id for giver, taker in ways.items()}
    with db.writing():
        found = [(giver.id, *each) for giver in ways for each in shares(db, giver).items()]
        moving = [
            (answer, to[giver])
            for giver, occasion, share in found
            if occasion in chosen
            for answer in share.answers
        ]
        for answer, taker in moving:
            db.run("UPDATE answers SET pupil = ?, repeat = id WHERE id = ?", taker, answer)
        first = "UPDATE OR IGNORE answers SET repeat = 0 WHERE repeat AND pupil IN (?, ?)"
        db.run(first, wrong.id, right.id)

        staying = {occasion[:2] for _, occasion, _ in found if occasion not in chosen}
        whole = {occasion[:2] for occasion in chosen} - staying
        for kind, which in whole:
            if kind == ACTIVITY:
                seatwork.hand_over(db, int(which), to)
                _move_places(db, int(which), to)
            elif kind == AnswerSource.HAND_IN:
                _move_sender(db, str(which), to)
        running = activities.running(db, wrong.class_id)
        if (DEVICE, "") in whole or (running and (ACTIVITY, running.id) in whole):
            _move_devices(db, to)
    return len(moving)


def merge(db: Database, nickname: Pupil, listed: Pupil) -> int:
    """Everything moves and the nickname goes. Backups keep it until the listed pupil is deleted."""
    with db.writing():
        moved = move(db, nickname, listed, shares(db, nickname))
        db.run("UPDATE aliases SET pupil = ? WHERE pupil = ?", listed.id, nickname.id)
        db.run("INSERT INTO aliases SELECT uid, ? FROM pupils WHERE id = ?", listed.id, nickname.id)
        db.run("DELETE FROM pupils WHERE id = ?", nickname.id)
        db.run("DELETE FROM forgotten WHERE uid IN (SELECT uid FROM aliases)")
    return moved


def _move_sender(db: Database, child: str, to: dict[int, int]) -> None:
    """So that this child's next file goes to the right pupil."""
    statement = "UPDATE OR REPLACE senders SET pupil = ? WHERE child = ? AND pupil = ?"
    for giver, taker in to.items():
        if db.run(statement, taker, child, giver).rowcount:
            return


def _move_places(db: Database, activity_id: int, to: dict[int, int]) -> None:
    """Nobody sits at two tables, so a place that the right pupil had goes to a bot."""
    query = """SELECT places.rowid, pupil FROM places JOIN tables ON tables.id = table_id
        WHERE activity = ? AND pupil IS NOT NULL"""
    places = dict(db.rows(query, activity_id))
    takers = {to[pupil] for pupil in places.values() if pupil in to}
    for place, pupil in places.items():
        if pupil in to or pupil in takers:
            db.run("UPDATE places SET pupil = ? WHERE rowid = ?", to.get(pupil), place)


def _move_devices(db: Database, to: dict[int, int]) -> None:
    query = "SELECT device, joined, present_until FROM pupils WHERE id = ? AND device IS NOT NULL"
    seats = {giver: seat for giver in to if (seat := db.row(query, giver))}
    for giver in seats:
        db.run("UPDATE pupils SET device = NULL WHERE id = ?", giver)
    for giver, seat in seats.items():
        statement = "UPDATE pupils SET device = ?, joined = ?, present_until = ? WHERE id = ?"
        db.run(statement, *seat, to[giver])
