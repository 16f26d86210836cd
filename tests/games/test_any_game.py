"""What every game gets from its description: a page, a form, a code, a save and a live table."""

import pytest

from chalkdeck.classroom.store import tables
from chalkdeck.core.chance import Chance
from chalkdeck.games import saved_game
from chalkdeck.games.seating import Seat
from chalkdeck.lesson import any_code
from tests.support.classroom import Pupil
from tests.support.tables import moves, read_on, take_a_turn, visit


def test_the_form_the_address_and_the_code_deal_one_game(game):
    by_form = visit(game, "seed=7")
    by_form.press("players-3", "start")
    played = by_form.screen.controller
    assert any_code.leads_to(played.code.lower()) == (played.code, f"play-{game.name}")
    for address in ("players=3&seed=7", f"code={played.code}"):
        assert visit(game, address).screen.controller.match.view(2) == played.match.view(2)


@pytest.mark.slow
def test_every_choice_of_the_form_outlasts_a_reload_and_reaches_the_code_and_the_save(game):
    chance, dealt = Chance(1, "form"), set()
    for _ in range(12):
        first = visit(game, "seed=7")
        for _ in range(5):
            choices = [n for n, w in first.buttons().items() if w is not first.screen.bar]
            first.press(chance.pick([n for n in choices if "challenge" not in n]))
        again = visit(game, "seed=7", unfinished=first.unfinished)
        assert again.unfinished == first.unfinished
        if "start" in again.buttons():
            again.press("start")
            played = again.screen.controller
            by_code = game.plan(game).seated(*game.read_code(played.code))
            assert (by_code.values, by_code.options) == (played.values, played.options)
            assert by_code.match.seed == 7
            assert saved_game.write(saved_game.read(game, again.saved)) == again.saved
            dealt.add(played.code)
    assert len(dealt) > 3


def test_a_bad_parameter_and_another_activitys_code_are_named(game):
    assert "players=9" in visit(game, "players=9").screen.problems.lines[0]
    assert "another activity" in visit(game, "code=W40Q-XZ36").screen.problems.lines[0]


def test_a_move_is_saved_resumed_and_undone(game):
    first = visit(game, "players=2&seed=7")
    take_a_turn(first)
    again = visit(game, saved=first.saved)
    assert (len(moves(again)), again.screen.controller.view) == (1, first.screen.controller.view)
    again.press("undo")
    assert moves(again) == []


def test_a_bot_moves_when_its_time_is_up_and_is_not_undone_alone(game):
    plan = game.plan(game)
    plan.values["players"], plan.seed = 2, "7"
    played = plan.deal()
    played.seats = tuple(
        Seat() if seat == played.match.to_move else Seat(game.stand_in) for seat in range(2)
    )
    visitor = visit(game, saved=saved_game.write(played))
    take_a_turn(visitor)
    visitor.run_out(visitor.screen.bot_timer)
    assert len(moves(visitor)) == 2
    visitor.press("undo")
    assert moves(visitor) == []


def test_a_new_game_can_be_set_up_without_losing_the_one_in_play(game):
    visitor = visit(game, "players=3&seed=7")
    take_a_turn(visitor)
    visitor.press("menu", "new-game", "players-2", "go-back")
    assert (len(moves(visitor)), len(visitor.screen.players.players)) == (1, 3)


def test_a_live_table_is_played_on_three_devices_and_watched_on_the_board(game, teacher, db):
    pupils = [Pupil(seat) for seat in (1, 2, 3)]
    teacher.start(game.name, "size-3")
    (table,) = tables.tables(db, 1)
    for _ in range(4):
        for pupil in pupils:
            read_on(pupil.look())
        (mover,) = [each for each in pupils if each.screen.controller.acts_here]
        take_a_turn(mover)
    logged = tuple(tables.moves(db, table.id))
    assert len(logged) == 4
    for pupil in (*pupils, pupils[0].reloaded()):
        played = pupil.look().screen.controller
        assert played.match.record.moves == logged
        assert played.code not in pupil.in_the_browser
        assert "undo" not in pupil.buttons()

    assert played.code not in teacher.html
    teacher.touch(f"place-1-{played.match.to_move}")
    read_on(pupils[0].look())
    pupils[0].run_out(pupils[0].screen.bot_timer)
    teacher.touch("table-1")
    assert len(teacher.screen.controller.match.turns) == 5
    assert not teacher.screen.controller.acts_here
