"""The game's page, tapped through its widgets without a browser."""

import pytest
from ipywidgets.widgets import widget

from chalkdeck import ArithmeticPage
from chalkdeck.arithmetic.bots import Bot
from chalkdeck.arithmetic.description import ARITHMETIC_GAME
from chalkdeck.arithmetic.rules.settings import Mode, Settings
from chalkdeck.core.chance import Chance
from chalkdeck.games import saved_game
from chalkdeck.games.seating import Seat
from tests.support import games
from tests.support.arithmetic_page import moves, resume, set_up, visit
from tests.support.games import match_where
from tests.support.kernel import Visitor, tap
from tests.support.repeats import mostly_full

STANDARD = "mode=standard&players=2&seed=7"  # seat 0 holds +1, ×3 and ÷5


@pytest.mark.parametrize(
    "address",
    ["mode=uno&players=3", "MODE=UNO&Players=３", "mode= uno &players=3&fbclid=x&mode=uno"],
)
def test_an_address_opens_on_a_dealt_table(address):
    settings = visit(address).screen.controller.match.settings
    assert (settings.mode, settings.players, settings.strict, settings.clock) == (
        Mode.UNO,
        3,
        False,
        0,
    )


@pytest.mark.parametrize(
    ("address", "named"),
    [
        ("mode=uno&players=9", "players=9"),
        ("mode=poker", "mode=poker"),
        ("mode=uno&seed=abc", "seed=abc"),
        ("mode=uno&clock=-1", "clock=-1"),
        ("mode=uno&clock=", "clock="),
        ("mode=uno&lang=fr", "lang=fr"),
        ("mode=uno&player=3", "“player”"),
        ("mode=uno&mode=endless", "mode twice"),
        ("mode=" + "x" * 10_000, "mode=xxx"),
    ],
)
def test_a_bad_parameter_is_named_on_the_set_up_screen(address, named):
    visitor = visit(address)
    assert named in visitor.screen.problems.lines[0]
    assert "start" in visitor.buttons()


def test_set_up_will_not_deal_a_deck_that_is_too_small():
    visitor = visit()
    visitor.press("mode-uno", "operator-+", "operator-−", "players-3")
    assert "need 19 cards, but the deck has 18" in visitor.screen.problems.lines[0]
    assert "start" not in visitor.buttons()


def test_strict_play_brings_the_published_clock_which_can_be_changed():
    assert set_up("play-strict").screen.clock.seconds == 5
    assert set_up("play-strict", "clock-20").screen.clock.seconds == 20


def test_a_damaged_save_is_set_aside_and_explained():
    visitor = visit(STANDARD, saved="{broken")
    assert visitor.set_aside == ["{broken"]
    assert "put aside" in visitor.screen.problems.lines[0]


def test_an_unplayable_card_comes_back_with_its_reason():
    visitor = visit(STANDARD)
    visitor.play("÷5", 4)
    table = visitor.screen
    assert (moves(visitor), table.hand.selected) == ([], None)
    assert "÷5 comes back" in visitor.note
    assert "4 left over" in table.steps.slides[table.steps.index].sentence


def test_multiplying_the_whole_number_is_met_kindly_and_the_answer_is_kept_back():
    visitor = visit(STANDARD)
    visitor.play("×3", 72)
    shown = visitor.screen.steps._shown
    assert "24 × 3 = 72 is good multiplying" in shown["sentence"]
    assert "12" not in visitor.note + shown["heading"] + shown["sentence"]
    visitor.tap(visitor.screen.keypad, "submit", "12")
    assert visitor.screen.number.value == 12


def test_giving_up_too_soon_points_to_a_card():
    visitor = visit(STANDARD)
    visitor.press("stuck")
    assert (visitor.note, moves(visitor)) == ("You can play! Have a look at +1.", [])


def test_a_stuck_player_is_shown_why_each_card_fails():
    visitor = resume(match_where(lambda view: not view.plays(), Settings(mode=Mode.ENDLESS)))
    visitor.press("stuck")
    table = visitor.screen
    assert "not a mistake" in table.banner.lines[0]
    assert table.hand.crossed == table.hand.cards
    assert [slide.heading.split()[1] for slide in table.steps.slides] == list(
        dict.fromkeys(map(str, table.hand.cards))
    )
    assert all("can't be played" in slide.sentence for slide in table.steps.slides)


def test_a_stuck_player_is_reminded_of_their_function_card():
    stuck = match_where(
        lambda view: view.seat == 0 and not view.plays(), Settings(mode=Mode.ENDLESS), 1
    )
    visitor = resume(stuck)
    visitor.press("stuck")
    assert "could save you" in visitor.note
    visitor.press("end-round")
    assert moves(visitor)[-1] == "stuck"


def test_a_backlog_of_taps_makes_one_move():
    visitor = visit(STANDARD)
    table, moment = visitor.screen, visitor.moment
    for _ in range(5):
        tap(table.hand, "pick", 0, moment=moment)
        tap(table.keypad, "submit", "25", moment=moment)
    assert moves(visitor) == ["+1 25"]


def test_undo_goes_back_past_the_bots_to_a_persons_move():
    visitor = set_up("players-3", "seat-1-random", "seat-2-planner")
    visitor.play_well()
    visitor.run_out(visitor.screen.bot_timer)
    visitor.press("bot-now")
    assert len(moves(visitor)) == 3
    visitor.press("undo")
    assert (moves(visitor), visitor.screen.number.value) == ([], 24)


