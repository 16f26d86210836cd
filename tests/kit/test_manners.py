"""What an ipywidgets user expects of a widget."""

import random
import re
from html import unescape

import ipywidgets
import numpy as np
import pytest
from IPython.core.formatters import DisplayFormatter

import chalkdeck
from chalkdeck import (
    Dice,
    GameTable,
    Hand,
    Lesson,
    Markdown,
    Picture,
    Question,
    StatusTracks,
    Steps,
    Table,
    Text,
    Track,
    Working,
    arithmetic,
    care,
    explain,
)
from chalkdeck.kit.base.screen import widgets_in
from tests.lessons.course import Learner, run
from tests.support.care import ending_in
from tests.support.kernel import tap

PUBLIC = tuple(k for n in chalkdeck.__all__ if isinstance(k := getattr(chalkdeck, n), type))


def test_every_widget_has_a_readable_repr_and_a_still_form():
    shown = [each for cell in run("gallery") for each in widgets_in(cell) if type(each) in PUBLIC]
    shown = [each for each in shown if getattr(each, "visible", True)]
    assert Hand in map(type, shown)
    for widget in (*shown, chalkdeck.ArithmeticPage(), *run("starter")):
        formats, _ = DisplayFormatter().format(widget)
        assert type(widget).__name__ in formats["text/plain"]
        assert " at 0x" not in formats["text/plain"]
        assert re.search(r"<svg|<img|>[^<>]*\w", formats["text/html"]), widget


def test_a_repr_reads_as_a_call_and_words_stay_text():
    assert repr(Hand(["+8"], selected=0)) == "Hand(cards=[Card.parse('+8')], selected=0)"
    assert "<b>x</b>" not in Table([["<b>x</b>"]])._repr_html_()
    assert "secret" not in Question("Why?", answer="secret")._repr_html_()
    assert "38 + 25" in chalkdeck.Exercise("38 + 25")._repr_html_()
    assert "+8" not in Hand(["+8"], covered=True)._repr_html_()


def test_a_callback_can_be_removed():
    hand, heard = Hand(["+8"]), []
    hand.on_pick(heard.append)
    tap(hand, "pick", 0)
    hand.on_pick(heard.append, remove=True)
    tap(hand, "pick", 0)
    assert len(heard) == 1


@pytest.mark.parametrize("asked", [(43, "-7"), (24, "x3"), ("7 × 8",), ("952 ÷ 28",)])
def test_explained_slides_follow_the_language(asked):
    steps = Steps(explain(*asked, language="ja").slides)
    assert steps._shown["sentence"] == explain(*asked, language="ja").lines[0]
    steps.language, working = "zh-Hant", Working(*asked, language="zh-Hant")
    assert len(steps.slides) == len(working.slides)
    for index in range(len(steps.slides)):
        working.index = steps.index = index
        assert steps._shown == working._shown


def test_dice_roll_by_call_or_by_tap():
    dice, heard = Dice(faces=4), []
    dice.on_roll(heard.append)
    tap(dice, "roll")
    assert heard == []
    assert {roll for _ in range(100) for roll in dice.roll(3)} == {1, 2, 3, 4}
    dice.enabled = True
    tap(dice, "roll")
    assert (len(heard), len(heard[-1])) == (101, 3)


def test_a_long_track_and_a_table_of_decimals():
    tracks = StatusTracks([Track("Water", 250, top=1000)])
    tracks.move("Water", 750)
    assert ">1000<" in tracks._repr_html_()
    assert Table([[1.5, 0.1 + 0.2, np.int64(3), float("nan")]]).rows == [[1.5, 0.3, 3, ""]]


def test_markdown_and_pictures_are_offered_and_html_stays_text(tmp_path):
    words = Markdown(Text(en="**ten** <script>x</script> [a](javascript:x)", ja="**十**"))
    assert "<strong>ten</strong> &lt;script&gt;" in words._html
    assert "href" not in words._html
    words.language = "ja"
    assert "<strong>十</strong>" in words._html
    (tmp_path / "a.PNG").write_bytes(b"png")
    assert (
        'src="data:image/png;base64,cG5n" alt="&quot;A"' in Picture(tmp_path / "a.PNG", '"A')._html
    )
    with pytest.raises(ValueError, match="not a PNG"):
        Picture(__file__)


