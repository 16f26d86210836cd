"""A lesson on the board of a real classroom server, with a pupil's device."""

from playwright.sync_api import expect

from tests.support.monkey import open_class
from tests.support.server import Server


def test_a_lessons_question_reaches_a_pupil_and_the_vote_comes_back(visit, tmp_path):
    with Server(tmp_path, classroom=True) as room:
        board, pupil = open_class(visit, room)
        pupil.moving(pupil.button("seat-1").click)
        board.page.goto(f"{room.url}voila/render/01-adding.ipynb?lang=en")
        board.ready().tap("lesson-menu", "screen-2")
        pupil.tap("choice-1")
        expect(board.page.locator(".cd-at-tally")).to_contain_text("1 of 1")
