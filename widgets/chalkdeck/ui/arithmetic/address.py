"""The game that a page's address asks for."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from difflib import get_close_matches
from functools import partial
from typing import Any

from chalkdeck.arithmetic.settings import LONGEST_CLOCK, PLAYERS, Mode
from chalkdeck.core.chance import MAX_SEED
from chalkdeck.core.errors import Refused
from chalkdeck.core.typed import excerpt, tidy, whole_number
from chalkdeck.text.languages import LANGUAGES, read_language

MOST_PARAMETERS = 50

_READERS: dict[str, tuple[Callable[[str], Any], str]] = {
    "lang": (read_language, ", ".join(LANGUAGES)),
    "mode": (lambda text: Mode(tidy(text)), ", ".join(Mode)),
    "players": (
        partial(whole_number, lowest=PLAYERS[0], highest=PLAYERS[-1]),
        f"{PLAYERS[0]}–{PLAYERS[-1]}",
    ),
    "seed": (partial(whole_number, lowest=0, highest=MAX_SEED), f"0–{MAX_SEED}"),
    "clock": (partial(whole_number, lowest=0, highest=LONGEST_CLOCK), f"0–{LONGEST_CLOCK}"),
}
GAME_PARAMETERS = ("mode", "players", "seed", "clock")


@dataclass(frozen=True)
class Address:
    values: dict[str, Any] = field(default_factory=dict)
    problems: list[Refused] = field(default_factory=list)

    @property
    def deals(self) -> bool:
        """Whether it says enough to open on a dealt table."""
        return not self.problems and ("mode" in self.values or "players" in self.values)


def read_address(parameters: Iterable[tuple[str, str]]) -> Address:
    """Names that are nothing like ours are passed over: chat apps and hubs add their own."""
    address = Address()
    for written, text in list(parameters)[:MOST_PARAMETERS]:
        name = excerpt(written).strip().casefold()
        if name in _READERS:
            _take(address, name, text)
        elif meant := get_close_matches(name, _READERS, n=1, cutoff=0.8):
            address.problems.append(Refused("unknown_parameter", name=name, meant=meant[0]))
    return address


def _take(address: Address, name: str, text: str) -> None:
    reader, allowed = _READERS[name]
    try:
        value = reader(text)
    except ValueError:
        refused = Refused("bad_parameter", name=name, text=excerpt(text), allowed=allowed)
        address.problems.append(refused)
        return
    if address.values.setdefault(name, value) != value:
        address.problems.append(Refused("repeated_parameter", name=name))
