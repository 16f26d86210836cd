"""Buttons that the catalogue words."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from chalkdeck.text.catalogue import Catalogue
from chalkdeck.ui.choices import Button, Group

HANDS = {"open": False, "covered": True}


def action(
    say: Catalogue, name: str, press: Callable[[], object], icon: str = "", **look: Any
) -> Button:
    """A button worded as `action.<name>`."""
    return Button(name, say(f"action.{name.replace('-', '_')}"), press, icon, **look)


def switch(
    say: Catalogue,
    key: str,
    options: Mapping[str, object],
    now: object,
    choose: Callable[..., None],
) -> Group:
    """One choice among `options`, worded under `key` and named by its last part."""
    name = key.rpartition(".")[2]
    buttons = (
        Button(
            f"{name}-{option}",
            say(f"{key}.{option}"),
            partial(choose, value),
            detail=say(f"{key}.{option}_detail"),
            chosen=value == now,
        )
        for option, value in options.items()
    )
    return Group(name, tuple(buttons), say(f"{key}.heading"))


def player_counts(say: Catalogue, counts: range, now: int, choose: Callable[[int], None]) -> Group:
    buttons = (Button(f"players-{n}", str(n), partial(choose, n), chosen=n == now) for n in counts)
    return Group("players", tuple(buttons), say("setup.players"))
