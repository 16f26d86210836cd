"""A saved arithmetic game: its record and its seating, as JSON."""

import json
from typing import Any, TypeVar

from chalkdeck.arithmetic.cards import Operator
from chalkdeck.arithmetic.rules import ARITHMETIC, ArithmeticMatch
from chalkdeck.arithmetic.settings import Mode, Settings
from chalkdeck.core.errors import Refused
from chalkdeck.core.match import Match, Record
from chalkdeck.files.seating import LONGEST_NAME, OCCUPANTS, Seat, Seating

FORMAT = 1
LARGEST_SAVE = 1_000_000
"""In characters: about 100,000 moves."""

T = TypeVar("T")


def write(record: Record[Settings], seating: Seating) -> str:
    settings = record.settings
    saved = {
        "format": FORMAT,
        "game": "arithmetic",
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
    return json.dumps(saved, ensure_ascii=False, separators=(",", ":"))


def read(text: str) -> tuple[ArithmeticMatch, Seating]:
    """Play a saved game up to its last move. Raises `Refused` if any part of it is unsound."""
    if len(text) > LARGEST_SAVE:
        raise Refused("damaged_save")
    try:
        saved = json.loads(text)
        if _field(saved, "format", int) <= FORMAT:
            return _open(saved)
    except (ValueError, TypeError, KeyError, RecursionError) as error:
        raise Refused("damaged_save") from error
    raise Refused("newer_save")


def _open(saved: Any) -> tuple[ArithmeticMatch, Seating]:
    if (saved["game"], saved["format"]) != ("arithmetic", FORMAT):
        raise ValueError("not a saved arithmetic game")
    occupants = {str(occupant): occupant for occupant in OCCUPANTS}
    seats = tuple(
        Seat(occupants[seat["occupant"]], _field(seat, "name", str)[:LONGEST_NAME])
        for seat in _field(saved, "seats", list)
    )
    agreed = saved["settings"]
    settings = Settings(
        players=len(seats),
        mode=Mode(agreed["mode"]),
        operators=frozenset(map(Operator, _field(agreed, "operators", str))),
        strict=_field(agreed, "strict", bool),
        clock=_field(agreed, "clock", int),
        first_seat=_field(agreed, "first_seat", int),
        floor_binds_all=_field(agreed, "floor_binds_all", bool),
    )
    record = Record(settings, _field(saved, "seed", int), tuple(_field(saved, "moves", list)))
    seating = Seating(seats, _field(saved, "covered", bool), _field(saved, "aloud", bool))
    return Match(ARITHMETIC, record), seating


def _field(table: Any, name: str, kind: type[T]) -> T:
    value = table[name]
    if type(value) is not kind:
        raise TypeError(f"{name} should be {kind.__name__}")
    return value
