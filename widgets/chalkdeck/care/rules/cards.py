"""The cards of the care game. The rules read their numbers; their words are only carried."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches
from enum import StrEnum
from typing import Any, TypeVar

from chalkdeck.core.errors import Refused

Words = Mapping[str, str]
"""One text in one or more languages, by language tag."""


class Status(StrEnum):
    HEALTH = "health"
    FAMILY = "family"
    MOOD = "mood"
    COMFORT = "comfort"


STATUSES = tuple(Status)
LEVELS = range(2, 9)


@dataclass(frozen=True)
class Portrait:
    skin: str = "tan"
    hair: str = "short"
    hair_colour: str = "grey"
    shirt: str = "blue"
    extras: tuple[str, ...] = ()


@dataclass(frozen=True)
class Case:
    """The person whose care is planned."""

    id: str
    level: int
    statuses: tuple[int, ...]
    """In the order of `STATUSES`, as everywhere."""
    age: int | None = None
    portrait: Portrait = Portrait()
    name: Words = field(default_factory=dict, hash=False)
    summary: Words = field(default_factory=dict, hash=False)
    needs: Words = field(default_factory=dict, hash=False)
    plan: Words = field(default_factory=dict, hash=False)
    story: Words = field(default_factory=dict, hash=False)
    endings: Mapping[tuple[Status, bool], Words] = field(default_factory=dict, hash=False)
    """A sentence for each status, by whether it ended high."""


@dataclass(frozen=True)
class Service:
    """A service card or, with `basic`, one of the free ones."""

    id: str
    icons: tuple[Status, ...]
    cost: int = 0
    basic: bool = False
    bonus: str | None = None
    """The case for whom a success counts double."""
    only: str | None = None
    """The one case in whose games this basic card is used."""
    code: str = ""
    name: Words = field(default_factory=dict, hash=False)
    about: Words = field(default_factory=dict, hash=False)


@dataclass(frozen=True)
class Event:
    id: str
    statuses: tuple[int, ...] = (0, 0, 0, 0)
    level: int = 0
    budget: int = 0
    name: Words = field(default_factory=dict, hash=False)
    about: Words = field(default_factory=dict, hash=False)


CardT = TypeVar("CardT", Case, Service, Event)


@dataclass(frozen=True)
class Pack:
    """Everything in the box. A card with several copies is listed once for each."""

    cases: tuple[Case, ...]
    services: tuple[Service, ...]
    basics: tuple[Service, ...]
    events: tuple[Event, ...]
    satisfaction: tuple[frozenset[int], ...]
    """For each status, the faces of its die that succeed."""
    die_faces: int = 6
    top: int = 10
    """Where the status markers stop."""
    file: Any = field(default=None, compare=False, repr=False)
    """What it was read from, for a game to take its own copy of."""

    @property
    def counts(self) -> dict[str, int]:
        return {
            kind: len(getattr(self, kind)) for kind in ("cases", "services", "basics", "events")
        }

    def case(self, name: str) -> Case:
        """By its id, as are `card` and `event`. Raises `ValueError` if there is none."""
        return _with_id(name, self.cases)

    def card(self, name: str) -> Service:
        return _with_id(name, (*self.services, *self.basics))

    def event(self, name: str) -> Event:
        return _with_id(name, self.events)

    def succeeds(self, status: Status) -> frozenset[int]:
        return self.satisfaction[STATUSES.index(status)]

    def ends_high(self, value: int) -> bool:
        return 2 * value >= self.top


def _with_id(name: str, cards: Sequence[CardT]) -> CardT:
    by_id = {card.id: card for card in cards}
    if name not in by_id:
        raise Refused(
            "bad_choice", text=name, allowed=", ".join(get_close_matches(name, by_id, 5, 0))
        )
    return by_id[name]