def test_a_question_takes_a_keyed_number_and_keeps_the_answer_back():
    question = Question("38 + 25?", right=63)
    for given, told in (
        (53, "Your answer: 53 The answer is 63."),
        (63, "Your answer, 63, is right!"),
    ):
        tap(question._keypad, "submit", str(given))
        assert question._told.lines == [f"Your answer: {given}"]
        tap(question._bar, "press", {"name": "reveal"})
        assert " ".join(question._told.lines) == told
        tap(question._bar, "press", {"name": "hide"})


def test_a_number_that_was_keyed_and_not_entered_is_the_answer():
    question = Question("38 + 25?", right=63)
    tap(question._keypad, "typing", "63")
    tap(question._bar, "press", {"name": "reveal"})
    assert question._told.lines == ["Your answer, 63, is right!"]


def lesson_with_controls():
    lesson, dice, drawn = Lesson("Luck"), Dice([1, 1], enabled=True), []
    slider, button = ipywidgets.IntSlider(), ipywidgets.Button()
    button.on_click(lambda _: drawn.append((slider.value, random.random(), lesson.chance.random())))
    lesson.screen("Try", [slider, button, dice])
    return lesson, slider, button, dice, drawn


def test_a_reload_restores_ordinary_controls_and_the_same_chance():
    lesson, slider, button, dice, drawn = lesson_with_controls()
    learner, outside = Learner(lesson), random.getstate()
    learner.press("alone")
    for value in (3, 8):
        slider.comm.handle_msg(
            {"content": {"data": {"method": "update", "state": {"value": value}}}}
        )
        button.comm.handle_msg(
            {"content": {"data": {"method": "custom", "content": {"event": "click"}}}}
        )
        learner.tap(dice, "roll")
    again, slider_again, _, dice_again, drawn_again = lesson_with_controls()
    learner.reloaded(again)
    assert (slider_again.value, drawn_again, dice_again.rolls) == (8, drawn, dice.rolls)
    assert len({number for _, *numbers in drawn for number in numbers}) == 4
    assert random.getstate() == outside


def lesson_with(match):
    lesson = Lesson("Tables")
    lesson.screen("Play", GameTable(match, bots={1: lambda view, moves: random.choice(moves)}))
    return lesson


def test_a_lessons_table_is_saved_with_it_even_with_no_seed_and_a_bot_that_guesses():
    first, second = (arithmetic.deal(players=2) for _ in range(2))
    learner = Learner(lesson_with(first))
    learner.press("together")
    (table,) = learner.find(GameTable)
    for _ in range(3):
        move = first.legal_moves()[0]
        learner.tap(table._view.hand, "pick", first.view(0).hand.index(move.card))
        learner.tap(table._view.keypad, "submit", str(move.call))
        learner.run_out(table._view.bot_timer)
    learner.reloaded(lesson_with(second))
    assert (len(first.moves), second.moves, second.view(0)) == (6, first.moves, first.view(0))


def test_a_lessons_care_table_has_its_debrief_which_a_reload_does_not_print_again():
    def lesson():
        ended = ending_in("status_at_zero", "shu-fen", 2)
        match = care.deal(2, "shu-fen", ended.seed)
        for move in ended.record.moves:
            match.play(move)
        made = Lesson("Care", game="care")
        made.screen("Play", GameTable(match))
        return made

    learner = Learner(lesson())
    learner.press("together", "show-all", "close", "see-ending", "debrief")
    (table,) = learner.find(GameTable)
    while not table._debrief.debrief.complete:
        learner.tap(table._debrief.report, "more")
    learner.press("print")
    assert "Shu-fen" in unescape(learner.printed[0])
    again = learner.reloaded(lesson())
    assert (again.printed, again.find(GameTable)[0]._view.looking_back) == ([], True)
