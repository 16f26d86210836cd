"""The file in which writing is handed in: a lesson's answers, and games with their journals."""

import secrets
import time
from collections.abc import Iterable
from copy import copy
from dataclasses import dataclass
from typing import Any, NamedTuple

from chalkdeck.core import stored
from chalkdeck.games import saved_game
from chalkdeck.games.controller import GameController
from chalkdeck.games.seating import PUPIL, Seat

KIND, FORMAT = "writing", 1
LONGEST_NAME, LONGEST_TEXT = 40, 2000
MOST_NAMES, MOST_ANSWERS, MOST_GAMES = 12, 200, 10


class WrittenAnswer(NamedTuple):
    lesson: str
    question: str
    text: str


@dataclass(frozen=True)
class WrittenWork:
    id: int
    """Random. It tells two senders with one name apart."""
    time: int
    """In milliseconds since 1970."""
    names: list[str]
    answers: list[WrittenAnswer]
    games: list[str]
    """Saved games."""
    line: str = ""
    """A lesson's hand-in line, which has its other answers too."""


def write(
    names: list[str],
    answers: Iterable[WrittenAnswer],
    games: Iterable[GameController],
    sender: int | None = None,
    line: str = "",
) -> str:
    work = WrittenWork(
        sender or secrets.randbelow(10**9),
        int(time.time() * 1000),
        names,
        [WrittenAnswer(*(words[:LONGEST_TEXT] for words in each)) for each in answers],
        list(map(without_names, games)),
        line,
    )
    return stored.write(KIND, FORMAT, vars(work))


def read(text: str) -> WrittenWork:
    """Raises `Refused` if it is unsound. The games are left for whoever knows their rules."""
    return stored.read(text, KIND, FORMAT, _open)


def without_names(played: GameController) -> str:
    """Names are kept apart from the game, so that deleting a pupil leaves theirs nowhere."""
    nameless = copy(played)
    nameless.seats = tuple(
        Seat(played.game.stand_in if seat.bot else PUPIL, "") for seat in played.seats
    )
    nameless.own_journal = copy(played.own_journal)
    nameless.own_journal.members = ""
    return saved_game.write(nameless)


def _open(table: Any) -> WrittenWork:
    work = stored.checked(WrittenWork, table)
    sound = (
        0 < len(work.names) <= MOST_NAMES
        and all(0 < len(name.strip()) <= len(name) <= LONGEST_NAME for name in work.names)
        and len(work.answers) <= MOST_ANSWERS
        and all(len(words) <= LONGEST_TEXT for each in work.answers for words in each)
        and len(work.games) <= MOST_GAMES
        and 0 <= work.time < 10**15
    )
    if not sound:
        raise ValueError("past a limit")
    return work
