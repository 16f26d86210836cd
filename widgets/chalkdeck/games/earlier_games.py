"""The games that a new one has replaced on a page, kept to go back to."""

import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial

from chalkdeck.core.errors import Refused
from chalkdeck.games import saved_game
from chalkdeck.games.controller import GameController
from chalkdeck.games.description import GameDescription
from chalkdeck.kit.controls import Button, Group
from chalkdeck.kit.dialog import Content
from chalkdeck.text.catalogue import Catalogue

MOST, MOST_CHARACTERS = 12, 500_000
"""They are stored again with every move."""


def with_another(earlier: list[str], played: GameController) -> list[str]:
    """Latest first."""
    kept = [saved_game.write(played), *earlier]
    while len(kept) > MOST or (len(kept) > 1 and sum(map(len, kept)) > MOST_CHARACTERS):
        kept.pop()
    return kept


def described(say: Catalogue, played: GameController) -> str:
    """Enough to tell one class's game from another's."""
    minutes = max(int(time.time()) - played.moved_at, 0) // 60
    unit, count = next(
        (unit, minutes // size)
        for unit, size in (("days", 1440), ("hours", 60), ("minutes", 1))
        if minutes >= size or size == 1
    )
    when = say(f"earlier.{unit}", count=count) if count else say("earlier.just_now")
    return " · ".join([*[when] * bool(played.moved_at), played.glance(say).detail])


def dialog(
    game: GameDescription, earlier: list[str], reopen: Callable[[str], None], say: Catalogue
) -> Content:
    def buttons() -> Iterator[Button]:
        for number, saved in enumerate(earlier, 1):
            with suppress(Refused):  # it stays stored, for a version that can read it
                played = saved_game.read(game, saved)
                detail = f"{say.listed(played.names(say))} · {played.caption(say)}"
                press = partial(reopen, saved)
                yield Button(f"earlier-{number}", described(say, played), press, detail=detail)

    advice = say("earlier.advice", most=MOST)
    return say("action.earlier_games"), [Group("earlier", tuple(buttons()), advice)]
