import sqlite3
import subprocess
import sys

import pytest

from chalkdeck.classroom.store import activities, answers, asking, classes, tables
from chalkdeck.classroom.store.activities import ActivityState
from chalkdeck.classroom.store.database import VERSION, Database
from chalkdeck.core.errors import Refused
from chalkdeck.practice.problems import Problem
from chalkdeck.practice.questions import Poll

WRITER = """
from chalkdeck.classroom.store import answers
from chalkdeck.classroom.store.database import Database
db = Database()
for n in range(10**6):
    answers.log(db, 1, answers.AnswerSource.ASK, f"{__import__('sys').argv[1]} {n}", (n,))
    print(n, flush=True)
"""


def seated(db, count):
    class_id = classes.add_class(db, "A", [(n, f"pupil-{n}") for n in range(1, count + 1)])
    for pupil in classes.pupils(db, class_id):
        classes.take_seat(db, f"device {pupil.id}", pupil.id)
    return class_id


def at_tables(db, count, size, kind="arithmetic"):
    activity_id = tables.start(db, seated(db, count), kind, {"players": size})
    return activity_id, tables.tables(db, activity_id)


def test_a_seat_is_held_by_one_device_until_it_is_freed_or_the_day_is_over(db, monkeypatch):
    seated(db, 2)
    with pytest.raises(Refused, match="seat_taken"):
        classes.take_seat(db, "device 2", 1)
    assert classes.holder(db, "device 2").id == 2
    classes.free_seats(db, [1])
    classes.take_seat(db, "other", 1)
    assert (classes.holder(db, "device 1"), classes.holder(db, "other").id) == (None, 1)
    tomorrow = classes.now() + 20 * 3_600_000
    monkeypatch.setattr(classes, "now", lambda: tomorrow)
    assert classes.holder(db, "other") is None
    classes.take_seat(db, "third", 1)


@pytest.mark.parametrize(
    ("kind", "count", "size", "people", "bots"),
    [
        ("arithmetic", 30, 4, [3, 3, 4, 4, 4, 4, 4, 4], 0),
        ("arithmetic", 7, 6, [3, 4], 0),
        ("arithmetic", 3, 2, [1, 2], 1),
        ("care", 5, 4, [2, 3], 0),
        ("care", 2, 1, [1, 1], 0),
    ],
)
def test_tables_are_even_and_only_care_teams_share_a_seed(db, kind, count, size, people, bots):
    _, made = at_tables(db, count, size, kind)
    assert sorted(sum(not place.bot for place in table.seats) for table in made) == people
    assert sum(place.bot for table in made for place in table.seats) == bots
    assert len({table.seed for table in made}) == (1 if kind == "care" else len(made))
    assert min(table.seed for table in made) > 10**16


@pytest.mark.parametrize(
    ("who", "turn", "position", "why"),
    [(0, 0, 0, "stale"), (1, 2, 1, "stale"), (0, 1, 1, "out_of_turn"), (None, 1, 1, "seat_lost")],
)
def test_a_repeated_stale_or_borrowed_move_is_refused(db, who, turn, position, why):
    activity_id, (table,) = at_tables(db, 2, 2)
    devices = {at: f"device {place.pupil}" for at, place in enumerate(table.seats)}
    tables.append(db, activity_id, devices[0], turn=0, position=0, move="stuck")
    with pytest.raises(Refused, match=why):
        tables.append(
            db, activity_id, devices.get(who, "?"), turn=turn, position=position, move="x"
        )
    assert tables.moves(db, table.id) == ["stuck"]


@pytest.mark.parametrize(
    "state", [ActivityState.PAUSED, ActivityState.REVEALED, ActivityState.ENDED]
)
def test_answers_are_taken_once_and_only_while_the_question_is_open(db, state):
    class_id = seated(db, 2)
    asking.ask(db, class_id, Problem.parse("result 43 −7"))
    activity = activities.latest(db, class_id)
    asking.answer(db, activity, "device 1", (44,))
    with pytest.raises(Refused, match="stale"):
        asking.answer(db, activity, "device 1", (36,))
    activities.set_state(db, activity.id, state)
    with pytest.raises(Refused, match="not_running"):
        asking.answer(db, activity, "device 2", (36,))
    assert asking.given(db, activity) == {1: (44,)}


