"""A class's records in a real browser: put right, backed up, damaged and restored."""

from playwright.sync_api import expect

from chalkdeck.classroom.store import answers, classes
from chalkdeck.classroom.store.database import Database
from chalkdeck.practice import codes
from chalkdeck.practice.marking import Attempt
from chalkdeck.practice.problems import Problem
from chalkdeck.practice.sheets import Sheet
from tests.browser.test_classroom import as_teacher, click, join
from tests.support.server import Server

WEBSOCKET_LIMIT = 10 * 2**20


def test_a_live_class_is_put_right_and_outlasts_a_look_at_another(visit, room):
    classes.add_class(room.db, "B", [(1, "Ann")])
    classes.add_class(room.db, "A", [(1, "Mei"), (2, "Ken")])
    teacher, pupil = as_teacher(visit, room), join(visit, room, 1, size="phone")
    page, rows = teacher.page, teacher.page.locator(".cd-skills tbody tr")
    click(teacher, "tab-activities", "start-practice")
    page.fill("[data-field=code]", codes.write(Sheet(count=6, seed=5)))
    click(teacher, "begin", "tab-pupils", "classes", "class-1", "tab-report")
    expect(rows).to_have_text(["1 Ann"])
    click(teacher, "tab-pupils", "classes", "class-2", "tab-report")
    pupil.keys(*"22", "enter")
    expect(rows.first).to_contain_text("1/1")

    click(teacher, "wrong-name", "under-1", "really-2", "everything", "move")
    toast, tabs = (page.locator(each).bounding_box() for each in (".cd-toast", "[data-id=tabs]"))
    assert toast["y"] > tabs["y"] + tabs["height"]
    expect(rows.last).to_contain_text("1/1")
    expect(pupil.page.locator("h1:visible")).to_have_text("2 Ken")
    expect(pupil.button("overview")).to_have_text("2 / 6")

    click(teacher, "paper")
    page.fill("[data-field=sheet-code]", codes.write(Sheet(count=6, seed=5)))
    page.fill("[data-field=seat]", "1")
    page.fill("[data-field=answer-0]", "12")
    click(teacher, "save")
    page.fill("[data-field=seat]", "1")
    expect(page.locator("[data-field=answer-0]")).to_have_value("12")

    click(teacher, "close", "tab-pupils")
    expect(page.locator("[data-state=joined]")).to_have_count(1)
    pupil.page.goto("about:blank")
    expect(page.locator("[data-state=joined]")).to_have_count(0, timeout=30_000)


def test_a_backup_larger_than_a_message_mends_a_damaged_file(visit, tmp_path):
    db = Database(tmp_path / "classes.sqlite")
    attempt = Attempt(Problem.parse("result 43 −7"), (36,))
    classes.add_class(db, "A", [(1, "Mei")])
    with db.writing():
        for key in range(8000):
            answers.log(db, 1, answers.AnswerSource.HAND_IN, f"{key:0700}", attempt)
    db.close()
    with Server(tmp_path, classroom=True) as server:
        teacher = as_teacher(visit, server)
        click(teacher, "menu", "backups")
        with teacher.page.expect_download() as saved:
            teacher.button("back-up").click()
        assert saved.value.path().stat().st_size > WEBSOCKET_LIMIT
        with db.path.open("r+b") as file:
            file.seek(db.path.stat().st_size // 2 // 4096 * 4096)
            file.write(bytes(20 * 4096))
        teacher.page.reload()
        click(teacher.ready(), "tab-report")
        expect(teacher.page.locator(".cd-at-panel")).to_contain_text("is damaged")

        pupil = join(visit, server, 1)
        click(teacher, "backups")
        with teacher.page.expect_file_chooser() as chooser:
            teacher.button("load-backup").click()
        chooser.value.set_files(saved.value.path())
        expect(teacher.page.locator("[data-id=holds]")).to_contain_text("A: 1 pupil, 8000 answers")
        with pupil.page.expect_event("load"):
            click(teacher, "restore")
        expect(teacher.page.locator(".cd-skills tbody tr")).to_have_text(["1 Mei● 8000/8000"])
        expect(pupil.button("seat-1")).to_be_enabled(timeout=60_000)
        for board in (teacher, pupil):
            board.page.goto("about:blank")


def test_a_division_is_asked_explained_and_reported(visit, room):
    classes.add_class(room.db, "A", [(1, "Mei")])
    teacher, pupil = as_teacher(visit, room), join(visit, room, 1, size="phone")
    click(teacher, "tab-activities", "start-ask")
    teacher.page.fill("[data-field=question]", "50/7")
    expect(teacher.page.locator("[data-id=read-as]")).to_contain_text("50 ÷ 7")
    click(teacher, "begin")
    pupil.moving(lambda: pupil.keys("6", "enter"))
    pupil.hesitate()
    pupil.keys("8", "enter")
    expect(teacher.page.locator("[data-answered]")).to_have_text("1 of 1 have answered")
    click(teacher, "reveal", "bar-1")
    expect(teacher.button("bar-1")).to_contain_text("6 R 8")
    for board in (teacher, pupil):
        expect(board.sentence).to_contain_text("Perhaps")
    click(teacher, "end", "tab-report")
    expect(teacher.page.locator(".cd-skills")).to_contain_text("Remainders")
