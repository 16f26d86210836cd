"""A lecturer's own care pack and unfinished cases. They are kept apart from any one game."""

from dataclasses import asdict, dataclass, field
from typing import Any

from chalkdeck.care.pack.case_form import LOOKS, Form
from chalkdeck.care.pack.schema import Looks
from chalkdeck.core import stored

FORMAT = 2


@dataclass(frozen=True)
class OwnPack:
    """A pack as its author wrote it."""

    file_name: str
    text: str


@dataclass
class Library:
    own_pack: OwnPack | None = None
    draft: Form = field(default_factory=dict)
    """The form for a new case, as far as it has been filled in."""
    changes: dict[str, Form] = field(default_factory=dict)
    """By a case's id, its form with changes that have not been saved."""
    deleted: list[Form] = field(default_factory=list)
    """Latest first. They can be put back."""


def write(library: Library) -> str:
    return stored.write("care-library", FORMAT, asdict(library))


def read(text: str) -> Library:
    """Raises `Refused` if any part is unsound."""
    return stored.read(text, "care-library", FORMAT, _open, [dict])  # version 2 only adds


def _open(saved: Any) -> Library:
    library = stored.checked(Library, saved)
    for form in (library.draft, *library.changes.values(), *library.deleted):
        looks = {name: form[name] for name in LOOKS if name in form}
        Looks.model_validate({**looks, "extras": form.get("extras", "").split()})
    return library
