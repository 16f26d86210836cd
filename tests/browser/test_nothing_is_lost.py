import signal

import pytest
from playwright.sync_api import expect

from tests.support.board import GAME, Board
from tests.support.relay import Relay
from tests.support.server import CHALKDECK, Server, wait_until

DEALT = f"{GAME}?lang=en&mode=standard&players=2&seed=7&clock=0"


@pytest.fixture
def relay(server):
    cable = Relay(server.port)
    yield cable
    cable.close()


def after_one_move(board):
    board.moving(lambda: board.play("×3", 12))
    return board.hand()


def assert_resumed(board, hand):
    expect(board.lost).to_be_hidden(timeout=60_000)
    expect(board.number).to_have_text("12", timeout=60_000)
    assert board.ready().hand() == hand
    card, call = next(iter(board.playable().items()))
    board.play(card, call)
    expect(board.number).to_have_text(str(call))


def centre(locator):
    box = locator.bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def test_a_reload_resumes_at_the_same_move(visit):
    board = visit(DEALT)
    hand = after_one_move(board)
    board.page.reload()
    assert_resumed(board, hand)


def test_a_dead_kernel_is_shown_and_the_game_comes_back(visit, tmp_path):
    with Server(tmp_path) as server:
        board = visit(DEALT, at=server.url)
        hand = after_one_move(board)
        board.recovering(server.kernels()[0].kill)
        assert_resumed(board, hand)
        wait_until(lambda: len(server.kernels()) == 1)


def test_ctrl_c_leaves_no_kernel_and_the_game_outlives_the_server(visit, tmp_path):
    with Server(tmp_path, command=CHALKDECK) as server:
        board = visit(DEALT, at=server.url)
        hand = after_one_move(board)
        (kernel,) = server.kernels()
        assert server.stop(signal.SIGINT) == 0
    assert not kernel.is_running()
    assert len(server.output.splitlines()) == 3, "a teacher sees no warnings"
    board.tap("reconnect")
    expect(board.lost).to_contain_text("start it again")
    with Server(tmp_path, server.port):
        assert_resumed(board, hand)


@pytest.mark.parametrize("warned", [True, False], ids=["beforeunload", "pagehide"])
def test_a_closed_tab_leaves_no_kernel(visit, tmp_path, warned):
    with Server(tmp_path) as server:
        board = visit(DEALT, at=server.url)
        assert len(server.kernels()) == 1
        with board.page.expect_event("close"):
            board.page.close(run_before_unload=warned)
        wait_until(lambda: not server.kernels())


@pytest.mark.full
def test_a_tab_that_vanishes_leaves_no_kernel_but_a_quiet_one_keeps_its_own(visit, tmp_path):
    with Server(tmp_path) as server:
        quiet = visit(DEALT, at=server.url)
        (kept,) = server.kernels()
        cable = Relay(server.port)
        visit(DEALT, at=cable.url)
        cable.close()
        wait_until(lambda: server.kernels() == [kept], seconds=120)
        after_one_move(quiet)
        assert server.kernels() == [kept]


def test_a_cut_connection_is_shown_and_mends_itself(visit, relay):
    board = visit(DEALT, at=relay.url)
    hand = after_one_move(board)
    relay.cut()
    expect(board.lost).to_be_visible()
    relay.mend()
    assert_resumed(board, hand)


def test_taps_made_while_offline_make_one_move(visit, relay):
    board = visit(DEALT, at=relay.url)
    relay.stall()
    for _ in range(3):
        board.card("+1").dispatch_event("click")
        for key in ("2", "5", "enter"):
            board.page.dispatch_event(f'[data-key="{key}"]', "click")
    expect(board.lost).to_be_visible()
    relay.mend()
    expect(board.lost).to_be_hidden()
    expect(board.number).to_have_text("25")
    board.settle()
    assert board.moves() == ["+1 25"]


def test_a_double_tap_and_two_fingers_make_one_move_each(visit):
    board = visit(DEALT)
    devtools = board.page.context.new_cdp_session(board.page)

    def touch(*points, at=None):
        for kind, fingers in (("touchStart", points), ("touchEnd", ())):
            event = {"type": kind, "touchPoints": [{**p, "id": n} for n, p in enumerate(fingers)]}
            devtools.send("Input.dispatchTouchEvent", event | ({"timestamp": at} if at else {}))

    def double_tap(locator):
        """The screen changes between the halves, however slow this machine is."""
        point, now = centre(locator), board.page.evaluate("Date.now() / 1000")
        board.moving(lambda: touch(point, at=now))
        touch(point, at=now + 0.15)
        board.settle()

    board.card("×3").tap()
    board.keys("1", "2")
    double_tap(board.page.locator('[data-key="enter"]'))
    assert board.moves() == ["×3 12"]
    expect(board.page.locator(".cd-problem")).to_be_empty()

    card, call = next(iter(board.playable().items()))
    board.card(card).tap()
    board.keys(*str(call))
    enter = centre(board.page.locator('[data-key="enter"]'))
    touch(enter, {"x": enter["x"] + 12, "y": enter["y"]})
    board.settle()
    assert board.moves() in (["×3 12"], ["×3 12", f"{card} {call}"])

    made = len(board.moves())
    board.moving(lambda: board.play(*next(iter(board.playable().items()))))
    double_tap(board.button("undo"))
    assert len(board.moves()) == made


