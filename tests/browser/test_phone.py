"""On a phone, upright or on its side, a turn, a problem and a lesson's screen need no scrolling."""

import re

import pytest
from playwright.sync_api import expect

from chalkdeck.arithmetic.rules.settings import Mode, Settings
from chalkdeck.practice import codes
from chalkdeck.practice.sheets import Drill, Sheet
from chalkdeck.practice.sum_skills import SUM_GRADES
from chalkdeck.text.languages import LANGUAGES
from tests.browser.test_layout import LONG_NAMES, take_up
from tests.lessons.course import ARITHMETIC
from tests.support.board import GAME
from tests.support.games import match_where

PHONES = {"upright": (390, 844), "on its side": (844, 390)}
SHORT_TOO = PHONES | {"short": (375, 667)}
BOARDS = {"board": (1920, 1080), "laptop": (1366, 768)}
WITH_READINGS = "location.host && localStorage.setItem('chalkdeck:readings', 'on')"
"""They make Chinese wider and Japanese taller, so both are tried with them."""
EVERY_LANGUAGE = [pytest.param(each, marks=pytest.mark.full) for each in LANGUAGES]
CUT_LABEL = "all => all.some((each) => each.scrollWidth > each.clientWidth)"


class Looking:
    def __init__(self, board, sizes=PHONES):
        self.board, self.page, self.sizes, self.faults = board, board.page, sizes, []

    def press(self, *names):
        for name in names:
            self.board.hesitate()
            self.page.locator(f'[data-action="{name}"]:visible').first.click()
            self.board.settle()

    def offers(self, name):
        return self.page.locator(f'[data-action="{name}"]:visible:enabled').count()

    def look(self, screen, *names):
        self.press(*names)
        for way, (width, height) in self.sizes.items():
            self.page.set_viewport_size({"width": width, "height": height})
            self.board.settle()
            self.board.settle()  # a number line asks for another picture when its width changes
            found = self.board.layout_faults()
            if self.page.eval_on_selector_all(".cd-steps header > *", CUT_LABEL):
                found.append("a working's label is cut")
            self.faults += [f"{screen}, {way}: {fault}" for fault in dict.fromkeys(found)]


def open_page(visit, path, language, sizes=PHONES):
    address = f"{path}{'&' if '?' in path else '?'}lang={language}"
    return Looking(visit(address, size="phone", script=WITH_READINGS), sizes)


def test_a_turn_with_27_cards_and_its_working(visit):
    phone = open_page(visit, f"{GAME}?players=2&seed=7", "zh-Hant", SHORT_TOO)
    expect(phone.page.locator(".cd-at-note ruby").first).to_be_visible()
    expect(phone.page).to_have_title("算術遊戲 · Chalkdeck")
    phone.board.moving(lambda: phone.board.play("×3", 72))
    phone.look("a wrong call")
    phone.look("its working", "step-next")
    assert phone.page.locator(".cd-picture").bounding_box()["height"] > 200
    phone.press("step-size")
    expect(phone.board.card("×3")).to_be_visible()
    assert not phone.faults, "\n".join(phone.faults)


@pytest.mark.parametrize("language", EVERY_LANGUAGE)
def test_every_stage_of_a_game(visit, language):
    phone = open_page(visit, f"{GAME}?seed=7", language, SHORT_TOO)
    board = phone.board
    phone.look("27 cards", "clock-30", "start")
    board.card("÷5").click()
    phone.look("a card comes back")
    phone.look("a hint", "hint")
    phone.press("menu", "answers-aloud", "hands-covered")
    phone.look("covered", "close")
    phone.press("menu", "hands-open", "close")
    board.card("×3").click()
    phone.look("called aloud")
    phone.look("a verdict", "reveal")
    phone.look("a round ends", "wrong")
    phone.look("a function card", "next-round", "function-card")

    six = Settings(6, Mode.UNO, clock=600)
    busy = match_where(lambda view: view.seat == 0 and view.played and view.plays(), six, 2)
    take_up(board, busy, LONG_NAMES)
    phone.look("six players", "resume")
    phone.look("two function cards", "function-card")
    stuck = match_where(lambda view: view.seat == 0 and not view.plays(), Settings(6), 2)
    take_up(board, stuck, LONG_NAMES)
    phone.look("last chance", "stuck")
    phone.look("game over", "end-round")
    assert not phone.faults, "\n".join(phone.faults)


