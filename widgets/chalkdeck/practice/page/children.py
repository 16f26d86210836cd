"""The children who share a device."""

import secrets
from dataclasses import dataclass, field

from chalkdeck.core.errors import Refused
from chalkdeck.core.typed import tidy
from chalkdeck.practice.merging import merge
from chalkdeck.practice.progress import MOST_CHILDREN
from chalkdeck.practice.work import Child

IDS = 10**15
"""Small enough for JavaScript to keep exactly."""


@dataclass
class Children:
    all: list[Child] = field(default_factory=list)

    def find(self, wanted: object) -> Child | None:
        return next((child for child in self.all if child.id == wanted), None)

    def add(self, name: str) -> Child:
        if not tidy(name):
            raise Refused("blank_name")
        if tidy(name) in (tidy(child.name) for child in self.all):
            raise Refused("name_taken", name=name.strip())
        return self.take_in(Child(secrets.randbelow(IDS), name.strip()))

    def take_in(self, arrival: Child) -> Child:
        """Another child with the same name stays another child, and gets a number."""
        if known := self.find(arrival.id):
            merge(known, arrival)
            return known
        if len(self.all) >= MOST_CHILDREN:
            raise Refused("too_many_children", limit=MOST_CHILDREN)
        taken, stem = {child.name for child in self.all}, arrival.name[:15]
        names = (arrival.name, *(f"{stem} ({n})" for n in range(2, MOST_CHILDREN + 2)))
        arrival.name = next(name for name in names if name not in taken)
        self.all.append(arrival)
        return arrival
