"""What a page sends for a tap, and what the browser is left with."""

import pytest

from chalkdeck import ArithmeticPage, Steps
from chalkdeck.drawing.shapes import Figure, Label
from chalkdeck.drawing.slide import Slide
from chalkdeck.kit.note import Note
from chalkdeck.kit.panel import Panel, PanelContent
from chalkdeck.text.own import Text
from chalkdeck.text.reading_aid import MARKED, ReadingAid
from tests.lessons.course import Learner, lesson_in
from tests.support.kernel import Visitor, on_screen, seen

DEALT = "mode=standard&players=2&seed=7"
AID, SMALL = ReadingAid({"小": "ㄒㄧㄠˇ"}), MARKED.format("小", "ㄒㄧㄠˇ")


def assert_the_browser_is_up_to_date(visitor):
    for widget in on_screen(visitor.page):
        told = dict(seen(widget))
        widget.send_state()
        assert seen(widget) == told


def test_the_browser_ends_up_with_every_change():
    player = Visitor(ArithmeticPage(), DEALT)
    player.make_moves(3)
    assert_the_browser_is_up_to_date(player)
    learner = Learner(lesson_in("01-adding"), "zh-Hant")
    for intent in ("next", "readings", *["advance"] * 12):
        learner.tap(learner.page._bar, intent)
        assert_the_browser_is_up_to_date(learner)


def test_nothing_is_shown_but_by_the_message_that_stores_the_move():
    player, held = Visitor(ArithmeticPage(), DEALT), []
    player.pick("×3")
    before = [dict(seen(widget)) for widget in on_screen(player.page)]
    player.page._browser.send = held.append
    player.tap(player.screen.keypad, "submit", "12")
    assert [seen(widget) for widget in on_screen(player.page)] == before
    (message,) = held
    assert "×3 12" in message["saved"]
    player._hear(message)
    assert [seen(widget) for widget in on_screen(player.page)] != before


@pytest.mark.parametrize("words", ["< 是小於", Text(zh_Hant="< 是小於", en="Less")])
def test_words_that_begin_with_a_less_than_sign_get_their_readings(words):
    note = Note(lines=[words], language="zh-Hant")
    note._reading_aid = AID
    assert seen(note)["lines"] == [f"< 是{SMALL}於"]


def test_markup_gets_no_readings():
    figure = Figure((Label(0, 0, text="小", size=9),), "小")
    steps, panel = Steps([Slide("<小", figure)]), Panel()
    panel.show(PanelContent("<p>小</p>"))
    steps._reading_aid = panel._reading_aid = AID
    assert seen(steps)["_shown"]["sentence"] == f"<{SMALL}"
    assert ">小<" in seen(steps)["_shown"]["svg"]
    assert seen(panel)["_html"] == "<p>小</p>"
