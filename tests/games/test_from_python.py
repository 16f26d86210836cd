"""Either game, and an author's own, as a script and a `GameTable` have them."""

import json
from xml.etree import ElementTree

import pytest

from chalkdeck import ArithmeticPage, CarePage, GameTable, arithmetic, care, load_pack, play_games
from tests.lessons.course import names_in
from tests.support.kernel import Visitor, tap

NIM = names_in("own-game")["nim"]
each_game = pytest.mark.parametrize("dealer", [arithmetic, care, NIM], ids=["sums", "care", "nim"])


def press(table, widget, name):
    tap(getattr(table._view, widget), "press", {"name": name})


def bots_time(table):
    tap(table._view.bot_timer, "expire", table._view.bot_timer._lap)


@pytest.mark.parametrize(
    ("match", "page", "address"),
    [
        (
            arithmetic.deal(players=3, mode="uno", seed=7),
            ArithmeticPage,
            "players=3&mode=uno&seed=7",
        ),
        (arithmetic.deal(seed=7, rules="race-to-100"), ArithmeticPage, "rules=race-to-100&seed=7"),
        (care.deal(players=2, case="shu-fen", seed=7), CarePage, "players=2&case=shu-fen&seed=7"),
        (care.deal(mode="low-income", seed=7), CarePage, "mode=low-income&seed=7"),
    ],
)
def test_a_deal_is_that_of_the_page_with_the_same_address(match, page, address):
    assert match.view(0) == Visitor(page(), address).screen.controller.match.view(0)


@each_game
def test_a_match_is_played_to_its_end_undone_saved_and_loaded(dealer, tmp_path):
    match = dealer.deal(players=2, seed=7)
    while match.to_move is not None:
        assert match.outcome is None
        ElementTree.fromstring(match._repr_svg_())
        match.play(str(match.legal_moves()[-1]) if len(match.moves) % 2 else match.legal_moves()[0])
    assert (bool(match.outcome), match.legal_moves()) == (True, [])
    match.save(tmp_path / "game.json")
    loaded = dealer.load(tmp_path / "game.json")
    assert (loaded.moves, loaded.outcome) == (match.moves, match.outcome)
    loaded.undo()
    assert (loaded.moves, loaded.to_move is None) == (match.moves[:-1], False)


@pytest.mark.parametrize(
    ("act", "sentence"),
    [
        (lambda: arithmetic.deal(seed=7).play("÷5 4"), "÷5 cannot be played on this number."),
        (lambda: arithmetic.deal(seed=7).play("jump"), "“jump” is not a move."),
        (lambda: arithmetic.deal(seed=7).view(2), "There is no seat 2."),
        (lambda: arithmetic.deal(seed=7).undo(), "No move has been made"),
        (lambda: arithmetic.deal(players=7), "from 2 to 6"),
        (lambda: arithmetic.deal(players=7, language="zh-TW"), "2 到 6"),
        (lambda: arithmetic.deal(mode="poker"), "standard, endless, uno"),
        (lambda: arithmetic.load(__file__), "not a saved match"),
        (lambda: care.deal(case="nobody"), "shu-fen"),
        (lambda: care.deal(seed=-1), "whole number"),
        (lambda: NIM.deal(seed=1).play(4), "“4” is not one of these: 1, 2, 3."),
        (lambda: GameTable(NIM.deal(), bots={2: "random"}), "There is no seat 2."),
        (lambda: GameTable(NIM.deal(), bots={1: "wise"}), "random, clever"),
        (lambda: GameTable(NIM.deal(), names="Ann"), "as a list"),
    ],
)
def test_a_refusal_is_a_value_error_with_a_sentence(act, sentence):
    with pytest.raises(ValueError, match=sentence):
        act()


def test_care_takes_a_pack_as_loaded_or_by_its_path():
    path = "tests/samples/pack-1.toml"
    views = [care.deal(case="a-mei", seed=1, pack=pack).view(0) for pack in (path, load_pack(path))]
    assert views[0] == views[1]
    assert views[0].settings.case.id == "a-mei"


@each_game
def test_many_games_give_flat_rows_and_each_bot_has_each_seat(dealer):
    def first(view, moves):
        return moves[0]

    rows = play_games(dealer, [first, "random"], games=2, seed=3)
    assert rows == json.loads(json.dumps(play_games(dealer, [first, "random"], games=2, seed=3)))
    seated = [(row["game"], row["seat"], row["bot"]) for row in rows]
    assert seated == [(0, 0, "first"), (0, 1, "random"), (1, 0, "random"), (1, 1, "first")]
    assert {type(value) for row in rows for value in row.values()} <= {int, bool, str}
    assert all(row["finished"] and "won" in row for row in rows)


def test_the_notebooks_bot_beats_guessing():
    rows = play_games(NIM, ["clever", "random"], games=100)
    assert sum(row["won"] for row in rows if row["bot"] == "clever") > 90
    assert sum(row["won"] for row in rows) == 100


@each_game
def test_a_table_follows_python_and_its_bot_and_tells_of_each_move(dealer):
    match, told = dealer.deal(players=2, seed=7), []
    table = GameTable(match, ["Ann", "Robot"], {1: lambda view, moves: moves[0]})
    table.on_move(note := lambda seat, move: told.append((seat, move)))
    match.play(first := match.legal_moves()[0])
    assert (table._view.players.turn, table._view.bot_timer.running) == (1, True)
    second = match.legal_moves()[0]
    bots_time(table)
    assert told == [(0, first), (1, second)]
    assert [each.name for each in table._view.players.players] == ["Ann", "Robot"]

    table.on_move(note, remove=True)
    press(table, "bar", "undo")
    assert match.moves == []
    match.play(first)
    assert len(told) == 2


def test_two_tables_of_one_match_follow_each_other():
    match = arithmetic.deal(seed=7)
    one, other = GameTable(match), GameTable(match, language="ja")
    tap(one._view.hand, "pick", list(map(str, one._view.hand.cards)).index("×3"))
    tap(one._view.keypad, "submit", "12")
    assert (match.moves, other._view.number.value) == (["×3 12"], 12)


def test_a_bot_that_makes_no_legal_move_is_named_once_and_not_asked_again():
    table, said = GameTable(NIM.deal(), bots={0: lambda view, moves: 9}), []
    table._view.bot_timer.send = said.append
    bots_time(table)
    assert said == [{"trouble": "“9” is not one of these: 1, 2, 3."}]
    assert not table._view.bot_timer.running
