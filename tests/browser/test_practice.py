import pytest
from playwright.sync_api import expect

from chalkdeck.practice import codes
from chalkdeck.practice.problems import Kind
from chalkdeck.practice.sheets import Sheet
from chalkdeck.text.languages import LANGUAGES
from tests.support.repeats import mostly_full

PRACTICE = "voila/render/practice.ipynb"
SHEET = Sheet(count=6, seed=5)
CODE = codes.write(SHEET)


def sign_in(board, name="小美"):
    board.page.fill("[data-field=name]", name)
    board.moving(lambda: board.page.keyboard.press("Enter"))


def test_a_child_solves_every_kind_on_a_phone_through_a_reload(visit):
    board = visit(f"{PRACTICE}?lang=en&code={CODE}", size="phone")
    sign_in(board, "<b>Mei</b>")
    for problem in SHEET.problems:
        board.solve(problem)
        if problem.kind is Kind.MISSING:
            board.page.reload()
            expect(board.ready().page.locator("[data-card][aria-pressed=true]")).to_have_text("÷3")
        if problem.kind in (Kind.PLAYABLE, Kind.MISSING, Kind.TARGET):
            board.moving(board.button("next").click)
    board.moving(board.button("mark").click)
    expect(board.page.locator("dialog[open]")).to_contain_text("6 right, 0 to look at again")
    board.moving(board.button("progress").click)
    expect(board.page.locator("h1")).to_have_text("<b>Mei</b>'s progress")
    expect(board.page.get_by_role("img", name="3 known, 0 to try again")).to_be_visible()
    with board.page.expect_download() as saved:
        board.button("save-progress").click()

    other = visit(f"{PRACTICE}?lang=ja", size="phone")
    with other.page.expect_file_chooser() as chooser:
        other.button("load-progress").tap()
    assert chooser.value.element.evaluate("input => input.isConnected"), "as an iPad needs"
    chooser.value.set_files(saved.value.path())
    expect(other.page.locator("h1")).to_have_text("<b>Mei</b>さんの きろく")


@pytest.mark.parametrize("language", mostly_full(LANGUAGES, "zh-Hant"))
def test_every_screen_of_practice_fits(visit, language):
    board = visit(f"{PRACTICE}?lang={language}")
    faults = {"who": board.faults_at_every_size()}
    sign_in(board)
    board.button("grade-3").click()
    faults["choose"] = board.faults_at_every_size()
    board.page.fill("[data-field=code]", CODE.lower())
    board.moving(board.button("use-code").click)
    for problem in SHEET.problems:
        board.button("hint").click()
        faults[problem.kind] = board.faults_at_every_size()
        board.moving(board.button("finish" if problem.kind is Kind.MISTAKE else "next").click)
    board.moving(board.button("mark").click)
    faults["overview"] = board.faults_at_every_size()
    board.moving(board.button("problem-2-blank").click)
    faults["review"] = board.faults_at_every_size()
    for name in ("menu", "progress"):
        board.moving(board.button(name).click)
    faults["progress"] = board.faults_at_every_size()
    assert {screen: found for screen, found in faults.items() if found} == {}


def test_no_tap_and_no_file_loses_an_answer(visit):
    board = visit(f"{PRACTICE}?lang=en&code=WAK-9FQ-ZB6")
    problems, dialog = codes.read("WAK-9FQ-ZB6").problems, board.page.locator("dialog[open]")
    sign_in(board)
    board.keys(*str(problems[0].solution[0]))
    board.moving(board.button("next").click)
    for name in ("overview", f"problem-{len(problems) - 1}-blank"):
        board.moving(board.button(name).click)
    line, mended = problems[-1].solution
    board.moving(board.page.locator(f'[data-row="{line}"]').tap)
    board.page.keyboard.type(str(mended))
    board.moving(board.button("finish").click)
    board.moving(board.button("mark").click)
    expect(dialog).to_contain_text("2 right, 0 to look at again, 10 left open")
    board.moving(board.button("progress").click)
    expect(board.page.locator(".cd-at-summary")).to_contain_text("You answered 2 of 12")
    with board.page.expect_download() as saved:
        board.button("save-progress").click()

    board.moving(board.button("choose").click)
    board.page.fill("[data-field=code]", CODE)
    board.moving(board.button("use-code").click)
    board.keys("7")
    for name in ("menu", "other-child"):
        board.moving(board.button(name).click)
    with board.page.expect_file_chooser() as chooser:
        board.button("load-progress").click()
    board.moving(lambda: chooser.value.set_files(saved.value.path()))
    for name in ("choose", "my-sheets"):
        board.moving(board.button(name).click)
    expect(dialog.locator("small")).to_have_text(
        ["1 of 6 answered.", "2 right, 0 to look at again, 10 left open"]
    )
    assert board.faults_at_every_size() == {}
    board.moving(board.button("close").click)
    board.page.fill("[data-field=code]", "wak9fqzb6")
    board.moving(board.button("use-code").click)
    expect(dialog).to_contain_text("2 right")


def test_a_child_works_a_teachers_sums_in_columns_and_across(visit):
    board = visit(f"{PRACTICE}?lang=en")
    page, faults = board.page, {}
    sign_in(board)
    board.tap("sums-3")
    faults["choose"] = board.faults_at_every_size()
    own = "486 + 257 =\n50 ÷ 7 =\n9999 ÷ 7 =\n9999 × 99 =\n<b>Ken</b> has 2 and gets 3. (2 + 3)"
    with page.expect_file_chooser() as chooser:
        board.button("load-problems").click()
    file = {"name": "a.txt", "mimeType": "text/plain", "buffer": own.encode()}
    board.moving(lambda: chooser.value.set_files(file))
    board.keys("3")
    page.keyboard.type("36")
    board.moving(board.button("next").click)
    for number in "71":
        page.keyboard.type(number)
        board.moving(page.locator("[data-key=enter]").click)
    for name in ("long division", "two rows"):
        faults[name] = board.faults_at_every_size()
        board.moving(board.button("next").click)
    expect(page.locator(".cd-asking")).to_have_text("<b>Ken</b> has 2 and gets 3.")
    page.keyboard.type("5")
    for name in ("finish", "mark"):
        board.moving(board.button(name).click)
    expect(page.locator("dialog[open]")).to_contain_text("2 right, 1 to look at again, 2 left")
    board.moving(board.button("problem-0-wrong").click)
    expect(page.locator("[aria-invalid=true]")).to_have_accessible_name("Answer, tens 3")
    expect(board.sentence).to_contain_text("Perhaps the new ten got lost")
    faults["review"] = board.faults_at_every_size()
    assert {screen: found for screen, found in faults.items() if found} == {}
