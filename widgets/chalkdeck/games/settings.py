"""A game's settings, declared once. Each gives its form, its address, its code and its saved form.

Their values are plain JSON. The game's description turns them into the rules' own types.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass
from functools import partial
from typing import Any

from chalkdeck.core.codes import Digit, Digits
from chalkdeck.core.errors import Refused
from chalkdeck.core.typed import excerpt, whole_number
from chalkdeck.kit.controls import Button, Field, Group, one_of, switch
from chalkdeck.kit.page import address
from chalkdeck.text.catalogue import Catalogue

Values = dict[str, Any]
"""By the settings' names."""
Choose = Callable[[Any], None]


class NoCode(Exception):
    """A value is too long for any code."""


@dataclass(frozen=True)
class Setting:
    """One choice among `options`, whose order is part of every released code."""

    name: str
    words: str
    """The key of its sentences. The last part is its name on the form and in an address."""
    default: Any
    _: KW_ONLY
    in_address: bool = False
    rare: bool = False
    """It takes room in a code only where it is changed, and alone in an address deals nothing."""
    since: int = 0
    """The place of the first of its game's symbols whose codes have it. Older saves lack it too."""

    @property
    def label(self) -> str:
        return self.words.rpartition(".")[2].replace("_", "-")

    @property
    def options(self) -> Sequence[Any]:
        raise NotImplementedError

    def group(self, say: Catalogue, now: Any, choose: Choose) -> Group | None:
        """Its row of the form, if it has one."""
        raise NotImplementedError

    def parameter(self) -> address.Parameter:
        raise NotImplementedError

    def checked(self, value: Any) -> Any:
        """A value from the form or from a save. Raises `Refused`."""
        if type(value) is not type(self.default) or value not in self.options:
            allowed = ", ".join(map(str, self.options))
            raise Refused("bad_choice", text=excerpt(str(value)), allowed=allowed)
        return value

    def to_digits(self, values: Values) -> list[Digit]:
        return [(self.options.index(values[self.name]), len(self.options))]

    def from_digits(self, digits: Digits) -> Values:
        return {self.name: self.options[digits.take(len(self.options))]}


@dataclass(frozen=True)
class Number(Setting):
    allowed: range
    offered: Sequence[int] = ()
    """Of a long range, those that get a button. Any other can be typed."""
    refusal: str = "bad_number"

    @property
    def options(self) -> range:
        return self.allowed

    def group(self, say: Catalogue, now: Any, choose: Choose) -> Group | None:
        labels = {
            n: str(n) if n else say(f"{self.words}_off") for n in self.offered or self.allowed
        }
        group = one_of(self.label, say(self.words), labels, now, choose)
        if not self.offered:
            return group
        other = "" if now in labels else str(now)
        typed = Field(self.label, group.heading, choose, other, say(f"{self.words}_other"), 4)
        return Group(group.name, (*group.controls, typed), group.heading)

    def parameter(self) -> address.Parameter:
        return address.number(self.allowed[0], self.allowed[-1])

    def checked(self, value: int | str) -> int:
        text = str(value).strip() or str(self.default)
        return number_or(self.refusal, text, self.allowed[0], self.allowed[-1])


@dataclass(frozen=True)
class OneOf(Setting):
    named: Mapping[str, Any]
    """Each value, by the key of its sentence."""

    @property
    def options(self) -> list[Any]:
        return list(self.named.values())

    def group(self, say: Catalogue, now: Any, choose: Choose) -> Group:
        return switch(say, self.words, self.named, now, choose)

    def parameter(self) -> address.Parameter:
        return address.one_of({key.replace("_", "-"): each for key, each in self.named.items()})


@dataclass(frozen=True)
class SomeOf(Setting):
    """Any of the signs in `default`, as a string of them."""

    button: str

    @property
    def options(self) -> list[str]:
        subsets = [""]
        for sign in self.default:
            subsets += [subset + sign for subset in subsets]
        return subsets

    def group(self, say: Catalogue, now: str, choose: Choose) -> Group:
        def toggle(sign: str) -> None:
            choose("".join(each for each in self.default if (each in now) != (each == sign)))

        buttons = (
            Button(f"{self.button}-{sign}", sign, partial(toggle, sign), chosen=sign in now)
            for sign in self.default
        )
        return Group(self.label, tuple(buttons), say(self.words))


@dataclass(frozen=True)
class Switch(Setting):
    """One button, on or off."""

    row: str
    """The label of the setting whose row it joins."""

    @property
    def options(self) -> tuple[bool, bool]:
        return False, True

    def group(self, say: Catalogue, now: bool, choose: Choose) -> Group:
        press, detail = partial(choose, not now), say(f"{self.words}_detail")
        return Group(
            self.row, (Button(self.label, say(self.words), press, detail=detail, chosen=now),)
        )


class FirstSeat(Number):
    """The form asks for it beside each seat."""

    def group(self, say: Catalogue, now: Any, choose: Choose) -> None:
        return None


def number_or(refusal: str, text: str, lowest: int, highest: int) -> int:
    """A form has several numbers, so whatever is wrong with one, the refusal says which it is."""
    try:
        return whole_number(text, lowest, highest)
    except Refused:
        raise Refused(refusal, text=excerpt(text), lowest=lowest, highest=highest) from None


def players(allowed: range) -> Number:
    return Number("players", "setup.players", allowed[0], allowed, in_address=True)


def option(name: str, words: str, named: Mapping[str, bool], since: int) -> OneOf:
    """A way of showing a table. It travels in an address and a code, but deals nothing."""
    return OneOf(name, words, False, named, in_address=True, since=since)


def covered(since: int) -> OneOf:
    return option("covered", "setup.hands", {"open": False, "covered": True}, since)
