"""Blocks moved by finger, mouse and keyboard."""

import nbformat
from playwright.sync_api import expect

from tests.support.board import Board
from tests.support.fingers import Fingers, centre
from tests.support.server import Server

NOTEBOOKS = {
    "alone": "from chalkdeck import Blocks\nBlocks(43)",
    "taught": """
from chalkdeck import *
lesson = Lesson("Blocks")
lesson.screen("Take away 7", "Break a ten first.", Blocks(43))
lesson.screen("Full", Blocks(counts=[19, 18, 12, 7]), "Bundle them.")
lesson""",
}


def test_blocks_are_moved_by_any_means_and_kept_in_a_lesson(visit, tmp_path):
    (folder := tmp_path / "own").mkdir()
    for name, source in NOTEBOOKS.items():
        notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(source)])
        nbformat.write(notebook, folder / f"{name}.ipynb")
    with Server(tmp_path / "home", folder=str(folder)) as server:
        board = visit("voila/render/mine/taught.ipynb?lang=en", at=server.url, size="board")
        board.tap("together")
        page = board.page
        use_every_means(page)
        page.reload()
        expect(page.locator("[data-equation]")).to_have_text("100 + 30 + 11 = 141", timeout=60_000)
        for screen in ("Take away 7", "Full"):
            expect(page.locator(".cd-lesson-head")).to_contain_text(screen)
            page.set_viewport_size({"width": 1920, "height": 1080})
            assert page.locator('.cd-tray [data-worth="1"]').first.bounding_box()["width"] >= 24
            assert board.faults_at_every_size() == {}
            board.button("lesson-next").dispatch_event("click")

        page.set_viewport_size({"width": 1920, "height": 1080})
        page.goto(f"{server.url}voila/render/mine/alone.ipynb")
        expect(page.locator(".cd-tray").first).to_be_visible(timeout=60_000)
        Board(page).settle()
        use_every_means(page)


def use_every_means(page):
    def column(place, part):
        return page.locator(f'[data-place="{place}"] {part}').first

    def expect_counts(*counts):
        expect(page.locator(".cd-place header b")).to_have_text(list(map(str, counts)))

    def by_mouse(start, end):
        page.mouse.move(**start)
        page.mouse.down()
        page.mouse.move(**end, steps=3)
        page.mouse.up()

    expect_counts(0, 0, 4, 3)
    fingers, off_the_mat = Fingers(page), centre(page.locator("[data-equation]"))
    fingers.put(0, {"x": 5, "y": 5})
    fingers.put(0, {"x": 5, "y": 60})
    fingers.drag(centre(column(1, ".cd-spot")), centre(column(0, ".cd-tray")))
    expect_counts(0, 0, 3, 13)
    fingers.tap(centre(column(0, ".cd-spot")))
    expect_counts(0, 0, 3, 12)
    fingers.drag(centre(column(2, "[data-move=add]")), centre(column(2, ".cd-tray")))
    expect_counts(0, 1, 3, 12)
    fingers.lift(0)

    by_mouse(centre(column(0, ".cd-spot")), centre(column(1, ".cd-tray")))
    expect_counts(0, 1, 4, 2)
    by_mouse(centre(column(0, ".cd-spot")), off_the_mat)
    expect_counts(0, 1, 4, 1)

    column(0, "[data-move=bundle]").press("Enter")
    expect(page.locator(".cd-blocks [role=status]")).to_contain_text("It takes 10 ones")
    page.get_by_role("button", name="Break 1 ten into 10 ones").press("Enter")
    expect_counts(0, 1, 3, 11)
    expect(column(1, "[data-move=break]")).to_be_focused()
    expect(page.get_by_role("img", name="11 ones")).to_be_visible()
    expect(page.locator(".cd-carried")).to_have_count(0)
