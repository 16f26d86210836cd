"""One device's place at a live table, and the log that it shares."""

from dataclasses import dataclass

from chalkdeck.classroom.store import tables
from chalkdeck.classroom.store.activities import Activity
from chalkdeck.classroom.store.database import Database
from chalkdeck.classroom.store.journals import ClassFigures, TableJournal
from chalkdeck.classroom.store.tables import GroupTable
from chalkdeck.games.controller import Call, GameController
from chalkdeck.games.seating import PUPIL, Seat
from chalkdeck.known_games import GAMES
from chalkdeck.practice.marking import Attempt
from chalkdeck.practice.problems import Problem
from chalkdeck.text.catalogue import Catalogue


@dataclass
class Place:
    db: Database
    activity: Activity
    table: GroupTable
    device: str = ""
    own: int | None = None
    """None on the board."""

    @property
    def name(self) -> str:
        return f"{self.table.id} {self.own}"

    @property
    def live(self) -> bool:
        return self.activity.live

    @property
    def journal(self) -> TableJournal:
        return TableJournal(self.db, self.activity, self.table, self.device, self.own)

    @property
    def figures(self) -> ClassFigures:
        return ClassFigures(self.db, self.activity.class_id)

    def follow(self, played: GameController | None = None) -> GameController:
        """The table's game, up to date with the log. One from an earlier look is carried on."""
        game, table = GAMES[self.activity.kind], self.table
        seats = [Seat(game.stand_in if each.bot else PUPIL, each.name) for each in table.seats]
        if not (played and played.log and played.log.name == self.name):
            values, moves = tables.values_of(self.activity), tables.moves(self.db, table.id)
            return game.controller(game, values, table.seed, seats, moves, log=self)
        known, played.log = len(played.match.turns), self
        played.follow(tables.moves(self.db, table.id, known) if table.turns > known else (), seats)
        return played

    def caption(self, say: Catalogue) -> str:
        """Pupils need their table's number, to sit together."""
        name = "" if self.own is None else self.table.seats[self.own].name
        return " · ".join(filter(None, (say("seat.group", seat=self.table.number), name)))

    def commit(self, turn: int, seat: int, move: str, call: Call | None) -> None:
        attempt = (
            Attempt(Problem.playing(call.number, [call.card]), (call.called,)) if call else None
        )
        tables.append(
            self.db,
            self.activity.id,
            self.device,
            turn=turn,
            position=seat,
            move=move,
            call=attempt,
        )
