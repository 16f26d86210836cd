"""A teacher makes a lesson with forms, and teaches it."""

import io
import re

import pytest
from PIL import Image
from playwright.sync_api import expect

from chalkdeck.classroom.store import answers
from chalkdeck.practice.marking import Attempt
from chalkdeck.practice.sheets import Drill, Sheet
from chalkdeck.practice.sum_skills import SumSkill
from chalkdeck.sums.diagnosis import wrong_solutions
from tests.browser.test_phone import BOARDS, PHONES, WITH_READINGS, Looking, walk
from tests.lesson.own.lessons import SAMPLE, STORED
from tests.support.board import SIZES, Board
from tests.support.monkey import open_class

EDITOR = "voila/render/edit-lesson.ipynb?lang="
TITLE = '<img src=x onerror="alert(1)"> 三年二班'


def field(board, name):
    return board.page.locator(f'[data-field$=".{name}"]').last


def test_from_the_home_page_to_a_lesson_and_back_with_nothing_lost_on_the_way(visit):
    board = visit("?lang=en")
    page, preview = board.page, board.page.locator(".cd-at-beside")
    page.tap("[data-new-lesson]")
    field(board, "problems").fill("38 + 25 =\n62 − 37 =")
    field(board, "title").fill(TITLE)
    board.moving(lambda: board.tap("make"))
    expect(preview).to_contain_text("38 + 25: which answer do you expect?")
    assert board.layout_faults() == []

    board.hesitate()
    board.tap("add-picture")
    photo = io.BytesIO()
    Image.effect_noise((1500, 1000), 60).save(photo, "JPEG", quality=95)
    file = {"name": "a.jpg", "mimeType": "image/jpeg", "buffer": photo.getvalue()}
    page.set_input_files(".cd-lesson-form [type=file]", file)
    assert len(preview.locator("img").get_attribute("src")) <= 120_000 < len(file["buffer"])

    with page.expect_event("load"):  # before the kernel can have heard of it
        field(board, "heading").evaluate(
            """(box) => {
              box.value = "Guess";
              box.dispatchEvent(new Event("input"));
              location.reload();
            }"""
        )
    expect(preview.locator("h2").first).to_have_text("Guess")
    expect(field(board, "heading")).to_have_value("Guess")
    expect(board.button("teach")).to_have_attribute("href", re.compile("my-lesson&id=\\w+"))

    board.tap("home")
    expect(page.locator("[data-made] strong")).to_have_text(TITLE)
    page.tap("[data-made] .lesson")
    board.tap("together")
    expect(page.locator(".cd-lesson-head")).to_have_text("Guess")
    board.hesitate()
    page.keyboard.press("PageDown")
    expect(page.locator(".cd-lesson-screen")).to_contain_text("38 + 25 = 63")


@pytest.mark.full
@pytest.mark.parametrize("language", ["en", "zh-Hant", "ja"])
def test_every_form_fits_a_laptop_and_a_tablet_either_way_up(visit, language):
    board = visit(EDITOR + language)

    def faults():
        found = board.faults_at_every_size()
        board.page.set_viewport_size({"width": 820, "height": 1180})
        if upright := board.layout_faults():
            found["upright"] = upright
        board.page.set_viewport_size(dict(zip(("width", "height"), SIZES["laptop"], strict=True)))
        return found

    assert faults() == {}
    with board.page.expect_file_chooser() as choosing:
        board.tap("open-lesson")
    file = {"name": "a.chalkdeck", "mimeType": "text/plain", "buffer": SAMPLE.encode()}
    board.moving(lambda: choosing.value.set_files(file))
    for screen in board.page.locator('[data-id="screens"] button').all():
        board.hesitate()
        screen.tap()
        assert faults() == {}
    board.tap("menu")
    board.hesitate()
    board.tap("delete-lesson")
    board.hesitate()
    assert faults() == {}
    board.moving(lambda: board.tap("delete-for-good"))
    assert board.page.evaluate("Object.keys(localStorage).filter((key) => /own-/.test(key))") == []


@pytest.mark.full
@pytest.mark.parametrize("language", ["en", "zh-Hant", "ja"])
def test_every_part_fits_a_board_and_a_phone_either_way_up(visit, language):
    address = f"voila/render/my-lesson.ipynb?id=1&lang={language}"
    looking = Looking(visit(address, script=STORED + WITH_READINGS), PHONES | BOARDS)
    for at in walk(looking):
        leading = ".cd-primary:visible:enabled:not([aria-disabled])"
        assert looking.page.locator(leading).count() <= 1, f"screen {at} has two ways forward"
    assert not looking.faults, "\n".join(looking.faults)


@pytest.mark.full
def test_a_group_in_the_report_gets_a_lesson_that_reaches_the_class(visit, room):
    board, pupil = open_class(visit, room)
    for at, problem in enumerate(Sheet(Drill(frozenset({SumSkill.CARRY_TO_100})), 6).problems):
        dropped = wrong_solutions(problem.sum)["add.drops_carry"][0]
        answers.log(room.db, 1, answers.AnswerSource.ASK, str(at), Attempt(problem, dropped))
    pupil.moving(pupil.button("seat-1").click)
    board.tap("tab-report")
    with board.page.expect_popup() as opened:
        board.tap("teach-add.drops_carry")
    editor = Board(opened.value).ready()
    expect(editor.page.locator("h1")).to_have_text("Putting it right: dropping the carry")
    editor.tap("teach", "together")
    pupil.tap("choice-1")
    expect(editor.page.locator(".cd-at-tally")).to_contain_text("1 of 1")
