import sqlite3
from base64 import b64decode, b64encode
from contextlib import closing
from datetime import datetime, timedelta
from types import SimpleNamespace

import pytest

from chalkdeck.classroom.store import answers, backups, classes, corrections
from chalkdeck.classroom.store.database import Database, backup_folder, usual_path
from chalkdeck.classroom.teacher import daily_backup
from chalkdeck.practice.marking import Attempt
from chalkdeck.practice.problems import Problem
from tests.support.classroom import Pupil, Teacher, sample_database


def load(teacher, data, file="a.sqlite"):
    teacher.upload(teacher.screen.dialog, "load-backup", data, file)


def names():
    with closing(Database()) as db:
        return [each.name for each in classes.all_classes(db)]


def in_the_backups():
    return b"".join(file.read_bytes() for file in usual_path().parent.glob("classes-backups/*"))


@pytest.fixture
def answered():
    """A class with many pages of answers and a backup. Nothing has the file open."""
    with closing(Database()) as db:
        classes.add_class(db, "A", [(1, "Mei")])
        with db.writing():
            for key in range(600):
                attempt = Attempt(Problem.parse("result 43 −7"), (36,))
                answers.log(db, 1, answers.AnswerSource.ASK, str(key), attempt)
        backups.keep_todays(db)
    return usual_path()


def test_a_backup_is_restored_after_asking_and_what_it_replaced_can_come_back(teacher):
    teacher.press("menu", "backups", "back-up", "close")
    data = b64decode(teacher.exported["base64"])
    other_window = Teacher().make_class(["Ann"], "B")
    teacher.look().press("menu", "backups")
    load(teacher, data)
    assert "三年二班: 6 pupils, 0 answers" in teacher.dialog
    assert names() == ["三年二班", "B"]
    teacher.press("restore")
    assert names() == ["三年二班"]
    assert "王小明" in other_window.html
    teacher.press("menu", "backups")
    replaced = [each.kind for each in backups.kept(usual_path())].index(backups.REPLACED)
    teacher.press(f"kept-{replaced}", "restore")
    assert names() == ["三年二班", "B"]


def test_a_released_database_is_restored_with_the_work_in_its_journal(teacher, tmp_path):
    path = sample_database("classes-1.sql", tmp_path / "released")
    with closing(sqlite3.connect(path, isolation_level=None)) as link:
        link.execute("PRAGMA journal_mode = WAL")
        link.execute("INSERT INTO classes (name, opened) VALUES ('Latest', 0)")
        files = {end: (tmp_path / f"released{end}").read_bytes() for end in ("", "-shm", "-wal")}
    teacher.press("menu", "backups")
    for ending, data in files.items():
        assert ("-wal" in teacher.dialog) == bool(ending)
        load(teacher, data, f"classes.sqlite{ending}")
    teacher.press("restore", "tab-report")
    assert names() == ["三年二班", "Latest"]
    assert "43, −7 → 44" in teacher.html


