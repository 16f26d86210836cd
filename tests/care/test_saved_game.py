import json
from pathlib import Path

import pytest

from chalkdeck.care.description import CARE_GAME
from chalkdeck.care.pack import reading, stored_cards
from chalkdeck.core.errors import Refused
from chalkdeck.games import saved_game

SAMPLE = (Path(__file__).parents[1] / "samples" / "care-1.json").read_text("utf-8").strip()
REACHED = (2, (2, 6, 0, 6), 76, "threshold-ramp", 4)


def reached(game):
    view = game.match.view(0)
    return (
        view.round,
        view.markers.statuses,
        view.markers.budget,
        view.hand[-1].id,
        len(game.finished),
    )


def edited(**changes):
    return json.dumps(json.loads(SAMPLE) | changes)


def test_a_game_saved_in_format_1_opens_whole():
    game = saved_game.read(CARE_GAME, SAMPLE)
    assert reached(game) == REACHED
    assert ([seat.name for seat in game.seats], game.covered, game.step) == (["小美", ""], True, 2)
    assert game.match.settings.pack.events[0].name["zh-Hant"]
    assert saved_game.read(CARE_GAME, saved_game.write(game)).match.view(0) == game.match.view(0)


def test_a_game_opens_after_its_packs_were_removed_or_edited(monkeypatch):
    monkeypatch.setattr(stored_cards, "read", stored_cards.read.__wrapped__)
    ours = reading.builtin()
    dearer = [entry.model_copy(update={"cost": 9}) for entry in ours.service[:5]]
    monkeypatch.setattr(
        reading, "builtin", lambda: ours.model_copy(update={"service": dearer, "event": []})
    )
    game = saved_game.read(CARE_GAME, SAMPLE)
    assert reached(game) == REACHED
    assert game.match.settings.case.name == {"und": "陳阿美"}


@pytest.mark.parametrize(
    "changes",
    [
        {"cards": {}},
        {"cards": []},
        {"names": []},
        {"names": [1]},
        {"moves": ["return"]},
        {"step": 99},
        {"seed": 4},
    ],
)
def test_a_damaged_save_is_refused(changes):
    with pytest.raises(Refused, match="damaged_save"):
        saved_game.read(CARE_GAME, edited(**changes))
