"""Buttons, fields and their groups, as plain values. `Choices` shows them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any, TypeVar

from chalkdeck.text.catalogue import Catalogue

T = TypeVar("T")


@dataclass(frozen=True)
class Button:
    """A button, or with `link` a link. Names are unique within one widget."""

    name: str
    label: str
    press: Callable[[], object] | None = field(default=None, compare=False)
    icon: str = ""
    detail: str = ""
    primary: bool = False
    enabled: bool = True
    chosen: bool | None = None
    """None unless the button is a switch."""
    link: str = ""
    """An address from the home page. In JupyterLab, which has none, the link is left out."""
    spoken: str = ""
    """A fuller name for screen readers, where the label is short."""


@dataclass(frozen=True)
class Copy(Button):
    """Puts a text on the clipboard. It is asked for after the tap, so it is never out of date."""

    text: Callable[[], str] = field(default=str, compare=False)
    done: str = ""
    """Said once it is there."""
    shares: bool = False
    """Opens the device's own list of apps instead, and is left out where there is none."""


@dataclass(frozen=True)
class Field:
    """A line of text to type."""

    name: str
    label: str
    change: Callable[[str], object] = field(compare=False)
    value: str = ""
    placeholder: str = ""
    longest: int = 40
    submits: str = ""
    """The name of the button that Enter presses."""
    fault: str = ""
    """Marks the field, and tells a screen reader what is wrong in it."""


@dataclass(frozen=True)
class Upload:
    """A button that asks for a file. No more than `largest` bytes and one are read of it."""

    name: str
    label: str
    receive: Callable[[str, bytes], object] = field(compare=False)
    largest: int
    many: bool = False
    """Takes any number of files, which may also be dropped anywhere on the page."""


@dataclass(frozen=True)
class Select:
    """One choice among too many for buttons."""

    name: str
    label: str
    change: Callable[[str], object] = field(compare=False)
    options: Sequence[tuple[str, str]]
    """Each is a value and its label."""
    value: str = ""


Control = Button | Field | Select | Upload


@dataclass(frozen=True)
class Group:
    name: str
    controls: tuple[Control, ...] = ()
    heading: str = ""
    cards: tuple[str, ...] = ()
    """Cards to look at, not to tap."""
    lines: tuple[str, ...] = ()
    picture: str = ""
    """A data URI. The lines must tell all that it does."""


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
