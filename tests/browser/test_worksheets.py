"""A teacher makes a sheet."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from chalkdeck.practice import codes
from chalkdeck.practice.sheets import Drill, Sheet
from chalkdeck.practice.skills import GRADE_2
from chalkdeck.practice.worksheets.worksheet import worksheet
from chalkdeck.text.catalogue import catalogue
from chalkdeck.text.languages import LANGUAGES
from tests.support.repeats import mostly_full

PAGE = "voila/render/worksheets.ipynb"
RECORD_PRINTING = "window.print = () => (top.printed = document.title)"


def downloaded(board, button):
    with board.page.expect_download() as download:
        board.button(button).click()
    return Path(download.value.path()).read_text("utf-8")


def test_from_a_code_to_paper(visit):
    first, wanted = Sheet(count=5, seed=3), Sheet(Drill(GRADE_2), 6, 3)
    board = visit(f"{PAGE}?lang=en&code={codes.write(first)}", script=RECORD_PRINTING)
    page, paper = board.page, board.page.frame_locator(".cd-preview iframe")
    code, faults = page.locator(".cd-at-code h2"), page.locator(".cd-at-faults")
    expect(paper.locator(".problem")).to_have_count(5)

    board.tap("grade-2", "count-6", "versions-2", "key")
    page.fill("[data-field=title]", "<i>Monday</i>")
    expect(paper.locator("h1")).to_have_text(["<i>Monday</i>"] * 2)
    page.reload()
    board.ready()
    expect(code).to_have_text(codes.write(wanted))
    sheet = worksheet(catalogue("en"), wanted, versions=2, key=False, title="<i>Monday</i>")
    assert downloaded(board, "save") == sheet
    board.tap("print")
    page.wait_for_function("window.printed?.includes('Monday')")

    board.tap("new-numbers")
    expect(code).not_to_have_text(codes.write(wanted))
    page.fill("[data-field=code]", "W234-5678")
    board.tap("open-code")
    expect(faults).to_contain_text("not a lesson code")
    mending = codes.write(Sheet(error="rule.keeps_tens"))
    page.fill("[data-field=code]", mending.lower())
    expect(code).to_have_text(mending)
    board.tap("choose-error", "error-add.drops_carry")
    expect(code).to_have_text(codes.write(Sheet(error="add.drops_carry")))

    board.tap("source-own")
    expect(board.button("print")).to_be_disabled()
    typed = page.locator("[data-field=own]")
    typed.fill("24 x3\n1.5+2\n４３－７")
    expect(faults).to_contain_text("Line 2, “1.5+2”: Decimals are not covered")
    first = page.locator(".cd-at-readings tr").nth(1)
    expect(first).to_contain_text("Card24, ×3 → 12")
    board.tap("read_as-sums", "layout-columns")
    expect(first).to_contain_text("Sum24 × 3 = 72")
    expect(paper.locator(".squares")).to_have_count(4)
    board.tap("read_as-typed")
    with page.expect_file_chooser() as chooser:
        board.button("load-problems").click()
    data = "練習\r\n２７＋８".encode("cp932")
    chooser.value.set_files({"name": "a.csv", "mimeType": "text/csv", "buffer": data})
    expect(paper.locator(".problem").first).to_contain_text("27")
    board.tap("undo-load")
    expect(paper.locator(".problem")).to_have_count(4)
    page.reload()
    board.ready()
    expect(typed).to_have_value("24 x3\n1.5+2\n４３－７")
    assert downloaded(board, "save-problems") == "# Chalkdeck problems 2\n24 ×3\n43 −7\n"

    board.tap("source-cards")
    expect(paper.locator(".cut > div")).to_have_count(72)


@pytest.mark.parametrize("language", mostly_full(LANGUAGES, "en"))
def test_every_choice_fits_every_screen(visit, language):
    board = visit(f"{PAGE}?code=typo")
    board.tap(f"lang-{language}", "source-skills", "grade-3")
    assert board.faults_at_every_size() == {}
    board.tap("sums-3")
    assert board.faults_at_every_size() == {}
    board.tap("source-error", "choose-error")
    assert board.faults_at_every_size() == {}
    board.tap("close", "source-own")
    board.page.fill("[data-field=own]", "3-5\n" * 30)
    expect(board.page.locator(".cd-at-faults")).to_contain_text("30")
    assert board.faults_at_every_size() == {}