def test_the_history_brings_back_a_moves_explanation():
    visitor = visit(STANDARD)
    visitor.play("×3", 12)
    visitor.play_well()
    visitor.press("history", "move-1")
    assert visitor.screen.steps.slides[-1].heading == "24, ×3 → 12"


def test_a_change_of_language_keeps_the_step_and_the_chosen_card():
    visitor = visit(STANDARD)
    visitor.play("×3", 12)
    table = visitor.screen
    visitor.tap(table.steps, "move", 1)
    visitor.tap(table.hand, "pick", 0)
    visitor.press("menu", "lang-zh-Hant", "close")
    assert (table.steps.slides[table.steps.index].sentence, table.hand.selected) == (
        "十位不用，只留下 4。",
        0,
    )


def test_when_the_clock_runs():
    visitor = set_up("play-strict", "hands-covered")
    table, clock = visitor.screen, visitor.screen.clock
    assert not clock.running, "a covered hand waits for its owner"
    visitor.tap(table.hand, "uncover")
    assert clock.running

    choosing = clock._lap
    visitor.pick("+1")
    calling = clock._lap
    visitor.pick("×3")
    assert choosing != calling == clock._lap, "it starts again for the call, but only once"

    for stop, go in (("pause", "resume"), ("menu", "close")):
        visitor.press(stop)
        assert not clock.running
        visitor.press(go)
        assert (clock.running, clock._lap) == (True, calling)

    visitor.play("×3", 12)
    visitor.tap(table.hand, "uncover")
    visitor.tap(table.steps, "move", 1)
    assert not clock.running, "someone is stepping through the explanation"
    visitor.tap(table.hand, "pick", 0)
    visitor.run_out(clock)
    assert moves(visitor) == ["×3 12", "timeout"]


def test_a_timed_game_resumes_paused():
    visitor = visit(saved=set_up("play-strict").saved)
    assert not visitor.screen.clock.running
    assert "resume" in visitor.buttons()


@pytest.mark.slow
def test_a_thousand_moves_make_no_new_widget():
    visitor = visit("mode=endless&players=3&seed=1")
    live = len(widget._instances)
    visitor.make_moves(1000)
    assert len(widget._instances) == live


@pytest.mark.slow
@pytest.mark.parametrize("seed", mostly_full(range(9), 2, 3, 7))
def test_random_taps_meet_no_error_no_dead_end_and_lose_nothing(seed):
    chance = Chance(seed, "taps")
    seats = (Seat(), Seat(), Seat(chance.pick(list(Bot))))
    settings = Settings(3, list(Mode)[seed % 3], strict=seed % 2 == 0, clock=5 * (seed % 2))
    match = match_where(lambda view: True, settings, lose_first=1)
    visitor = visit(saved=games.saved(match, seats, covered=seed > 5, aloud=seed % 4 == 3))
    table = visitor.screen
    for _ in range(600):
        buttons = [name for name in visitor.buttons() if name not in ("new-game", "again")]
        chosen = table.controller.chosen
        taps = [
            (table.hand, "uncover", None),
            *[(table.hand, "pick", chance.below(len(table.hand.cards)))] * 3,
            *[(table.keypad, "submit", str(chosen.reached if chosen and chance.below(5) else 77))]
            * 2,
            (table.steps, "move", chance.pick([1, -1])),
            (table.bot_timer, "expire", table.bot_timer._lap),
            (table.clock, "expire", table.clock._lap + chance.below(5)),
        ]
        if table.dialog.visible or chance.below(2):
            visitor.press(chance.pick(buttons))
        else:
            visitor.tap(*chance.pick(taps))
        assert table.note.lines[-1]
        assert moves(visitor) == list(table.controller.match.record.moves)
    assert saved_game.read(ARITHMETIC_GAME, visitor.saved).match.view(
        0
    ) == table.controller.match.view(0)


def test_a_reload_on_the_set_up_screen_keeps_every_choice():
    first = visit()
    first.press("players-4", "mode-uno", "seat-3-greedy", "operator-÷")
    first.tap(first.screen.left, "change", {"name": "name-0", "text": "小美"})
    again = Visitor(ArithmeticPage(), saved=first.saved, unfinished=first.unfinished)
    assert vars(again.page._plan) == vars(first.page._plan)
    assert again.page._plan.seats[0].name == "小美"


def test_the_clock_waits_for_a_reason_to_be_read_and_after_an_undo_but_not_for_a_new_hand():
    visitor = set_up("clock-5", "hands-covered")
    table = visitor.screen
    visitor.tap(table.hand, "uncover")
    visitor.pick("÷5")
    assert not table.clock.running
    visitor.pick("×3")
    assert (table.clock.running, table.steps.slides) == (True, [])

    visitor.tap(table.keypad, "submit", "12")
    visitor.tap(table.steps, "move", 1)
    visitor.tap(table.hand, "uncover")
    assert table.clock.running
    visitor.run_out(table.clock)
    visitor.press("undo")
    assert "resume" in visitor.buttons()


def test_aloud_a_second_try_can_come_before_the_answer_and_undo_drops_only_the_reveal():
    visitor = set_up("answers-aloud")
    visitor.pick("×3")
    visitor.press("not-yet")
    assert (visitor.screen.number.value, "not-yet" in visitor.buttons()) == (24, False)
    visitor.press("reveal", "undo")
    assert (visitor.screen.number.value, moves(visitor)) == (24, ["×3 wrong"])
