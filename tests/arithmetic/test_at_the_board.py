"""Calling aloud, the words at a game's end, and sharing a table as it is shown."""

import json
from pathlib import Path

import pytest

from chalkdeck import CarePage
from chalkdeck.arithmetic.rules.events import Ending
from chalkdeck.known_games import GAMES
from chalkdeck.lesson import any_code
from tests.classroom.conftest import classroom, db, teacher  # noqa: F401
from tests.support.arithmetic_page import moves, set_up, visit
from tests.support.classroom import Pupil
from tests.support.kernel import Visitor


def lose_a_round(visitor):
    visitor.pick(visitor.screen.controller.view.plays()[0].card)
    visitor.press("reveal", "wrong")


def test_a_shown_answer_gets_no_second_try_and_one_undo_takes_the_verdict_back():
    visitor = set_up("answers-aloud")
    visitor.pick("×3")
    visitor.press("reveal", "wrong")
    assert moves(visitor) == ["×3 shown"]
    for each in (visitor, visit("seed=7", visitor.saved)):
        assert each.screen.controller.outcome.ending is Ending.WRONG_CALL
    visitor.press("undo")
    assert (moves(visitor), visitor.screen.controller.outcome) == ([], None)


def test_nobody_is_asked_to_go_on_once_the_game_has_ended():
    visitor = set_up("answers-aloud")
    for _ in range(2):
        lose_a_round(visitor)
        assert visitor.note == "Go on when everyone is ready."
        visitor.press("next-round")
    lose_a_round(visitor)
    assert visitor.note == "Thank you all for playing."


def test_an_ordinary_group_name_is_kept_whole():
    visitor = visit("seed=7")
    visitor.tap(visitor.screen.left, "change", {"name": "name-0", "text": "The Mighty Multipliers"})
    visitor.press("start")
    assert visit("seed=7", visitor.saved).note == "The Mighty Multipliers, pick a card."


def test_the_code_and_the_link_follow_the_menu():
    visitor = set_up()
    plain = visitor.screen.controller.code
    visitor.press("menu", "hands-covered", "answers-aloud")
    played, (*_, ways_out, _) = visitor.screen.controller, visitor.screen.dialog.groups
    assert f"code={played.code}" in ways_out.controls[-1].link
    for address in (f"code={played.code}", f"code={plain}&hands=covered&answers=aloud"):
        shared = visit(address).screen.controller
        assert (shared.options, shared.view) == ({"covered": True, "aloud": True}, played.view)
    assert visit(f"code={plain}").screen.controller.options == {"covered": False, "aloud": False}
    visitor.press("hands-open", "answers-typed")
    assert played.code == plain


def test_changing_an_option_does_not_make_it_another_classs_game():
    address = f"code={set_up().screen.controller.code}"
    visitor = visit(address)
    visitor.make_moves(1)
    visitor.press("menu", "hands-covered")
    assert not visit(address, visitor.saved).screen.dialog.visible


def test_a_link_covers_the_hands_of_a_game_that_it_resumes():
    visitor = visit("players=2")
    visitor.make_moves(1)
    assert visit("players=2&hands=covered", visitor.saved).screen.controller.covered


def test_an_option_alone_fills_in_the_form():
    visitor = Visitor(CarePage(), "hands=covered")
    visitor.press("start")
    assert visitor.screen.controller.covered


def test_codes_with_options_keep_their_meaning():
    stored = json.loads((Path(__file__).parents[1] / "samples/option-codes-1.json").read_bytes())
    for code, wanted in stored.items():
        game = GAMES[any_code.leads_to(code)[1].removeprefix("play-")]
        played = game.plan(game).seated(*game.read_code(code))
        hand = [getattr(card, "id", str(card)) for card in played.match.view(0).hand]
        assert [played.options, len(played.seats), " ".join(hand)] == wanted


@pytest.mark.parametrize(("choices", "seconds"), [([], 5), (["clock-20"], 20)])
def test_a_live_table_can_be_strict_and_timed(teacher, choices, seconds):  # noqa: F811
    pupils = [Pupil(1), Pupil(2)]
    teacher.start("arithmetic", "play-strict", *choices)
    first, second = (each.look() for each in pupils)
    assert (first.screen.clock.seconds, first.screen.clock.running) == (seconds, False)
    first.play_well()
    assert not first.screen.clock.visible
    second.look().tap(second.screen.steps, "move", 1)
    assert second.screen.clock.running
    second.run_out(second.screen.clock)
    assert first.look().screen.controller.outcome.ending is Ending.TIME_OUT

    first.press("next-round")
    second.look().play(second.screen.controller.view.plays()[0].card, 999)
    assert first.look().screen.controller.outcome.ending is Ending.WRONG_CALL
    assert first.note == "Go on when everyone is ready."
