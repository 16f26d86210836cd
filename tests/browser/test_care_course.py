"""Writing in Chromium: a reason at a table, an answer in a lesson, and a team's page on paper."""

import re

import pytest
from playwright.sync_api import expect

from chalkdeck.care.debrief import team_page
from chalkdeck.care.debrief.report import Debrief
from chalkdeck.care.description import CARE_GAME
from chalkdeck.games import saved_game
from chalkdeck.games.journal import LONGEST_REASON, LONGEST_REFLECTION, Reason
from chalkdeck.text.catalogue import catalogue
from tests.support.care import ending_in, saved
from tests.support.course import few_games

WORDS = {
    "en": "His wife has had no rest, and we can still afford it. ",
    "zh-Hant": "太太一直沒有休息，經費也還夠，所以先顧家庭。",
    "ja": "妻が休めておらず、予算にもまだ余裕がある。",
}


def test_a_reason_is_typed_key_by_key_and_outlasts_a_reload(visit):
    board = visit("voila/render/play-care.ipynb?case=de-ming&players=2&seed=7&lang=en")
    board.moving(board.button("reason").click)
    box = board.page.locator("dialog textarea")
    box.press_sequentially("Rest 休息")
    expect(board.page.locator("dialog[open]")).to_contain_text("7 of 150")
    assert board.faults_at_every_size() == {}
    board.page.reload()
    board.ready().button("reason").click()
    expect(box).to_have_value("Rest 休息")


def test_an_answer_is_written_in_a_wide_box_and_outlasts_a_reload(visit):
    board = visit("voila/render/10-care-case.ipynb?lang=en")
    for name in ("alone", "lesson-next"):
        board.hesitate()
        board.moving(board.button(name).click)
    box = board.page.locator(".cd-question textarea")
    box.press_sequentially("His tea")
    expect(board.page.locator(".cd-question")).to_contain_text("7 of 1000")
    assert box.bounding_box()["width"] > 1000
    board.page.reload()
    board.ready()
    expect(box).to_have_value("His tea")


def page_of(language, case, reasons, length, reflection):
    def words(count):
        return (WORDS[language] * 50)[: count if language == "en" else count // 2]

    played = saved_game.read(CARE_GAME, saved(ending_in("won", case, 4)))
    debrief = Debrief(played, {})
    while not debrief.complete:
        debrief.judge_next()
    for each in debrief.decisions[:reasons]:
        played.journal.note(played.match.record.moves, each.moves_before, Reason(words(length)))
    names = ["1 Amy Chen", "2 Ben Lin", "3 Cara Wu", "4 Dan Huang"]
    return team_page.TeamPage("Group 1", names, debrief, [(n, words(reflection)) for n in names])


@pytest.mark.full
@pytest.mark.parametrize("language", WORDS)
def test_each_team_has_one_side_of_paper(chromium, monkeypatch, language):
    few_games(monkeypatch)
    loads = [
        ("de-ming", 0, 0, 0),
        ("de-ming", 8, 80, 400),
        ("de-ming", 20, LONGEST_REASON, LONGEST_REFLECTION),
        ("panay", 0, 0, 0),
        ("panay", 8, 80, 300),
    ]
    page = chromium.new_page()
    sides = []
    for load in loads:
        page.set_content(team_page.printed(catalogue(language), [page_of(language, *load)] * 2))
        for paper in ("A4", "Letter"):
            sides.append(len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))))
    page.close()
    assert sides == [2] * 2 * len(loads)
