"""What a page's address asks for."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from difflib import get_close_matches
from typing import Any, NamedTuple

from chalkdeck.core import fragment
from chalkdeck.core.chance import MAX_SEED
from chalkdeck.core.errors import Refused
from chalkdeck.core.typed import excerpt, tidy, whole_number
from chalkdeck.text.languages import LANGUAGES, read_language

MOST_PARAMETERS = 50


class Parameter(NamedTuple):
    read: Callable[[str], Any]
    """Raises `ValueError`."""
    allowed: str
    """Empty where the refusal itself says what is wrong."""


def number(lowest: int, highest: int) -> Parameter:
    return Parameter(lambda text: whole_number(text, lowest, highest), f"{lowest}–{highest}")


def one_of(named: Mapping[str, Any]) -> Parameter:
    names, values = list(named), list(named.values())
    return Parameter(lambda text: values[names.index(tidy(text))], ", ".join(names))


SEED = number(0, MAX_SEED)


@dataclass(frozen=True)
class Address:
    values: dict[str, Any] = field(default_factory=dict)
    problems: list[Refused] = field(default_factory=list)


def read_address(given: Iterable[tuple[str, str]], own: Mapping[str, Parameter]) -> Address:
    """Names that are nothing like ours are passed over: chat apps and hubs add their own."""
    address, known = Address(), {"lang": Parameter(read_language, ", ".join(LANGUAGES)), **own}
    for written, text in list(given)[:MOST_PARAMETERS]:
        name = excerpt(written).strip().casefold()
        if name in known:
            _take(address, name, text, known[name])
        elif meant := get_close_matches(name, known, n=1, cutoff=0.8):
            address.problems.append(Refused("unknown_parameter", name=name, meant=meant[0]))
    return address


def carried(given: Iterable[tuple[str, str]], after_hash: str) -> fragment.Homework | None:
    """The homework in a link, if it is a link to any. Raises `Refused` if that has not arrived."""
    if not any(name.casefold() == fragment.PARAMETER for name, _ in given):
        return None
    return fragment.read(after_hash)


def _take(address: Address, name: str, text: str, parameter: Parameter) -> None:
    try:
        value = parameter.read(text)
    except ValueError as error:
        refused = Refused("bad_parameter", name=name, text=excerpt(text), allowed=parameter.allowed)
        if isinstance(error, Refused) and not parameter.allowed:
            refused = error
        address.problems.append(refused)
        return
    if address.values.setdefault(name, value) != value:
        address.problems.append(Refused("repeated_parameter", name=name))
