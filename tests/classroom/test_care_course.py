"""Care teams' reasons and reflections, from the live table to the lecturer's pages and rows."""

import re

import pytest

from chalkdeck.care.debrief import report
from chalkdeck.classroom.store import backups, classes, corrections
from tests.support.classroom import Pupil, Teacher
from tests.support.course import box, few_games, play_live, wait_for_odds, workbook, write


@pytest.fixture
def team(teacher, monkeypatch):
    """Seats 1 and 4, who have played. Each has noted one reason, and written a reflection."""
    few_games(monkeypatch)
    pupils = [Pupil(1), Pupil(4)]
    teacher.start("care", "size-2", "case-de-ming")
    play_live(pupils, lambda _, view: f"=Reason-{view.seat}" * (view.round == 1))
    for pupil, text in zip(pupils, ("Ming-thinks", "@Mei-thinks"), strict=True):
        pupil.press("debrief")
        write(pupil, text)
    return pupils


def pages(teacher):
    teacher.look().press("tab-report", "team-pages")
    wait_for_odds(teacher)
    teacher.press("print-teams", "back")
    return teacher.exported["html"]


def test_a_team_has_one_page_and_rows_with_room_for_marks(teacher, team, monkeypatch):
    again = team[0].reloaded()
    again.press("debrief")
    assert box(again)[1].value == "Ming-thinks"
    assert "Mei-thinks" not in again.in_the_browser
    assert again.screen.report._html.count("=Reason-") == 2

    teacher.look().press("tab-report", "xlsx")
    wait_for_odds(teacher)
    book = workbook(teacher)
    header, *members = book["Care marks"].values
    assert [(row[3], row[5], row[8], *row[9:]) for row in members] == [
        ("王小明", 2, "Ming-thinks", *[None] * 5),
        ("Mei", 2, "@Mei-thinks", *[None] * 5),
    ]
    assert header[-2:] == ("Mark (0–9)", "Comment")
    first = book["Care decisions"][2]
    assert (first[5].value, first[5].data_type, "%" in first[7].value) == ("=Reason-0", "s", True)

    monkeypatch.setattr(report, "judge", None)  # the odds are kept
    html = pages(Teacher())
    assert html.count('<article class="sheet') == 1
    assert re.search("(?s)1 王小明, 4 Mei.*%.*Reason-0.*Reason-1.*Ming-thinks.*Mei-thinks", html)


def test_writing_follows_a_corrected_name_and_leaves_with_its_pupil(teacher, team, db):
    listed = classes.pupils(db, 1)
    corrections.move(db, listed[3], listed[4], corrections.shares(db, listed[3]))
    assert "<b>Ken</b> @Mei-thinks" in pages(teacher)
    backups.keep_todays(db)
    (kept,) = backups.kept(db.path)
    assert b"Mei-thinks" in kept.file.read_bytes()
    classes.delete_pupil(db, listed[4].id)
    for file in (db.path, kept.file):
        assert (b"Mei-thinks" in file.read_bytes(), b"Ming-" in file.read_bytes()) == (False, True)
    assert pages(teacher).count("=Reason-") == 1


def test_ending_asks_while_a_reflection_is_missing(teacher, team):
    write(team[0], "")
    teacher.look().press("end")
    assert "No reflection yet from 1 student" in teacher.dialog


def test_a_team_that_is_stopped_midway_reflects_and_may_play_on(teacher, db, monkeypatch):
    few_games(monkeypatch)
    pupil, idle = Pupil(1), Pupil(4)
    teacher.start("care", "size-1", "case-de-ming")
    pupil.look().press("close")
    pupil.tap(pupil.screen.hand, "pick", 0)
    pupil.press("play")
    teacher.look().press("end")
    assert "tap Stop and reflect" in teacher.dialog
    teacher.press("close", "stop-and-reflect")
    assert pupil.words == "Play has stopped"
    write(pupil, "Half-way thoughts")
    write(idle.look(), "Never began")
    assert box(pupil.reloaded())[1].value == "Half-way thoughts"
    teacher.press("resume")
    assert len(pupil.look().screen.controller.match.turns) == 1
    teacher.press("stop-and-reflect", "end")
    assert pupil.words == "Look at the board."
    assert re.search("(?s)Not finished.*Half-way thoughts.*Never began", pages(teacher))


def test_joining_is_worded_for_adults_while_the_last_activity_was_theirs(teacher):
    first, late = Pupil(1, address="lang=ja"), Pupil(address="lang=ja")
    teacher.start("care")
    assert late.words == "自分の名前をタップしてください"
    teacher.press("pause")
    assert first.words == "一時停止中"
    teacher.press("end", "end-now")
    teacher.start("practice")
    teacher.press("pause")
    assert (first.words, late.words) == ("ストップ中", "自分の 名前を タップして ください")


def test_a_move_elsewhere_drops_no_key_and_a_reason_is_its_writers_alone_in_play(teacher):
    pupils = [Pupil(1), Pupil(4)]
    teacher.start("care", "size-2", "case-de-ming")
    first, second = sorted(pupils, key=lambda pupil: pupil.look().screen.controller.log.own)
    first.press("close")
    first.tap(first.screen.hand, "pick", 0)
    first.press("play", "reason")
    write(first, "Secret")
    moment = first.moment
    second.look().press(*{"close"} & second.buttons().keys())
    second.press("reason")
    assert "Secret" not in second.in_the_browser
    second.press("close")
    second.tap(second.screen.hand, "pick", 0)
    second.press("play")
    assert first.look().moment == moment
