"""The game at a live table: its settings as they are stored, and its match."""

from dataclasses import replace
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from chalkdeck.arithmetic.rules.game import ARITHMETIC, ArithmeticMatch
from chalkdeck.arithmetic.rules.settings import Mode, Settings
from chalkdeck.classroom.store import tables
from chalkdeck.classroom.store.activities import Activity
from chalkdeck.classroom.store.database import Database
from chalkdeck.classroom.store.tables import GroupTable
from chalkdeck.core.game import EventT, MoveT, SettingsT, StateT, ViewT
from chalkdeck.core.match import Match, Record
from chalkdeck.core.number_cards import Operator

if TYPE_CHECKING:
    from chalkdeck.care.saved_game import CareGame


def arithmetic_settings(settings: Settings) -> dict[str, Any]:
    signs = "".join(sign for sign in Operator if sign in settings.operators)
    return {"mode": settings.mode, "operators": signs, "strict": settings.strict}


def arithmetic_match(activity: Activity, table: GroupTable) -> ArithmeticMatch:
    """Before any move."""
    agreed = activity.settings
    signs = frozenset(map(Operator, agreed["operators"]))
    settings = Settings(len(table.seats), Mode(agreed["mode"]), signs, agreed["strict"])
    return Match(ARITHMETIC, Record(settings, table.seed))


def care_settings(game: "CareGame") -> str:
    """A saved game, which carries its cards, so that the log outlasts the pack."""
    from chalkdeck.care import saved_game  # pydantic is slow to import

    return saved_game.write(game)


def care_game(activity: Activity, table: GroupTable) -> "CareGame":
    """Before any move. Each hand is its owner's secret."""
    from chalkdeck.care.rules.game import CARE

    model = _model(activity.settings)
    settings = replace(model.match.settings, players=len(table.seats))
    match = Match(CARE, Record(settings, table.seed))
    return replace(
        model, match=match, names=("",) * settings.players, covered=True, played_open=False
    )


def catch_up(
    db: Database, table: GroupTable, match: Match[SettingsT, StateT, MoveT, EventT, ViewT]
) -> list[tuple[EventT, ...]]:
    """Make the logged moves that `match` lacks, and return what came of each."""
    if table.turns <= len(match.turns):
        return []
    return [match.play_written(move) for move in tables.moves(db, table.id, len(match.turns))]


@lru_cache(maxsize=1)
def _model(saved: str) -> "CareGame":
    from chalkdeck.care import saved_game

    return saved_game.read(saved)
