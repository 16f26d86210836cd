"""How soon a tap is answered."""

from functools import partial
from statistics import median, quantiles

from tests.benchmarks.browser import REST_MS, new_profile, open_page, time_change
from tests.benchmarks.figure import Figure
from tests.benchmarks.stock import stock_voila, time_button
from tests.browser import test_care
from tests.support.board import GAME, Board
from tests.support.care import ending_in
from tests.support.relay import Relay
from tests.support.server import CHALKDECK, Server

SAMPLES, WARM_UP = 60, 5
DEALT = f"{GAME}?lang=en&mode=standard&players=2&seed=7&clock=0"

CLICK_TO_LAST_STROKE = """async (button) => {
  const canvas = document.querySelector(".cd-track-cells canvas").getContext("2d");
  let painted = null;
  for (const name of ["fill", "stroke", "fillRect", "fillText", "drawImage"]) {
    canvas[name] = (...given) => {
      CanvasRenderingContext2D.prototype[name].apply(canvas, given);
      painted = performance.now();
    };
  }
  const start = performance.now();
  document.querySelector(button).click();
  do await new Promise((go) => setTimeout(go, 100));
  while (!painted || performance.now() - painted < 100);
  return painted - start;
}"""
NOTE_REPLIES = """() => {
  window.replies = [];
  let clicked;
  const timed = ({ target }) => target.matches('[data-key="enter"], [data-action^="step-"]');
  addEventListener("click", (event) => (clicked = timed(event) && performance.now()), true);
  const { setItem } = Storage.prototype;
  Storage.prototype.setItem = function (...given) {
    if (clicked) replies.push(performance.now() - clicked);
    clicked = null;
    setItem.apply(this, given);
  };
}"""
"""A page stores before it draws, so this is the floor: a tap whose redraw cost nothing."""
COUNT_FRAMES = """(element) => {
  const looks = ["scale", "filter", "translate", "background"];
  const look = () => looks.map((name) => getComputedStyle(element)[name]).join();
  const before = look();
  window.counted = new Promise((resolve) => element.addEventListener("pointerdown", async () => {
    let frames = 0;
    do await new Promise(requestAnimationFrame);
    while (++frames < 60 && look() === before);
    resolve(frames);
  }));
}"""


def time_move(board, sample):
    """The first move of a two-player Standard game, undone again so that the hand stays at 27."""
    board.page.bring_to_front()  # a tab in the background gets few frames
    assert len(board.hand()) == 27
    plays = [(card, call) for card, call in board.playable().items() if call != 24]
    card, call = plays[sample % len(plays)]
    board.card(card).click()
    board.keys(*str(call))
    taken = time_change(board.page, '[data-key="enter"]', "[data-running-number]")
    board.settle()
    board.moving(board.button("undo").click)
    return taken


def time_working_step(board, sample):
    """The last steps of the longest working, which have the most on show."""
    board.page.bring_to_front()
    way = "next" if sample % 2 else "back"
    return time_change(board.page, f'[data-action="step-{way}"]', ".cd-sentence")


def at_the_longest_working(profile, server):
    address = f"{server.url}voila/render/explain.ipynb?lang=en&sum=9999/7"
    board = Board(open_page(profile, address)).ready()
    while "left over" not in board.sentence.text_content():
        board.button("step-next").click()
        board.settle()
    return board


def at_a_step_that_moves_a_track(profile, server):
    match = ending_in("won", "guo-dong", 4)
    board = Board(open_page(profile, server.url + test_care.address(match))).ready()
    for turn in match.turns:
        test_care.make(board, turn.move)
        if turn.events:
            break
    tracks = board.page.locator(".cd-track-cells")
    before = tracks.get_attribute("aria-label")
    for _ in turn.events:
        test_care.click(board, "step-next")
        if tracks.get_attribute("aria-label") != before:
            return board.page
    raise AssertionError("no step of this round moves a track")


def time_step(page, sample):
    page.wait_for_timeout(REST_MS)
    way = "next" if sample % 2 else "back"
    return page.evaluate(CLICK_TO_LAST_STROKE, f'[data-action="step-{way}"]')


def beside_the_button(button, *timers):
    """The times of each, taken in turns."""
    rounds = [
        (time_button(button), *(each(n) for each in timers)) for n in range(WARM_UP + SAMPLES)
    ]
    return list(zip(*rounds[WARM_UP:], strict=True))


def frames_to_look_pressed(profile, server, selector):
    """With the connection held up, so that no answer can help."""
    cable = Relay(server.port)
    board = Board(open_page(profile, cable.url + DEALT)).ready()
    board.card(next(iter(board.playable()))).click()  # the keys work once a card is picked
    target = board.page.locator(selector).last
    target.hover()
    board.page.wait_for_timeout(500)
    target.evaluate(COUNT_FRAMES)
    cable.stall()
    board.page.mouse.down()
    frames = board.page.evaluate("counted")
    board.page.close()
    cable.close()
    return frames


def measure(folder):
    with (
        stock_voila(folder) as stock,
        Server(folder, command=CHALKDECK) as server,
        new_profile() as profile,
    ):
        key, card = (
            frames_to_look_pressed(profile, server, selector)
            for selector in ('[data-key="1"]', 'button[data-card][aria-pressed="false"]')
        )
        button = open_page(profile, stock.url)
        board = Board(open_page(profile, server.url + DEALT)).ready()
        working = at_the_longest_working(profile, server)
        board.page.evaluate(NOTE_REPLIES)
        times = beside_the_button(
            button, partial(time_move, board), partial(time_working_step, working)
        )
        button_ms, move_ms, working_ms = map(median, times)
        care = at_a_step_that_moves_a_track(profile, server)
        care.evaluate(NOTE_REPLIES)
        again_ms, step_ms = map(median, beside_the_button(button, partial(time_step, care)))
        move_reply, step_reply = (
            median(each.evaluate("replies")[WARM_UP:]) for each in (board.page, care)
        )
    return [
        Figure("button_ms", "A bare Button under stock Voilà, ms", button_ms),
        Figure("move_ms", "Submit to changed number, 27 cards, ms", move_ms),
        Figure("move_ratio", "  in Buttons", move_ms / button_ms, most=2),
        Figure("move_floor", "  until its reply arrives, in Buttons", move_reply / button_ms),
        Figure("slow_move_ms", "  the slowest tenth, from, ms", quantiles(times[1], n=10)[-1]),
        Figure("working_step_ms", "A step of 9,999 ÷ 7 to changed sentence, ms", working_ms),
        Figure("working_step_ratio", "  in moves at the table", working_ms / move_ms, most=1),
        Figure("care_step_ms", "A care step to painted tracks, ms", step_ms),
        Figure("care_step_ratio", "  in Buttons", step_ms / again_ms, most=2),
        Figure("care_step_floor", "  until its reply arrives, in Buttons", step_reply / again_ms),
        Figure("key_frames", "Frames until a key looks pressed", key, most=1),
        Figure("card_frames", "Frames until a card looks pressed", card, most=1),
    ]