def test_full_width_digits_count_and_enter_within_a_composition_does_not_submit(visit):
    board = visit(DEALT)
    devtools = board.page.context.new_cdp_session(board.page)
    board.card("×3").tap()
    devtools.send(
        "Input.imeSetComposition", {"text": "１２", "selectionStart": 2, "selectionEnd": 2}
    )
    devtools.send(
        "Input.dispatchKeyEvent",
        {"type": "rawKeyDown", "key": "Enter", "windowsVirtualKeyCode": 13},
    )
    board.settle()
    assert board.moves() == []
    devtools.send("Input.insertText", {"text": "１２"})
    board.page.keyboard.press("Enter")
    expect(board.number).to_have_text("12")


def test_an_empty_or_unreadable_answer_is_not_a_wrong_one(visit):
    board = visit(f"{GAME}?lang=en&seed=7")
    board.tap("play-strict", "clock-0", "start")
    board.play("×3", "")
    expect(board.page.locator(".cd-problem")).to_have_text("Type a number first.")
    board.page.keyboard.type("1o\n")
    expect(board.page.locator(".cd-problem")).to_contain_text("“1o” is not a whole number")
    expect(board.entry).to_have_value("1o")
    assert board.moves() == []


def test_two_tabs_follow_one_game(visit):
    first = visit(DEALT)
    second = Board(first.page.context.new_page())
    second.page.goto(first.page.url)
    second.ready()
    hand = after_one_move(first)
    assert_resumed(second, hand)


def test_blocked_storage_is_said_and_the_game_still_plays(visit):
    board = visit(DEALT, script="Storage.prototype.setItem = () => { throw new Error('full'); }")
    expect(board.page.locator(".cd-warning")).to_be_visible()
    board.play("×3", 12)
    expect(board.number).to_have_text("12")
    assert board.layout_faults() == []


def test_a_damaged_save_is_kept(visit):
    board = visit("?lang=en")
    board.page.evaluate("localStorage.setItem('chalkdeck:arithmetic:', '{broken')")
    board.page.locator("[data-lesson=play-arithmetic]").tap()
    expect(board.ready().page.locator(".cd-at-problems")).to_contain_text("put aside")
    board.tap("start")
    expect(board.number).to_have_text("24")
    assert "{broken" in board.page.evaluate("Object.values(localStorage)")


def test_enter_pressed_twice_does_not_uncover_the_next_hand(visit):
    board = visit(f"{GAME}?lang=en&seed=7")
    board.tap("hands-covered", "start", "uncover")
    board.card("×3").click()
    devtools = board.page.context.new_cdp_session(board.page)
    board.page.keyboard.type("12")
    now = board.page.evaluate("Date.now() / 1000")
    enter = {"type": "keyDown", "key": "Enter", "text": "\r", "windowsVirtualKeyCode": 13}
    devtools.send("Input.dispatchKeyEvent", enter | {"timestamp": now})
    expect(board.button("uncover")).to_be_focused()
    devtools.send("Input.dispatchKeyEvent", enter | {"timestamp": now + 0.2})
    board.settle()
    assert board.hand() == []


def test_a_links_new_game_leaves_the_home_pages_game_and_its_own_last_one(visit):
    board = visit(f"{GAME}?lang=en")
    board.tap("start")
    board.moving(lambda: board.play(*next(iter(board.playable().items()))))
    home, at_home = board.page.url, board.hand()

    board.page.goto(home.removesuffix(f"{GAME}?lang=en") + DEALT)
    after_one_move(board.ready())
    board.tap("menu", "new-game", "players-3", "start")
    expect(board.page.locator("[data-seat]")).to_have_count(3)
    board.page.reload()
    expect(board.ready().page.locator("[data-seat]")).to_have_count(3)
    board.tap("menu", "earlier-games", "earlier-1")
    expect(board.number).to_have_text("12")

    board.page.goto(home)
    assert board.ready().hand() == at_home
