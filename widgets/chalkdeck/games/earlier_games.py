"""The games that a new one has replaced on a page, kept to go back to."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial

from chalkdeck.core.errors import Refused
from chalkdeck.games import saved_game
from chalkdeck.games.controller import GameController
from chalkdeck.games.description import GameDescription
from chalkdeck.games.seating import names
from chalkdeck.kit.controls import Button, Group, action
from chalkdeck.kit.dialog import Content
from chalkdeck.kit.earlier_work import how_long_ago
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
    return _in_a_line(how_long_ago(say, played.moved_at), played.glance(say).detail)


def no_room(
    game: GameDescription, going: list[str], go_on: Callable[[], None], say: Catalogue
) -> Content:
    lines = [say("earlier.will_go")]
    for saved in going:
        with suppress(Refused):
            seats, moves, moved_at = saved_game.outline(game, saved)
            when, players = how_long_ago(say, moved_at), say.listed(names(say, seats))
            lines.append(_in_a_line(when, say("earlier.moves", count=moves), players))
    sure = action(say, "drop-and-deal", go_on, "play", primary=True)
    return say("action.earlier_games"), [
        Group("going", lines=tuple(lines)),
        Group("close", (sure,)),
    ]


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


def _in_a_line(*parts: str) -> str:
    return " · ".join(filter(None, parts))
