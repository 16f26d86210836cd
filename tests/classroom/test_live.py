import re
from pathlib import Path

import pytest

from chalkdeck.classroom.store import answers, classes, tables
from chalkdeck.practice import codes
from chalkdeck.practice.sheets import Sheet
from tests.support.classroom import Pupil, Teacher
from tests.support.repeats import mostly_full

SHEET = Sheet(count=6, seed=5)


def joined(count):
    return [Pupil(seat) for seat in range(1, count + 1)]


def call(pupil, number):
    pupil.look().tap(pupil.screen.keypad, "submit", str(number))


def mover(pupils):
    stages = {each.look().screen.controller.stage.name: each for each in pupils}
    return stages.get("PLAY") or stages.get("LAST_CHANCE")


def test_joining_by_seat_or_nickname_and_coming_back(teacher):
    first, second, guest = Pupil(1), Pupil(), Pupil()
    assert first.reloaded().words == "You are in, 王小明!"
    assert "seat-1" not in second.buttons()
    for nickname, told in (
        ("ｍｅｉ", "More than one pupil"),
        ("王 小明", "Someone has that seat"),
        (" ", "Type a name"),
    ):
        guest.tap(guest.screen.choices, "change", {"name": "nickname", "text": nickname})
        guest.press("join")
        assert guest.told.startswith(told)
    guest.tap(guest.screen.choices, "change", {"name": "nickname", "text": "Bo"})
    guest.press("join")
    assert guest.screen.top.title == "7 Bo"
    guest.press("not-me")
    assert "seat-7" not in guest.buttons()

    assert "&lt;b&gt;x" in teacher.html
    teacher.touch("pupil-1")
    teacher.press("free-seat")
    second.look().press("seat-1")
    assert (first.words, second.words) == ("Tap your name", "You are in, 王小明!")


def test_the_board_shows_the_address_and_the_warm_up(teacher):
    teacher.press("tab-board")
    assert 'src="data:image/svg+xml' in teacher.html
    assert "127.0.0.1:8824<" in teacher.html
    assert "3 of 30 places" in teacher.html


def test_everyone_answers_and_the_chart_has_causes_but_no_names(teacher):
    pupils = joined(5)
    teacher.start("ask", question="４３－７")
    for pupil, number in zip(pupils, (44, 44, 36, 99), strict=False):
        call(pupil, number)
        assert "36" not in re.sub(r"[0-9a-f]{32}", "", pupil.in_the_browser)
    assert "4 of 5 have answered" in teacher.html
    assert "44" not in teacher.html
    teacher.press("reveal")
    assert re.findall(r"<b>(.*?)</b><span>(\d)", teacher.html) == [
        ("✓ 36", "1"),
        ("44", "2"),
        ("99", "1"),
    ]
    assert "Perhaps taking the smaller digit from the larger" in teacher.html
    teacher.touch("bar-1")
    assert teacher.screen.problem_view.steps.slides[0].sentence.startswith(
        "Perhaps you took 3 from 7"
    )
    assert [each.look().screen.verdict.title[:8] for each in pupils[1::]] == [
        "Not quit",
        "Right!",
        "Not quit",
        "Not answ",
    ]
    teacher.press("next-question", "poll")
    pupils[0].look().press("choice-2")
    assert "1 of 5 have answered" in teacher.html


def test_a_pause_holds_everyone_and_a_tap_made_meanwhile_is_not_taken(teacher):
    (pupil,) = joined(1)
    teacher.start("ask", question="43 -7")
    keypad = pupil.look().screen.keypad
    teacher.press("pause")
    pupil.tap(keypad, "submit", "36")
    assert (pupil.told, pupil.words) == ("Your teacher has paused or ended this.", "Paused")
    teacher.press("resume")
    call(pupil, 36)
    assert pupil.reloaded().words == "Your answer is in."


