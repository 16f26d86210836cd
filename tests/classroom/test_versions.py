import sqlite3
from contextlib import closing

import pytest

from chalkdeck.classroom.place import Place
from chalkdeck.classroom.report.findings import report
from chalkdeck.classroom.store import activities, answers, asking, classes, seatwork, tables
from chalkdeck.classroom.store.database import VERSION, Database
from chalkdeck.core.errors import Refused
from tests.support.classroom import sample_database

SAMPLES = ["classes-1.sql", "classes-care-1.sql", "classes-2.sql"]
TABLES = "SELECT name FROM sqlite_master WHERE type = 'table' AND name != 'sqlite_sequence'"
SCHEMA = "SELECT name, sql FROM sqlite_master ORDER BY name"


@pytest.mark.parametrize("sample", SAMPLES)
def test_a_stored_sample_keeps_every_value_and_gets_todays_schema(sample, db, tmp_path):
    path, before = sample_database(sample, tmp_path / "sample"), {}
    with closing(sqlite3.connect(path)) as link:
        for (table,) in link.execute(TABLES).fetchall():
            rows = link.execute(f"SELECT * FROM {table}")
            columns = ", ".join(column[0] for column in rows.description)
            before[f"SELECT {columns} FROM {table} ORDER BY rowid"] = rows.fetchall()
    opened = Database(path)
    assert {query: opened.rows(query) for query in before} == before
    assert opened.rows(SCHEMA) == db.rows(SCHEMA)
    assert opened.row("PRAGMA user_version") == (VERSION,)
    assert opened.rows("PRAGMA foreign_key_check") == []


@pytest.mark.parametrize("sample", ["classes-1.sql", "classes-2.sql"])
def test_a_stored_sample_means_what_it_did(sample, tmp_path):
    db = Database(sample_database(sample, tmp_path / "sample"))
    (member,) = report(db, 1).groups["subtract.smaller_from_larger"]
    assert member.pupil.name == "王小明"
    assert {source for (source,) in db.rows("SELECT source FROM answers")} == set(
        answers.AnswerSource
    )
    assert db.rows("SELECT DISTINCT sender FROM answers WHERE source = 'hand_in'") == [("7",)]
    activity = activities.latest(db, 1)
    (table,) = tables.tables(db, activity.id)
    assert len(Place(db, activity, table).follow().match.turns) == 3
    assert seatwork.by_pupil(db, activity.id - 1)[1].done


def test_the_second_sample_keeps_its_lessons_vote_and_its_correction(tmp_path):
    db = Database(sample_database("classes-2.sql", tmp_path / "sample"))
    vote = activities.from_origin(db, 1, "a lesson's question")
    assert (asking.lesson_of(vote), asking.given(db, vote)) == ("Carrying", {2: (1,)})
    assert db.rows("SELECT was FROM corrections") == [(1,)]
    assert [each.name for each in classes.pupils(db, 1)] == ["王小明", "Mei"]


def test_an_upgrade_that_fails_leaves_the_old_version_whole(tmp_path):
    path = sample_database("classes-1.sql", tmp_path / "sample")
    with closing(sqlite3.connect(path, isolation_level=None)) as link:
        link.execute(
            "CREATE TRIGGER no BEFORE UPDATE ON classes BEGIN SELECT RAISE(ABORT, ''); END"
        )
        before = list(link.iterdump())
        with pytest.raises(Refused):
            Database(path)
        assert list(link.iterdump()) == before
