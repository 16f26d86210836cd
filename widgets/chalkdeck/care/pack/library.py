"""A lecturer's own care pack and half-written case. They are kept apart from any one game."""

from dataclasses import asdict, dataclass, field
from typing import Any

from chalkdeck.care.pack.case_form import LOOKS
from chalkdeck.care.pack.schema import Looks
from chalkdeck.core import stored

FORMAT = 1


@dataclass(frozen=True)
class OwnPack:
    """A pack as its author wrote it."""

    file_name: str
    text: str


@dataclass
class Library:
    own_pack: OwnPack | None = None
    draft: dict[str, str] = field(default_factory=dict)
    """The form for a new case, as far as it has been filled in."""


def write(library: Library) -> str:
    return stored.write("care-library", FORMAT, asdict(library))


def read(text: str) -> Library:
    """Raises `Refused` if any part is unsound."""
    return stored.read(text, "care-library", FORMAT, _open)


def _open(saved: Any) -> Library:
    library = stored.checked(Library, saved)
    Looks.model_validate({name: library.draft[name] for name in LOOKS if name in library.draft})
    return library
