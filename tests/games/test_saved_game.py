import json
from pathlib import Path

import pytest

from chalkdeck.arithmetic.description import ARITHMETIC_GAME
from chalkdeck.arithmetic.house_rules import PUBLISHED
from chalkdeck.core import stored
from chalkdeck.core.errors import Refused
from chalkdeck.games import saved_game
from chalkdeck.text.catalogue import catalogue
from tests.support.games import written

SAMPLE = (Path(__file__).parents[1] / "samples" / "arithmetic-1.json").read_text("utf-8").strip()


def edited(**changes):
    return json.dumps(json.loads(SAMPLE) | changes)


def test_a_game_saved_in_format_1_opens_whole():
    played = saved_game.read(ARITHMETIC_GAME, SAMPLE)
    match, view = played.match, played.match.view(0)
    reached = (len(match.turns), view.round, view.number, view.outcome.losers, written(view.hand))
    assert reached == (235, 9, 6, (3,), "+4 +8 −7")
    assert played.names(catalogue("zh-Hant")) == ["小美", "第2組", "電腦3號", "<b>Ken</b>"]
    assert played.options == {"covered": True, "aloud": False}


def test_writing_undoes_reading():
    again, sample = (
        json.loads(saved_game.write(saved_game.read(ARITHMETIC_GAME, SAMPLE))),
        json.loads(SAMPLE),
    )
    sample["settings"] |= {"players": 4, "house": PUBLISHED}
    assert again == sample | {"format": saved_game.FORMAT, "moved_at": 0, "earlier": []}


@pytest.mark.parametrize(
    "text",
    [
        "",
        "null",
        "[]",
        "{}",
        SAMPLE[:-9],
        "[" * 100_000,
        " " * stored.LARGEST_SAVE + SAMPLE,
        edited(format=0),
        edited(game="chess"),
        edited(seed="7"),
        edited(seed=1),
        edited(seats=[]),
        edited(seats=[1, 2]),
        edited(settings={"mode": "uno"}),
        edited(seats=[{"occupant": "ghost", "name": ""}] * 4),
        edited(covered=1),
        edited(moves=["deal"]),
        edited(moves=["nonsense"]),
        edited(moves=[None]),
        edited(moves=[["deal"]]),
    ],
    ids=range(20),
)
def test_a_damaged_save_is_refused(text):
    with pytest.raises(Refused, match="damaged_save"):
        saved_game.read(ARITHMETIC_GAME, text)


def test_a_newer_format_is_told_from_damage():
    with pytest.raises(Refused, match="newer_save"):
        saved_game.read(ARITHMETIC_GAME, edited(format=saved_game.FORMAT + 1))
