"""All the tables' games, as the board sees them."""

from chalkdeck.classroom.place import Place
from chalkdeck.classroom.store import tables
from chalkdeck.classroom.store.activities import Activity
from chalkdeck.classroom.store.database import Database
from chalkdeck.classroom.store.tables import GroupTable
from chalkdeck.games.controller import GameController


class Overview:
    """Keeps each table's game, and makes only the moves that are new."""

    def __init__(self) -> None:
        self._games: dict[int, GameController] = {}

    def games(self, db: Database, activity: Activity) -> dict[GroupTable, GameController]:
        games = {
            table: Place(db, activity, table).follow(self._games.get(table.id))
            for table in tables.tables(db, activity.id)
        }
        self._games = {table.id: played for table, played in games.items()}
        return games