@pytest.mark.slow
@pytest.mark.parametrize("mode", mostly_full(["standard", "endless", "uno"], "uno"))
def test_an_arithmetic_table_is_played_to_its_end_on_three_devices(teacher, db, mode):
    pupils = joined(3)
    teacher.start("arithmetic", f"mode-{mode}", "grade-3")
    (table,) = tables.tables(db, 1)
    for turn in range(1000):
        for pupil in pupils:
            played = pupil.look().screen.controller
            assert pupil.screen.hand.cards == list(played.match.view(played.log.own).hand)
        if played.match.to_move is None:
            break
        if not (pupil := mover(pupils)):
            pupils[turn % 3].press("next-round")
        elif turn % 4 or "end-round" in pupil.buttons():
            pupil.play_well()
        else:
            pupil.press("stuck")
    assert "Game over" in teacher.html
    assert str(table.seed) not in pupils[0].in_the_browser
    code = played.code
    assert code not in teacher.html + pupils[0].in_the_browser
    assert not any(entry.attempt.wrong for n in (1, 2, 3) for entry in answers.entries(db, n))
    teacher.press("end")
    assert code in teacher.html


def test_a_table_whose_game_is_over_may_play_again_once_for_all(teacher, db):
    pupils = joined(2)
    teacher.start("arithmetic")
    (first,) = tables.tables(db, 1)
    for _ in range(40):
        if (pupil := mover(pupils)) and (plays := pupil.screen.controller.view.plays()):
            pupil.play(plays[0].card, 999)
        elif ways := {"stuck", "end-round", "next-round"} & (pupil or pupils[0]).buttons().keys():
            (pupil or pupils[0]).press(*ways)
    for pupil in pupils:
        pupil.press("again")
    (second,) = tables.tables(db, 1)
    assert (second.id, second.number, second.seats, second.turns) == (2, 1, first.seats, 0)
    assert second.seed != first.seed
    assert mover(pupils).screen.status.lines[1].startswith("Group 1 · ")


def test_a_device_cannot_move_for_another_seat_whatever_it_sends(teacher, db):
    pupils = joined(2)
    teacher.start("arithmetic")
    (waiting,) = set(pupils) - {mover(pupils)}
    table = waiting.look().screen
    table.hand.enabled = table.keypad.enabled = True
    waiting.tap(table.hand, "pick", 0)
    table.keypad.enabled = True
    waiting.tap(table.keypad, "submit", "25")
    waiting.tap(table.clock, "expire", table.clock._lap)
    table.controller.give_up()
    assert tables.moves(db, 1) == []


def test_a_bot_stands_in_a_latecomer_joins_and_the_board_shows_no_hand(teacher, db):
    (first,) = joined(1)
    teacher.start("arithmetic")
    first.look().play_well()
    first.run_out(first.screen.bot_timer)
    late = Pupil(2)
    assert [place.name for place in tables.tables(db, 1)[0].seats] == ["王小明", "<b>x</b>"]
    assert teacher.html.count('aria-pressed="false"') == 2
    teacher.touch("place-1-0")
    late.look().run_out(late.screen.bot_timer)
    assert len(tables.moves(db, 1)) == 3
    assert first.reloaded().screen.number.value == late.screen.number.value
    teacher.touch("table-1")
    assert (teacher.screen.hand.cards, teacher.screen.number.value) == (
        [],
        late.screen.number.value,
    )


def test_care_teams_meet_the_same_events_and_are_compared(teacher):
    pupils = joined(3)
    teacher.start("care", "size-2", "case-de-ming")
    for _ in range(200):
        for pupil in pupils:
            played, offered = pupil.look().screen.controller, pupil.buttons().keys()
            assert played.view == played.match.view(played.log.own)
            if ways := [
                n
                for n in ("close", "show-all", "next-round", "see-ending", "anyway", "return")
                if n in offered
            ]:
                pupil.press(ways[0])
            elif played.stage.name == "CHOOSE":
                pupil.tap(pupil.screen.hand, "pick", 0)
                pupil.press("play")
    views = [pupil.screen.controller.view for pupil in pupils]
    assert all(view.outcome for view in views)
    assert len({view.past_events[0] for view in views}) == 1
    teacher.press("compare")
    assert teacher.html.count('data-action="debrief-') == 2
    teacher.touch("debrief-1")
    assert str(played.match.seed) not in teacher.screen.report._html


