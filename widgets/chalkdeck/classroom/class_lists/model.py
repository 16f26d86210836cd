"""A class list as it was read, and its limits."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from chalkdeck.text.catalogue import Catalogue

MEGABYTE = 2**20
LARGEST = 5 * MEGABYTE
"""In bytes, or in characters if it is pasted."""
MOST_ROWS = 2000
HIGHEST_SEAT = 9999


@dataclass(frozen=True)
class ListRow:
    """What a row says about a pupil, whether or not it is one."""

    number: int
    seat: int | None
    name: str
    left_out: str = ""
    """Why it is not taken for a pupil, worded as `roster.why.<code>`."""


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
        if "row" in values:
            return say("roster.note.left_out", why=say(f"roster.why.{self.code}"), **values)
        return say(f"roster.note.{self.code}", **values)


@dataclass(frozen=True)
class Roster:
    pupils: tuple[ListedPupil, ...]
    """In seat order, one to a seat."""
    notes: tuple[Remark, ...] = ()
