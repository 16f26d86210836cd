"""No tap on a game's page discards a game, and a link can be played by one class after another."""

import json
import time
from pathlib import Path

import pytest

from chalkdeck.games import earlier_games, saved_game
from chalkdeck.known_games import GAMES
from tests.support.tables import moves, read_on, take_a_turn, visit

LINK = "players=2&seed=7"


def after_turns(game, count, address=LINK):
    visitor = visit(game, address)
    for _ in range(count):
        take_a_turn(visitor)
    read_on(visitor)
    return visitor


@pytest.mark.parametrize("taps", [("afresh",), ("new-game", "players-3", "start")])
def test_a_replaced_game_is_kept_and_so_is_the_one_that_replaced_it(game, taps):
    visitor = after_turns(game, 2)
    first = moves(visitor)
    visitor.press("menu", *taps)
    assert (moves(visitor), "Earlier games" in visitor.told) == ([], True)
    take_a_turn(visitor)
    second = moves(visitor)

    again = visit(game, LINK, saved=visitor.saved)
    for wanted in (first, second):
        read_on(again)
        again.press("menu", "earlier-games", "earlier-1")
        assert moves(again) == wanted
    assert len(json.loads(again.saved)["earlier"]) == 1


def test_a_link_opened_after_a_break_offers_the_same_deal_afresh(game, monkeypatch):
    dealt = visit(game, LINK).screen.controller
    address = f"code={dealt.code}"
    saved = after_turns(game, 1, address).saved
    assert "afresh" not in visit(game, address, saved=saved).buttons()

    later = time.time() + 45 * 60
    monkeypatch.setattr(time, "time", lambda: later)
    same_class, next_class = (visit(game, address, saved=saved) for _ in range(2))
    assert same_class.screen.dialog.groups[0].lines[0].startswith("45 minutes ago · ")
    same_class.press("close")
    next_class.press("afresh")
    assert (len(moves(same_class)), moves(next_class)) == (1, [])
    assert next_class.screen.controller.view == dealt.view
    assert len(json.loads(next_class.saved)["earlier"]) == 1


def test_a_code_gives_its_own_game_again_after_another_was_started_there(game):
    code = visit(game, LINK).screen.controller.code
    visitor = after_turns(game, 1, f"code={code}")
    visitor.press("menu", "new-game", "players-3", "start")
    reloaded = visit(game, f"code={code}", saved=visitor.saved, unfinished=visitor.unfinished)
    assert (reloaded.screen.dialog.visible, len(reloaded.screen.controller.seats)) == (False, 3)
    opened = visit(game, f"code={code}", saved=visitor.saved)
    opened.press("afresh")
    assert opened.screen.controller.code == code


@pytest.mark.parametrize("taps", [("afresh",), ("new-game", "start")])
def test_the_oldest_game_makes_room_only_after_asking(game, taps):
    played = after_turns(game, 1).screen.controller
    earlier = [saved_game.write(played)] * earlier_games.MOST
    visitor = visit(game, LINK, saved=saved_game.write(played, earlier))
    read_on(visitor)
    visitor.press("menu", *taps)
    assert len(moves(visitor)) == 1
    assert visitor.screen.dialog.groups[0].lines[1] == "Just now · 1 move · Player 1, Player 2"
    visitor.press("drop-and-deal")
    assert (moves(visitor), len(json.loads(visitor.saved)["earlier"])) == ([], earlier_games.MOST)
    assert len(earlier_games.with_another(["x" * 300_000] * 2, played)) == 2


@pytest.mark.parametrize("name", ["arithmetic", "care"])
def test_games_saved_in_format_2_open_whole(name):
    sample = (Path(__file__).parents[1] / f"samples/{name}-2.json").read_text("utf-8").strip()
    played, earlier = saved_game.read_with_earlier(GAMES[name], sample)
    kept = [saved_game.read(GAMES[name], each) for each in earlier]
    assert [len(each.match.turns) for each in (played, *kept)] == [3, 2]
    assert saved_game.write(played, earlier) == sample


def test_what_a_page_keeps_written_follows_moves_undos_and_new_games(game):
    visitor = visit(game, LINK)
    for taps in ([], ["undo"], ["undo"], [], ["menu", "afresh"], []):
        take_a_turn(visitor)
        read_on(visitor)
        visitor.press(*taps)
        played, saved = visitor.screen.controller, json.loads(visitor.saved)
        assert tuple(saved["moves"]) == played.match.record.moves
        assert visitor.saved == saved_game.write(played, saved["earlier"])
    assert len(saved["earlier"]) == 1


def test_half_an_emoji_in_a_name_does_not_spoil_the_save(game):
    visitor = visit(game, "seed=7")
    visitor.tap(visitor.buttons()["players-2"], "change", {"name": "name-0", "text": "Mei\ud83d"})
    visitor.press("start")
    assert saved_game.read(game, visitor.saved).seats[0].name == "Mei?"
