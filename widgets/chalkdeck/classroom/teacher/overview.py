"""All the tables at a glance. It shows nothing that is not on the table for all to see."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from chalkdeck.arithmetic.rules.game import ArithmeticMatch
from chalkdeck.arithmetic.rules.settings import Mode
from chalkdeck.care.pictures.statuses import SYMBOLS
from chalkdeck.classroom import games
from chalkdeck.classroom.store import tables
from chalkdeck.classroom.store.activities import Activity, ActivityKind
from chalkdeck.classroom.store.database import Database
from chalkdeck.classroom.store.tables import GroupTable
from chalkdeck.practice import codes
from chalkdeck.text.catalogue import Catalogue

if TYPE_CHECKING:
    from chalkdeck.care.saved_game import CareGame


@dataclass(frozen=True)
class Glance:
    table: GroupTable
    headline: str
    detail: str
    turn: int | None
    code: str
    """Empty until the activity has ended."""


class Overview:
    """Keeps each table's match, and makes only the moves that are new."""

    def __init__(self) -> None:
        self._activity_id: int | None = None
        self._matches: dict[int, ArithmeticMatch] = {}
        self._games: dict[int, CareGame] = {}

    def glances(self, say: Catalogue, db: Database, activity: Activity) -> list[Glance]:
        if activity.id != self._activity_id:
            self._activity_id, self._matches, self._games = activity.id, {}, {}
        glance = self._care if activity.kind is ActivityKind.CARE else self._arithmetic
        return [glance(say, db, activity, table) for table in tables.tables(db, activity.id)]

    def care_game(self, db: Database, activity: Activity, table: GroupTable) -> "CareGame":
        if table.id not in self._games:
            self._games[table.id] = games.care_game(activity, table)
        games.catch_up(db, table, self._games[table.id].match)
        return self._games[table.id]

    def _arithmetic(
        self, say: Catalogue, db: Database, activity: Activity, table: GroupTable
    ) -> Glance:
        if table.id not in self._matches:
            self._matches[table.id] = games.arithmetic_match(activity, table)
        match = self._matches[table.id]
        games.catch_up(db, table, match)
        view = match.view(0)
        parts = [
            say("table.round", round=view.round),
            say("room.tables.played", count=len(view.played)),
        ]
        if view.settings.mode is Mode.STANDARD:
            parts[1] = say("room.tables.left", count=sum(each.cards for each in view.players))
        detail = say("end.game_over") if match.to_move is None else " · ".join(parts)
        code = "" if activity.live else codes.write(codes.Deal(match.settings, match.seed))
        return Glance(table, str(view.number), detail, None if view.outcome else view.turn, code)

    def _care(self, say: Catalogue, db: Database, activity: Activity, table: GroupTable) -> Glance:
        game = self.care_game(db, activity, table)
        view = game.match.view(0)
        statuses = " ".join(map("{}{}".format, SYMBOLS.values(), view.markers.statuses))
        stage = (
            say(f"care.outcome.{view.outcome}", round=view.round)
            if view.outcome
            else say("care.round", round=view.round, rounds=view.settings.by_level.rounds)
        )
        code = "" if activity.live else game.code
        return Glance(
            table, str(view.markers.budget), f"{statuses} · {stage}", game.match.to_move, code
        )
