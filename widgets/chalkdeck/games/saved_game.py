"""A saved arithmetic game: its record and its seating, as JSON."""

from typing import Any

from chalkdeck.arithmetic.rules.game import ARITHMETIC, ArithmeticMatch
from chalkdeck.arithmetic.rules.settings import Mode, Settings
from chalkdeck.core import stored
from chalkdeck.core.match import Match, Record
from chalkdeck.core.number_cards import Operator
from chalkdeck.core.stored import field
from chalkdeck.games.seating import LONGEST_NAME, OCCUPANTS, Seat, Seating

FORMAT = 1


def write(record: Record[Settings], seating: Seating) -> str:
    settings = record.settings
    saved = {
        "settings": {
            "mode": settings.mode,
            "operators": "".join(sign for sign in Operator if sign in settings.operators),
            "strict": settings.strict,
            "clock": settings.clock,
            "first_seat": settings.first_seat,
            "floor_binds_all": settings.floor_binds_all,
        },
        "seats": [{"occupant": seat.occupant, "name": seat.name} for seat in seating.seats],
        "covered": seating.covered,
        "aloud": seating.aloud,
        "seed": record.seed,
        "moves": record.moves,
    }
    return stored.write("arithmetic", FORMAT, saved)


def read(text: str) -> tuple[ArithmeticMatch, Seating]:
    """Play a saved game up to its last move. Raises `Refused` if any part of it is unsound."""
    return stored.read(text, "arithmetic", FORMAT, _open)


def _open(saved: Any) -> tuple[ArithmeticMatch, Seating]:
    occupants = {str(occupant): occupant for occupant in OCCUPANTS}
    seats = tuple(
        Seat(occupants[seat["occupant"]], field(seat, "name", str)[:LONGEST_NAME])
        for seat in field(saved, "seats", list)
    )
    agreed = saved["settings"]
    settings = Settings(
        players=len(seats),
        mode=Mode(agreed["mode"]),
        operators=frozenset(map(Operator, field(agreed, "operators", str))),
        strict=field(agreed, "strict", bool),
        clock=field(agreed, "clock", int),
        first_seat=field(agreed, "first_seat", int),
        floor_binds_all=field(agreed, "floor_binds_all", bool),
    )
    record = Record(settings, field(saved, "seed", int), tuple(field(saved, "moves", list)))
    seating = Seating(seats, field(saved, "covered", bool), field(saved, "aloud", bool))
    return Match(ARITHMETIC, record), seating
