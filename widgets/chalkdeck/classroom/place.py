"""One device's place at a live table."""

from collections.abc import Callable
from dataclasses import dataclass

from chalkdeck.classroom.store import tables
from chalkdeck.classroom.store.activities import Activity
from chalkdeck.classroom.store.database import Database
from chalkdeck.classroom.store.tables import GroupTable
from chalkdeck.core.errors import Refused
from chalkdeck.practice.marking import Attempt
from chalkdeck.text.catalogue import Catalogue


@dataclass
class Place:
    db: Database
    activity: Activity
    table: GroupTable
    device: str = ""
    own: int | None = None
    """None on the board, which sees no hand and makes no move."""

    def caption(self, say: Catalogue) -> str:
        """Pupils need their table's number, to sit together."""
        name = "" if self.own is None else self.table.seats[self.own].name
        return " · ".join(filter(None, (say("seat.group", seat=self.table.number), name)))

    def commit(
        self,
        turn: int,
        position: int,
        move: object,
        take_back: Callable[[int], None],
        call: Attempt | None = None,
    ) -> None:
        """Log a move that the rules have accepted, or else take it back."""
        try:
            tables.append(
                self.db,
                self.activity.id,
                self.device,
                turn=turn,
                position=position,
                move=str(move),
                call=call,
            )
        except Refused:
            take_back(turn)
            raise
