"""Reading a hand-in of writing, and keeping it under each of its senders."""

import re
from dataclasses import replace

from chalkdeck.care.description import CARE_GAME
from chalkdeck.classroom.store import outside_work, writings
from chalkdeck.classroom.store.database import Database
from chalkdeck.core import decoding, stored
from chalkdeck.core.errors import Refused
from chalkdeck.core.typed import excerpt
from chalkdeck.games import saved_game, written_work
from chalkdeck.games.written_work import WrittenWork
from chalkdeck.practice.work import Child

_OURS = re.compile(rf'\s*\{{\s*"format"\s*:\s*\d+\s*,\s*"game"\s*:\s*"{written_work.KIND}"')


def read(file_name: str, data: bytes) -> WrittenWork | None:
    """None for a file of any other kind. Each game is played through before it is believed."""
    text = decoding.decode(data) if len(data) <= stored.LARGEST_SAVE else None
    if not (text and _OURS.match(text)):
        return None
    try:
        work = written_work.read(text)
        games = [saved_game.read(CARE_GAME, each) for each in work.games]
    except Refused as refused:
        if refused.code == "newer_save":
            raise Refused("newer_progress", text=excerpt(file_name)) from None
        raise Refused("damaged_writing", text=excerpt(file_name)) from None
    return replace(
        work,
        answers=[each for each in work.answers if each.text.strip()],
        games=[written_work.without_names(each) for each in games if each.match.turns],
    )


def senders(work: WrittenWork) -> list[Child]:
    return [Child(work.id + at, name) for at, name in enumerate(work.names)]


def keep(db: Database, work: WrittenWork, sender: Child, pupil_id: int) -> int:
    """Returns how many of its answers and games are new."""
    whose = db, pupil_id, str(sender.id), work.time
    with db.writing():
        outside_work.hand_in(db, pupil_id, sender)
        new = [writings.hand_in_answer(*whose, each) for each in work.answers]
        return sum(new) + sum(writings.hand_in_game(*whose, each) for each in work.games)