@pytest.mark.parametrize("language", EVERY_LANGUAGE)
@pytest.mark.parametrize("grade", [None, 2, 4], ids=["cards", "sums", "long sums"])
def test_a_practice_problem_of_each_kind(visit, language, grade):
    sheet = Sheet(Drill(frozenset(SUM_GRADES[grade])) if grade else Drill(), count=8, seed=3)
    phone = open_page(visit, f"voila/render/practice.ipynb?code={codes.write(sheet)}", language)
    phone.page.fill("[data-field=name]", "Christabella")
    phone.press("begin")
    for at in range(sheet.count):
        phone.look(at)
        while phone.offers("hint"):
            phone.look(f"{at}, with hints", "hint")
        if phone.page.locator("[data-box]:visible").count():
            phone.board.keys("1")
        phone.press("next" if at + 1 < sheet.count else "finish")
    phone.press("mark")
    phone.page.locator('[data-action^="problem-"]').first.click()
    for at in range(sheet.count):
        phone.look(f"{at}, marked", *["next"] * bool(at))
    # Ten rows of long division cannot each be 44 px in 390. The keys move from square to square.
    squares = re.compile(r"(on its side|marked, upright): small:  +\d?$")
    faults = [each for each in phone.faults if not (grade == 4 and squares.search(each))]
    assert not faults, "\n".join(faults)


def walk(looking):
    """Each screen as it opens, with its answers shown, and after a wrong call."""
    page = looking.page
    looking.look("cover")
    looking.press("together")
    last = int(page.text_content("[data-screen]").split("/")[1])
    for at in range(1, last + 1):
        looking.look(at, *["lesson-next"] * (at > 1))
        yield at
        if asked := looking.offers("reveal"):
            looking.look(f"{at}, revealed", *["reveal"] * asked)
        elif page.locator("[data-card]:enabled").count():
            page.locator("[data-card]:enabled").first.click()
            looking.board.settle()
            if page.locator("[data-key]:enabled:visible").count():
                looking.board.keys("9", "9", "enter")
            looking.look(f"{at}, played")
        yield at


@pytest.mark.full
@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", ARITHMETIC)
def test_every_screen_of_a_lesson(visit, name, language):
    looking = open_page(visit, f"voila/render/{name}.ipynb", language, PHONES | BOARDS)
    for at in walk(looking):
        assert looking.page.locator('button :text("Next"):visible').count() <= 1, at
        alone = looking.page.locator(
            ".cd-lesson-column:only-child > .cd-question:not(:has(.cd-at-revealed > *)) h2,"
            ".cd-lesson-opening:has(+ :empty) p, .cd-lesson-column:only-child > .cd-code-link p"
        )
        sizes = alone.evaluate_all("all => all.map((e) => parseInt(getComputedStyle(e).fontSize))")
        assert min(sizes, default=99) >= 40, f"screen {at} is mostly empty on a board"
    assert not looking.faults, "\n".join(looking.faults)


def test_the_card_map_is_drawn_tall_and_a_tap_marks_its_column(visit):
    board = visit("voila/render/05-which-cards.ipynb?lang=en", size="phone")
    for name in ("together", "lesson-menu", "screen-3"):
        board.hesitate()
        board.tap(name)
    picture = board.page.locator(".cd-map:visible")
    box = picture.get_by_text("45").bounding_box()
    assert box["height"] >= 11
    board.hesitate()
    board.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] - 20)
    expect(board.sentence).to_contain_text("fit on 45.")
    assert board.faults_at_every_size() == {}
