"""Buttons that the catalogue words."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, TypeVar

from chalkdeck.text.catalogue import Catalogue
from chalkdeck.ui.choices import Button, Group

T = TypeVar("T")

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


def one_of(
    name: str, heading: str, labels: Mapping[T, str], now: T, choose: Callable[[T], object]
) -> Group:
    """One choice among values that come with their labels."""
    buttons = (
        Button(f"{name}-{value}", label, partial(choose, value), chosen=value == now)
        for value, label in labels.items()
    )
    return Group(name, tuple(buttons), heading)


def player_counts(say: Catalogue, counts: range, now: int, choose: Callable[[int], None]) -> Group:
    return one_of("players", say("setup.players"), {n: str(n) for n in counts}, now, choose)