@pytest.mark.parametrize("table", ["moves SET move", "answers SET answer"])
def test_the_log_cannot_be_rewritten(db, table):
    activity_id, (made,) = at_tables(db, 2, 2)
    tables.append(
        db, activity_id, f"device {made.seats[0].pupil}", turn=0, position=0, move="stuck"
    )
    answers.log(db, 1, answers.AnswerSource.ASK, "1", (1,))
    with pytest.raises(Refused):
        db.run(f"UPDATE {table} = '2'")


@pytest.mark.slow
def test_what_was_confirmed_outlasts_killed_writers(db):
    seated(db, 1)
    commands = ([sys.executable, "-c", WRITER, name] for name in "abc")
    writers = [subprocess.Popen(each, stdout=subprocess.PIPE, text=True) for each in commands]
    confirmed = set()
    for name, writer in zip("abc", writers, strict=True):
        first = [writer.stdout.readline() for _ in range(20)]
        writer.kill()
        confirmed |= {f"{name} {int(n)}" for n in first + writer.communicate()[0].split()}
    assert confirmed <= {key for (key,) in Database().rows("SELECT key FROM answers")}
    assert db.row("PRAGMA integrity_check") == ("ok",)
    assert db.row("PRAGMA journal_mode") == ("wal",)


def test_a_deleted_pupil_or_class_leaves_no_trace_on_the_disk(db):
    class_id = seated(db, 2)

    def on_disk():
        return b"".join(file.read_bytes() for file in db.path.parent.glob("classes.sqlite*"))

    answers.log(db, 1, answers.AnswerSource.ASK, "1", (987654,))
    assert b"pupil-1" in on_disk()
    classes.delete_pupil(db, 1)
    assert [each in on_disk() for each in (b"pupil-1", b"987654", b"pupil-2")] == [
        False,
        False,
        True,
    ]
    classes.delete_class(db, class_id)
    assert b"pupil-2" not in on_disk()


def test_a_damaged_or_newer_database_is_named_and_left_alone(tmp_path):
    damaged, newer = tmp_path / "damaged", tmp_path / "newer"
    damaged.write_bytes(b"not a database" * 100)
    sqlite3.connect(newer, isolation_level=None).execute(
        f"PRAGMA user_version = {VERSION + 1}"
    ).connection.close()
    for path in (damaged, newer):
        before = path.read_bytes()
        with pytest.raises(Refused, match=f"{path.name}_database"):
            Database(path)
        assert path.read_bytes() == before


@pytest.mark.parametrize("revealed", [False, True])
def test_a_lessons_question_is_found_and_taken_up_again_with_its_votes(db, revealed):
    class_id, poll = seated(db, 2), Poll("Past 30?", ("Yes", "No"))
    first = asking.ask(db, class_id, poll, origin="here", lesson="Carrying")
    asking.answer(db, activities.latest(db, class_id), "device 1", (1,))
    activities.set_state(db, first, ActivityState.REVEALED if revealed else ActivityState.PAUSED)
    asking.ask(db, class_id, poll, origin="further on")
    found = activities.from_origin(db, class_id, "here")
    assert (found.live, found.revealed, asking.lesson_of(found)) == (False, revealed, "Carrying")
    assert list(asking.given(db, found).values()) == [(1,)]
    assert activities.from_origin(db, class_id + 1, "here") is None
    activities.take_up_again(db, found)
    assert activities.latest(db, class_id).id == first
    states = [each.state for each in activities.history(db, class_id)]
    assert states == ["revealed" if revealed else "running", "ended"]
