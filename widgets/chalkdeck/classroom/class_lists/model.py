"""A class list as it was read, and its limits."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from chalkdeck.text.catalogue import Catalogue

MEGABYTE = 2**20
LARGEST = 5 * MEGABYTE
"""In bytes, or in characters if it is pasted."""
LARGEST_UNPACKED = 50 * MEGABYTE
MOST_ROWS = 2000
HIGHEST_SEAT = 9999
LONGEST_NAME = 40


@dataclass(frozen=True, order=True)
class ListedPupil:
    seat: int
    name: str


@dataclass(frozen=True)
class Remark:
    """Something to see before the list is used, worded as `roster.note.<code>`."""

    code: str
    values: Mapping[str, object] = field(default_factory=dict, hash=False)

    def describe(self, say: Catalogue) -> str:
        """Plain text, which may quote the file."""
        values = {
            name: say.listed(value) if isinstance(value, tuple) else value
            for name, value in self.values.items()
        }
        return say(f"roster.note.{self.code}", **values)


@dataclass(frozen=True)
class Roster:
    pupils: tuple[ListedPupil, ...]
    """In seat order, one to a seat."""
    notes: tuple[Remark, ...] = ()
