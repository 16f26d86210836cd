"""The care game, from set-up to the printed debrief."""

import re
from itertools import product

import pytest
from playwright.sync_api import expect

from chalkdeck.care.printed_kit import care_kit
from chalkdeck.care.rules.moves import Action
from chalkdeck.text.catalogue import catalogue
from chalkdeck.text.languages import LANGUAGES
from tests.support.board import PAINTED, SIZES
from tests.support.care import PACK, ending_in
from tests.support.repeats import mostly_full

CARE = "voila/render/play-care.ipynb"


def address(match, language="en"):
    case, players = match.settings.case.id, match.settings.players
    return f"{CARE}?lang={language}&case={case}&players={players}&seed={match.seed}"


def click(board, *names):
    """With the mouse: these buttons take turns at one spot, where quick taps are a double tap."""
    for name in names:
        board.button(name).click()
        board.settle()


def make(board, move):
    for area, card in (("hand", move.card), ("public", move.public)):
        if card:
            board.page.locator(f'.cd-at-{area} [data-card="{card}"]').first.click()
    click(board, move.action)
    if board.button("anyway").count():
        click(board, "anyway")


def play_out(board, match):
    for turn in match.turns:
        make(board, turn.move)
        if turn.events:
            click(board, "show-all", "close")
            expect(board.page.locator("[data-budget]")).to_have_text(
                str(turn.events[-1].markers.budget)
            )
            click(board, "see-ending" if turn is match.turns[-1] else "next-round")


def pages(board, html, paper):
    page = board.page.context.new_page()
    page.set_content(html)
    count = len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper)))
    page.close()
    return count


@pytest.mark.parametrize(
    ("outcome", "players"),
    mostly_full(product(("won", "status_at_zero"), (1, 4)), ("won", 4), ("status_at_zero", 1)),
)
def test_a_win_and_a_loss(visit, players, outcome):
    title = {"won": "Everyone wins", "status_at_zero": "broke down"}[outcome]
    match = ending_in(outcome, "de-ming", players)
    board = visit(address(match))
    board.page.wait_for_function(PAINTED, arg=".cd-track-cells canvas")
    play_out(board, match)
    expect(board.banner).to_contain_text(title)
    health = match.view(0).markers.statuses[0]
    expect(board.page.get_by_role("img", name=f"Health: {health} of 10.").first).to_be_visible()

    click(board, "debrief")
    expect(board.button("print")).to_be_enabled(timeout=60_000)
    assert board.page.locator("[data-verdict=waiting]").count() == 0
    expect(board.page.locator("[data-verdict]").first).to_contain_text(re.compile(r"\d+% ± \d"))
    click(board, "print")
    printed = board.page.frame_locator(".cd-printout")
    expect(printed.locator("h2").last).to_have_text("Decisions, apart from luck")
    expect(printed.locator("body")).to_contain_text("For discussion")

    click(board, "replay-0")
    expect(board.page.locator(".cd-at-phases")).to_contain_text("Round 1 of 5")


def test_a_case_written_in_the_form_is_played_saved_as_a_file_and_loaded_again(visit, tmp_path):
    board = visit(f"{CARE}?lang=zh-Hant")
    page = board.page
    click(board, "my-cases", "write-case")
    page.fill('[data-field="name"]', '<b>阿"美"</b>')
    page.fill('[data-field="health"]', "４０")
    board.settle()
    page.reload()
    click(board.ready(), "add-case")
    expect(page.locator(".cd-at-problems")).to_contain_text("健康")
    page.fill('[data-field="health"]', "４")
    click(board, "add-case", "packs")
    with page.expect_download() as download:
        click(board, "save-pack")
    download.value.save_as(tmp_path / "我的.toml")
    click(board, "remove-pack", "close")
    expect(board.button("case:own-1")).to_have_count(0)

    click(board, "packs")
    with page.expect_file_chooser() as chooser:
        click(board, "load-pack")
    chooser.value.set_files({"name": "a", "mimeType": "", "buffer": b"a." * 20_000 + b"a=1"})
    expect(page.locator("dialog[open]")).to_contain_text("超過 8 段")
    with page.expect_file_chooser() as chooser:
        click(board, "load-pack")
    chooser.value.set_files(tmp_path / "我的.toml")
    expect(page.locator("dialog[open]")).to_contain_text("我的.toml")
    click(board, "close", "case:own-1", "start", "close")
    expect(page.locator(".cd-at-case h2")).to_have_text('<b>阿"美"</b>')


@pytest.mark.parametrize("language", mostly_full(LANGUAGES, "en"))
def test_every_screen_fits(visit, language):
    match, faults = ending_in("won", "shu-fen", 1), {}
    board = visit(f"{CARE}?lang={language}&seed=3")

    def check(screen, *names):
        click(board, *names)
        if found := board.faults_at_every_size():
            faults[screen] = found

    check("set-up", "players-4", "case:yue-e")
    check("packs", "packs")
    check("sheets", "print-cases")
    check("cases", "close", "my-cases")
    check("form", "write-case")
    check("endings", "page-endings")
    check("four", "back", "start", "close")
    check("aid", "aid")
    click(board, "close", "menu", "new-game", "players-1", "start", "close")
    board.page.locator(".cd-at-hand [data-card]").first.click()
    click(board, Action.APPLY, Action.PASS, "show-all", "close")
    check("event")
    check("every action", "next-round")

    board.page.set_viewport_size(dict(zip(("width", "height"), SIZES["laptop"], strict=True)))
    board.page.goto(board.page.url.split("voila/")[0] + address(match, language))
    play_out(board.ready(), match)
    check("ending")
    check("debrief", "debrief")
    assert faults == {}
    board.page.set_viewport_size({"width": 1920, "height": 1080})
    chart = board.page.locator(".cd-debrief section > svg")
    chart.evaluate("chart => chart.parentElement.scrollTo(0, 0)")
    expect(chart).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize("language", mostly_full(LANGUAGES, "zh-Hant"))
def test_the_kit_prints_on_whole_pages(visit, language):
    board = visit("")
    for part, sheets in (("cards", 10), ("cases", 14), ("board", 2)):
        html = care_kit(catalogue(language), PACK, part)
        assert [pages(board, html, paper) for paper in ("A4", "Letter")] == [sheets] * 2, part
