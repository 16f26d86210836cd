"""The course under Voilà, and the kit in JupyterLab."""

import shutil
import sys
from itertools import product
from pathlib import Path

import pytest
from playwright.sync_api import expect

from chalkdeck.pages.lessons import LESSONS
from chalkdeck.text.languages import LANGUAGES
from tests.lessons.course import COURSE, lesson_in, run
from tests.support import hosted
from tests.support.board import PAINTED, SIZES, Board
from tests.support.repeats import mostly_full
from tests.support.server import Server

WAYS = ("PageDown", "touch", "ArrowRight")
SPREAD = [
    (name, list(LANGUAGES)[at % 3], "laptop", WAYS[(at + at // 3) % 3])
    for at, name in enumerate(COURSE)
]
USUAL = [SPREAD[at] for at in (0, 4, 8, 10)]
"""Each language and each way of paging, with cards, care and columns."""
MATRIX = [
    pytest.param(*each, "PageDown", marks=pytest.mark.full)
    for each in product(COURSE, LANGUAGES, SIZES)
    if (*each, "PageDown") not in SPREAD
]
# The browser's voices arrive late, and its own utterance would refuse a made-up one.
VOICES = """
  window.spoken = [];
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
  const synthesis = Object.assign(new EventTarget(), {
    voices: [],
    getVoices: () => synthesis.voices,
    cancel: () => (spoken.length = 0),
    speak: ({ text, lang }) => spoken.push(`${lang}: ${text}`),
  });
  Object.defineProperty(window, "speechSynthesis", { value: synthesis });
  window.install = (lang, localService) => {
    synthesis.voices.push({ lang, localService });
    synthesis.dispatchEvent(new Event("voiceschanged"));
  };
"""


def address(name, language="en"):
    return f"voila/render/{name}.ipynb?lang={language}"


def screen_number(board):
    return int(board.page.get_attribute("[data-screen]", "data-screen"))


def tap(board, *names):
    for name in names:
        board.button(name).first.tap()
        board.settle()


def go_to(board, at):
    tap(board, "lesson-menu", f"screen-{at}")


def go_on(board, way):
    if way != "touch":
        board.page.keyboard.press(way)
        board.settle()
    elif (reveal := board.page.locator(".cd-question [data-action=reveal]:visible")).count():
        reveal.first.tap()
        board.settle()
    else:
        board.hesitate()
        tap(board, "lesson-next")


def play_a_card(board):
    board.page.locator("[data-card]:enabled").first.tap()
    board.settle()
    if board.button("carry-out").count():
        tap(board, "carry-out")


@pytest.mark.parametrize(
    ("name", "language", "size", "way"), [*mostly_full(SPREAD, *USUAL), *MATRIX]
)
def test_every_screen_is_reached_and_fits(visit, name, language, size, way):
    board, last = visit(address(name, language), size=size), len(lesson_in(name)._screens)
    reached, faults = [], set()
    for _ in range(120):
        at = screen_number(board)
        faults |= {(at, fault) for fault in board.layout_faults(scrolls=size == "phone")}
        if at not in reached:
            reached.append(at)
            expect(board.page.locator(".cd-at-stage h2").first).to_be_visible()
            if board.page.locator(".cd-play").count():
                play_a_card(board)
                continue
        if at == last:
            break
        go_on(board, way)
    assert (reached, faults) == (list(range(last + 1)), set())
    expect(board.page.locator(".cd-toast")).to_be_hidden()


@pytest.mark.full
def test_one_way_forward_stands_out_and_an_enlarged_working_has_one_size(visit):
    board, sizes = visit(address("03-multiplying"), size="board"), set()
    page = board.page
    ways = page.locator(".cd-primary:visible:enabled:not([aria-disabled])")
    tap(board, "together")
    played = False
    while (at := screen_number(board)) < 7:
        inks = ways.evaluate_all("(all) => all.map((e) => getComputedStyle(e).color)")
        assert inks.count("rgb(255, 255, 255)") <= 1, at
        expect(page.locator(".cd-at-options :focus")).to_have_count(0)
        large = page.locator("[data-large] .cd-sentence")
        sizes.update(large.evaluate_all("(all) => all.map((e) => getComputedStyle(e).fontSize)"))
        if page.locator(".cd-play").count() and not played:
            play_a_card(board)
            tap(board, "reveal")
            played = True
        go_on(board, "PageDown")
    assert (played, len(sizes)) == (True, 1), sizes


def test_work_outlasts_a_reload_and_a_dead_kernel_until_start_again(visit, tmp_path):
    with Server(tmp_path) as server:
        board = visit(address("08-care-person"), at=server.url)
        go_to(board, 6)
        play_a_card(board)
        tap(board, "step-next", "pick-seat")
        stage = board.page.locator(".cd-at-stage")
        expect(stage).to_contain_text("Comfort")
        work = stage.inner_text()

        board.page.reload()
        expect(stage).to_have_text(work, use_inner_text=True, timeout=60_000)
        board.ready()
        board.recovering(lambda: [kernel.kill() for kernel in server.kernels()])
        expect(stage).to_have_text(work, use_inner_text=True, timeout=60_000)

        tap(board.ready(), "lesson-menu")
        with board.page.expect_event("load"):
            board.page.tap("dialog [data-action=start-again]")
        tap(board.ready(), "together")
        go_to(board, 6)
        expect(board.page.locator("[data-budget]")).to_have_text("60")
        expect(board.button("pick-seat")).to_have_text("Pick a student")


@pytest.mark.full
def test_a_code_opens_its_case_and_back_returns_to_the_same_screen(visit):
    board = visit(address("10-care-case"))
    go_to(board, 7)
    board.button("open-code").first.tap()
    expect(board.page.get_by_text("Round 1 of 5")).to_be_visible(timeout=60_000)
    expect(board.page.get_by_role("dialog")).to_contain_text("Qiu De-ming, 81")
    board.page.go_back()
    expect(board.page.locator("[data-screen]")).to_have_text("7 / 12", timeout=60_000)


def test_full_screen_is_one_tap_and_so_is_the_way_back(visit):
    board = visit(address("starter"))
    for wanted in (True, False):
        board.tap("lesson-full")
        expect(board.button("lesson-full")).to_have_attribute("aria-pressed", str(wanted).lower())
        assert board.page.evaluate("Boolean(document.fullscreenElement)") is wanted


def test_reading_aloud_needs_a_local_voice_and_says_signs_in_words(visit):
    board = visit(address("01-adding", "zh-Hant"), script=VOICES)
    page, speak = board.page, board.button("lesson-speak")
    page.evaluate("install('zh-TW', false), install('zh-HK', true), install('en-GB', true)")
    expect(speak).to_have_count(0)
    page.evaluate("install('zh_TW', true)")
    tap(board, "lesson-readings")
    go_to(board, 2)
    assert page.evaluate("spoken") == []

    speak.tap()
    spoken = page.evaluate("spoken")
    assert spoken[:2] == ["zh_TW: 猜一猜", "zh_TW: 先不要算。27 出 加 8，會走到哪裡？"]
    assert not any("比 3 多" in each for each in spoken)
    tap(board, "reveal")
    page.wait_for_function("spoken.length === 1 && spoken[0].includes('比 3 多')")
    speak.tap()
    assert page.evaluate("spoken") == []

    tap(board, "lesson-menu", "lang-ja", "close")
    expect(speak).to_have_count(0)


@pytest.fixture(scope="module")
def lab(tmp_path_factory, chromium):
    """Opens a notebook in JupyterLab, and runs all its cells."""
    home, (port,) = tmp_path_factory.mktemp("lab"), hosted.free_ports(1)
    folder, origin = shutil.copytree(LESSONS, home / "lessons"), f"http://127.0.0.1:{port}/"
    command = [
        *(sys.executable, "-m", "jupyterlab", "--no-browser", "--allow-root", "--ip=127.0.0.1"),
        *(f"--port={port}", "--IdentityProvider.token=test", "--expose-app-in-browser"),
        # Each of these would otherwise reach for the internet.
        "--LabApp.news_url=",
        "--LabApp.extension_manager=readonly",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    ]
    settings = hosted.surroundings(Path(sys.executable).parent, home)
    context = chromium.new_context(viewport={"width": 1366, "height": 900}, has_touch=True)
    faults = hosted.watch(context, origin)

    def open_notebook(name):
        page = context.new_page()
        page.goto(f"{origin}doc/workspaces/{name}/tree/{name}.ipynb?token=test")
        page.wait_for_function(
            """() => window.jupyterapp?.shell.currentWidget?.sessionContext
                ?.session?.kernel?.status === "idle" """
        )
        page.evaluate("jupyterapp.commands.execute('notebook:run-all-cells')")
        return page

    with hosted.running(command, "is running at", home / "lab.txt", cwd=folder, env=settings):
        yield open_notebook
        context.close()
    assert faults == []


def test_the_gallery_shows_its_widgets_in_jupyterlab(lab):
    page = lab("gallery")
    outputs = page.locator(".jp-OutputArea-output")
    expect(outputs).to_have_count(len(run("gallery")), timeout=60_000)
    for output in outputs.all():
        output.scroll_into_view_if_needed()
        expect(output.locator(".cd-widget:visible, :scope > img").first).to_be_visible()
    page.locator('button[data-card="×3"]').first.click()
    expect(page.locator("[data-running-number]").first).to_have_text("12")
    page.wait_for_function(PAINTED, arg=".cd-line canvas")


@pytest.mark.full
def test_a_game_of_ones_own_is_played_against_its_bot_in_jupyterlab(lab):
    table = lab("own-game").locator(".cd-game-table")
    table.locator('[data-action="move-2"]').click(timeout=60_000)
    expect(table).to_contain_text("12 left")
    table.locator('[data-action="undo"]').click()
    expect(table).to_contain_text("15 left")


@pytest.mark.full
def test_a_lesson_pages_in_jupyterlab_but_leaves_the_editors_keys_alone(lab):
    board = Board(lab("starter"))
    page, shown = board.page, board.page.locator("[data-screen]")
    board.button("together").click(timeout=60_000)
    expect(shown).to_have_text("1 / 5")
    board.button("lesson-next").press("PageDown")
    expect(board.button("hide")).to_be_visible()
    page.locator(".jp-CodeCell .cm-content").last.click()
    page.keyboard.press("ArrowRight")
    board.button("hide").click()
    expect(board.button("reveal")).to_be_visible()
    expect(shown).to_have_text("1 / 5")


@pytest.mark.full
def test_a_lesson_opens_on_a_very_slow_tablet(visit):
    board = visit("")
    board.page.context.new_cdp_session(board.page).send(
        "Emulation.setCPUThrottlingRate", {"rate": 20}
    )
    board.page.goto(f"{board.page.url}voila/render/03-multiplying.ipynb", timeout=120_000)
    expect(board.button("together")).to_be_visible(timeout=180_000)


def test_a_lesson_opens_on_an_old_browser_that_stalls_while_the_widgets_load(visit):
    stall = "{ const wait = setTimeout; setTimeout = (f, ms) => wait(f, ms === 100 ? 5000 : ms); }"
    old = "delete AbortSignal.any; delete AbortSignal.timeout;"
    board = visit("voila/render/starter.ipynb", script=stall + old)
    expect(board.button("together")).to_be_visible()
    assert board.layout_faults() == []


def test_the_notebook_on_bots_is_served_with_its_words_and_code(visit):
    page = visit(address("write-a-bot")).page
    expect(page.get_by_role("heading", name="How much of that is luck?")).to_be_visible()
    expect(page.locator("pre", has_text='<rect x="120"')).to_be_visible()