def test_practice_has_a_live_grid_and_resumes_at_the_same_problem(teacher, db):
    quick, struggling, slow = joined(3)
    teacher.start("practice", code=codes.write(SHEET))
    for problem in SHEET.problems:
        quick.look().answer(quick.screen.problem_view, problem.solution)
        if quick.screen.problem_view.hand.visible and quick.screen.work.current.problem == problem:
            quick.press("next")
    quick.press("mark")
    struggling.look().answer(struggling.screen.problem_view, (12,))
    struggling = struggling.reloaded()
    struggling.answer(struggling.screen.problem_view, (48, 1, 1))
    slow.look().press("hint")
    assert re.findall(r'data-state="(\w+)"', teacher.html)[:4] == [
        "done",
        "help",
        "working",
        "absent",
    ]
    assert codes.write(SHEET) not in quick.in_the_browser
    teacher.press("end")
    assert "Still working: 2 pupils" in teacher.dialog
    teacher.press("end-now")
    assert [len(list(answers.entries(db, pupil))) for pupil in (1, 2, 3)] == [6, 2, 0]


def test_a_second_tab_that_has_fallen_behind_overwrites_nothing(teacher):
    (pupil,) = joined(1)
    teacher.start("practice", code=codes.write(SHEET))
    behind = pupil.look().reloaded()
    pupil.answer(pupil.screen.problem_view, (22,))
    behind.answer(behind.screen.problem_view, (12,))
    assert behind.screen.work.attempts[0].answer == (22,)


def test_a_full_disk_is_named_and_nothing_is_confirmed(teacher, db):
    (pupil,) = joined(1)
    teacher.start("practice")
    own = pupil.look().page._db
    own.run(f"PRAGMA max_page_count = {own.row('PRAGMA page_count')[0]}")
    for _ in range(300):
        confirmed = len(list(answers.entries(db, 1)))
        pupil.press(
            next(n for n in ("skip", "next", "finish", "keep-going") if n in pupil.buttons())
        )
        if pupil.told:
            break
    assert "no disk space left" in pupil.told
    assert not pupil.screen.work.current_is_marked
    assert len(list(answers.entries(db, 1))) == confirmed


def test_the_class_goes_on_in_new_kernels(teacher):
    pupils = joined(2)
    teacher.start("arithmetic")
    mover(pupils).play_well()
    again = [pupil.reloaded() for pupil in pupils]
    mover(again).play_well()
    assert "2 played" in Teacher(unfinished={"tab": "activities", "typed": {}}).html


def test_classes_are_kept_apart_and_deleted_only_on_a_second_tap(teacher, db):
    teacher.make_class(["Ann"], "B")
    assert list(Pupil().buttons())[3:] == ["seat-1", "join"]
    teacher.press("classes", "delete-class")
    assert len(classes.all_classes(db)) == 2
    teacher.press("remove-for-good")
    assert teacher.screen.top.title == "三年二班"


def test_a_stored_device_key_still_holds_its_seat(teacher, db):
    classes.take_seat(db, "a-sample-key", 5)
    saved = (Path(__file__).parents[1] / "samples/device-1.json").read_text("utf-8")
    assert Pupil(saved=saved).words == "You are in, Ken!"


def test_a_class_can_play_by_house_rules(teacher, db):
    pupils = joined(2)
    teacher.start("arithmetic", "rules-race-to-100", "rules-own", ceiling="120")
    mover(pupils).play_well()
    assert len(tables.moves(db, 1)) == 1
    assert [each.look().screen.number.ceiling for each in pupils] == [120, 120]
