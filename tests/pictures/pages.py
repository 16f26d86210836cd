"""The pages that need no class."""

from itertools import count

from chalkdeck import arithmetic
from tests.pictures.camera import press, step


def games(camera):
    board = camera.open("play-arithmetic", f"players=3&seed={_seed_for('+9', '+9', '−7')}")
    board.moving(lambda: board.play("+9", 33))
    camera.take(board, "guide-game.{}")
    for card, call in (("+9", 42), ("−7", 35)):
        board.hesitate()
        board.moving(lambda: board.play(card, call))  # noqa: B023
    camera.take(board, "table")

    board = camera.open("play-care", "players=3&case=panay&seed=7")
    for _ in range(3):
        board.hesitate()
        board.page.locator("button[data-card]:visible").first.click()
        press(board, "play")
    step(board, 3)
    camera.take(board, "care")


def _seed_for(*cards):
    """The first deal in which each seat holds its card."""
    for seed in count():
        match = arithmetic.deal(players=len(cards), seed=seed)
        if all(card in map(str, match.view(seat).hand) for seat, card in enumerate(cards)):
            return seed
    return None


def lessons(camera):
    board = camera.open("11-columns")
    press(board, "together", *["lesson-next"] * 4)
    step(board, 2)
    camera.take(board, "guide-lesson.{}")

    camera.take(camera.open("worksheets", "code=X445-WND"), "guide-worksheet.{}")

    board = camera.open("edit-lesson")
    board.page.fill('[data-field="start.problems"]', camera.words["problems"])
    board.page.locator("td").first.wait_for()
    camera.take(board, "guide-paste.{}")
    board.moving(board.button("make").click)
    board.hesitate()
    board.page.locator("[data-action^=open-]").nth(2).click()
    board.settle()
    camera.take(board, "guide-editor.{}")

    board.page.goto(f"{camera.server.url}?lang={camera.language}")
    board.page.wait_for_selector("[data-made]")
    camera.take(board, "guide-home.{}")
