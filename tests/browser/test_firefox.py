"""The main ways through, in a second browser engine. Each leaves a picture in its folder."""

import pytest

from chalkdeck.classroom.store import classes
from chalkdeck.classroom.store.database import Database
from chalkdeck.practice import codes, progress
from chalkdeck.practice.problems import Kind
from chalkdeck.practice.sheets import Drill, Sheet
from tests.support import firefox as driver
from tests.support.board import LAYOUT_FAULTS, PAINTED, SIZES
from tests.support.monkey import address
from tests.support.server import Server, wait_until

pytestmark = pytest.mark.full


@pytest.fixture(scope="module")
def downloads(tmp_path_factory):
    return tmp_path_factory.mktemp("firefox")


@pytest.fixture(scope="module")
def firefox(downloads):
    with driver.launched(downloads) as browser:
        yield browser
        assert browser.errors == []


def assert_fits(window, picture, scrolls=False):
    window.photograph(picture)
    assert window.value(f"({LAYOUT_FAULTS.strip().rstrip(';')})({int(scrolls)})") == []


def test_a_move_is_made_and_outlasts_a_reload(firefox, server, tmp_path):
    table = firefox.open(f"{server.url}{address('play-arithmetic')}&players=2&seed=7")
    table.click('button[data-card="×3"]')
    table.type("12\n")
    table.shows("[data-running-number]", "12")
    table.reload()
    table.shows("[data-running-number]", "12")
    wait_until(lambda: table.value(f"({PAINTED})('.cd-running-number canvas')"))
    assert_fits(table, tmp_path / "arithmetic.png")


def test_the_care_table_is_dealt(firefox, server, tmp_path):
    table = firefox.open(f"{server.url}{address('play-care', 'ja')}&case=panay")
    table.shows("[data-budget]", "80")
    assert_fits(table, tmp_path / "care.png")


def test_a_child_answers_saves_a_file_and_carries_on(firefox, server, downloads, tmp_path):
    sheet = Sheet(Drill(kinds=frozenset({Kind.RESULT})), count=1)
    link = f"{server.url}{address('practice')}&code={codes.write(sheet)}"
    child = firefox.open(link, SIZES["phone"])
    child.click("[data-field=name]")
    child.type("小美\n")
    child.shows(".cd-answer")
    assert_fits(child, tmp_path / "practice.png", scrolls=True)
    child.type(f"{sheet.problems[0].solution[0]}\n")
    child.press("mark")
    child.shows("dialog[open]", "1 right")
    child.press("progress", "save-progress")
    file = downloads / "小美.chalkdeck.json"
    (saved,) = progress.read_file(
        file.name, wait_until(lambda: file.exists() and file.read_bytes())
    )
    assert [each.right for each in saved.attempts] == [True]
    child.press("choose")  # a download must not count as leaving the page
    child.shows("[data-action=other-child]")


def test_a_lesson_shows_zhuyin(firefox, server, tmp_path):
    lesson = firefox.open(server.url + address("01-adding", "zh-Hant"))
    lesson.press("alone", "lesson-readings", "lesson-next")
    lesson.shows("[data-screen='2']")
    lesson.shows("ruby", "ㄕ")
    assert_fits(lesson, tmp_path / "lesson.png")


def test_a_pupil_joins_and_answers(firefox, tmp_path):
    with Server(tmp_path, classroom=True) as room:
        db = Database(tmp_path / "classes.sqlite")
        classes.add_class(db, "三年二班", [(1, "王小明"), (2, "Mei")])
        db.close()
        teacher = firefox.open(room.teacher_link())
        pupil = firefox.open(f"{room.url}?lang=zh-Hant", SIZES["phone"])
        pupil.press("seat-1")
        teacher.shows("[data-state=joined]", "王小明")
        assert_fits(teacher, tmp_path / "board.png")
        teacher.press("tab-activities", "start-ask")
        teacher.click("[data-field=question]")
        teacher.type("43 -7")
        teacher.press("begin")
        pupil.shows(".cd-answer")
        assert_fits(pupil, tmp_path / "pupil.png", scrolls=True)
        pupil.type("36\n")
        teacher.shows("[data-answered]", "1 of 1")