@pytest.mark.parametrize(
    ("script", "spoil", "told"),
    [
        ("", lambda data: b"", "not a backup"),
        ("", lambda data: b"seat,name", "not a backup"),
        ("", lambda data: data[: len(data) // 2], "is damaged"),
        ("", lambda data: data[:8192] + bytes(4096) + data[12288:], "is damaged"),
        ("PRAGMA user_version = 0", bytes, "not a backup"),
        ("DROP TABLE senders", bytes, "not a backup"),
        ("DROP TABLE moves", bytes, "not a backup"),
        ("PRAGMA user_version = 99", bytes, "newer Chalkdeck"),
    ],
)
def test_what_is_no_sound_backup_is_named_and_not_offered(teacher, tmp_path, script, spoil, told):
    path = sample_database("classes-1.sql", tmp_path / "other")
    with closing(sqlite3.connect(path)) as link:
        link.executescript(script)
    teacher.press("menu", "backups")
    load(teacher, spoil(path.read_bytes()))
    assert told in teacher.dialog
    assert "restore" not in teacher.buttons()


def test_a_file_comes_in_parts_and_is_not_taken_with_one_missing(teacher, db):
    data = backups.whole(db)
    teacher.press("menu", "backups")
    for cuts, taken in (([(0, 10), (20, None)], False), ([(0, 10), (10, None)], True)):
        for at, end in cuts:
            part = {"data": b64encode(data[at:end]).decode(), "at": at, "more": bool(end)}
            teacher.tap(
                teacher.screen.dialog, "upload", {"name": "load-backup", "file": "a", **part}
            )
        assert ("restore" in teacher.buttons()) == taken
    assert "did not arrive" in teacher.told


def test_the_page_keeps_one_backup_for_each_of_the_last_days(teacher, db, monkeypatch):
    teacher.look()
    (first,) = backups.kept(db.path)

    class Later(datetime):
        now = classmethod(lambda _: first.time + timedelta(days=days, microseconds=turn))

    monkeypatch.setattr(backups, "datetime", Later)
    for days in range(1, 8):  # noqa: B007
        for turn in (1, 2):  # noqa: B007
            backups.keep_todays(db)
    assert [(each.time - first.time).days for each in backups.kept(db.path)] == [7, 6, 5, 4, 3]


def test_a_deleted_pupil_or_class_leaves_the_backups_and_nobody_else_does(db):
    classes.add_class(db, "A", [(1, "listed"), (2, "Kenny"), (3, "stays")])
    older = backups.whole(db)
    classes.add_pupil(db, 1, "only-before-the-restore")
    backups.restore(db.path, backups.Backup(older))
    same_id = classes.add_pupil(db, 1, "only-after")
    backups.keep_todays(db)
    listed, nickname, *_ = classes.pupils(db, 1)
    corrections.merge(db, nickname, listed)
    classes.delete_pupil(db, same_id)
    everyone = [b"listed", b"Kenny", b"stays", b"only-before", b"only-after"]
    assert [name for name in everyone if name in in_the_backups()] == everyone[:4]
    classes.delete_pupil(db, listed.id)
    assert [name for name in everyone if name in in_the_backups()] == everyone[2:4]
    classes.delete_class(db, 1)
    assert [name for name in everyone if name in in_the_backups()] == []


def test_damaged_answers_are_named_the_rest_works_and_the_backup_mends_it(answered):
    data = answered.read_bytes()
    pages = [data[at : at + 4096] for at in range(0, len(data), 4096)]
    answered.write_bytes(b"".join(bytes(4096) if b"result 43" in p else p for p in pages))
    teacher = Teacher(unfinished={"tab": "report", "typed": {}})
    assert "is damaged" in teacher.html
    teacher.press("tab-pupils")
    assert "1 Mei" in teacher.html
    assert Pupil(1).words == "You are in, Mei!"
    teacher.press("tab-report", "backups", "kept-0", "restore")
    assert "600/600" in teacher.html
    assert "damaged" not in teacher.buttons()


@pytest.mark.parametrize(
    ("mishap", "told"),
    [
        (lambda path: path.write_bytes(b""), "empty or gone"),
        (lambda path: path.unlink(), "empty or gone"),
        (lambda path: path.write_bytes(bytes(4096) + path.read_bytes()[4096:]), "is damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:9000]), "is damaged"),
    ],
)
@pytest.mark.parametrize("way", [("kept-0", "restore"), ("start-afresh", "start-afresh")])
def test_a_lost_database_does_not_pass_for_a_new_one(answered, mishap, told, way):
    mishap(answered)
    pupil, teacher = Pupil(), Teacher()
    assert told in pupil.words
    assert told in teacher.html
    teacher.press("backups", *way)
    assert names() == (["A"] if "restore" in way else [])
    assert told not in pupil.words + teacher.html
    teacher.make_class(["Ann"], "B").look()
    oldest, *later = reversed(backups.kept(answered))
    assert backups.contents(answered, backups.Backup(oldest.file.read_bytes())) == [("A", 1, 600)]
    assert [each.kind for each in later] == ["replaced"] * (told == "is damaged") + ["daily"]


def test_damage_that_the_daily_backup_finds_stays_in_sight_and_covers_nothing(answered):
    with closing(sqlite3.connect(answered)) as link:
        (page,) = link.execute("SELECT rootpage FROM sqlite_master WHERE name = 'moves'").fetchone()
    with answered.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(bytes(4096))
    teacher = Teacher().look()
    teacher.press("damaged")
    assert "is damaged" in teacher.dialog
    assert not teacher.told


def test_a_daily_backup_that_failed_is_tried_again_though_nothing_has_changed(db, monkeypatch):
    clock = SimpleNamespace(monotonic=lambda: now)
    monkeypatch.setattr(daily_backup, "time", clock)
    classes.add_class(db, "A", [(1, "Ann")])
    (in_the_way := backup_folder(db.path)).write_text("not a folder")
    backup, now = daily_backup.DailyBackup(db), 0
    assert backup.keep_up()
    in_the_way.unlink()
    made = []
    for later in (20, 300, 1000):
        now += later
        assert backup.keep_up() is None
        made.append(backups.kept(db.path))
    assert [len(each) for each in made] == [0, 1, 1]
    assert made[1] == made[2]


def test_blanks_are_not_counted_as_answers_that_are_kept_or_deleted(teacher, db):
    teacher.press("tab-report", "paper")
    teacher.type(sheet_code="WAK-9FQ-ZB6", seat="1", answer_0="12")
    teacher.press("save", "close", "tab-pupils")
    teacher.touch("pupil-1")
    teacher.press("delete-pupil")
    assert "with 1 answer " in teacher.dialog
    teacher.press("close", "menu", "backups")
    load(teacher, backups.whole(db))
    assert teacher.dialog.count("6 pupils, 1 answer ") == 1
