"""A game, described once. Pages, codes and live tables take this, and know no game by name."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from chalkdeck.core import codes
from chalkdeck.core.chance import Chance
from chalkdeck.core.game import Game
from chalkdeck.games.controller import GameController
from chalkdeck.games.plan import Plan
from chalkdeck.games.settings import NoCode, Setting, Values

if TYPE_CHECKING:
    from chalkdeck.games.view import GameView

Bot = Callable[[Any, Chance], Any]
"""Chooses a move from a seat's view."""


@dataclass(frozen=True)
class GameDescription:
    """It imports no widget library: `view` does that, when a table is to be shown."""

    name: str
    symbols: str
    """What its lesson codes begin with: one for each version, oldest first."""
    rules: Game[Any, Any, Any, Any, Any]
    settings: tuple[Setting, ...]
    """The players, and then the others, in the order of a code's digits."""
    agree: Callable[[Values], Any]
    """The rules' own settings for some values. Raises `Refused` if they make no game."""
    view: Callable[[], "GameView"]
    bots: Mapping[str, Bot]
    """Weakest first."""
    stand_in: str
    """The bot that plays for a pupil who is away."""
    options: tuple[Setting, ...] = ()
    """How a table is shown. They change no rule, and so may change during a game."""
    controller: Callable[..., GameController] = GameController
    """A subclass, if a move takes several taps."""
    plan: Callable[["GameDescription"], Plan] = field(default=Plan)
    """A subclass, if the form has more to it than the settings."""
    for_children: bool = True
    """Its page and its live table offer 注音 or furigana."""
    same_deal: bool = False
    """A class's tables all get one deal, so that they can be compared."""
    upgrade: Callable[[Any], Any] = field(default=dict)
    """From its saved form of version 1."""

    @property
    def players(self) -> range:
        counts = self.settings[0].options
        return range(counts[0], counts[-1] + 1)

    @property
    def defaults(self) -> Values:
        return {each.name: each.default for each in self.settings}

    def write_code(self, values: Values, seed: int) -> str:
        """With the oldest symbol that will do. Empty if the values fit no code.

        The values may have the table's options among them.
        """
        values = {each.name: each.default for each in self.options} | values
        known = (*self.settings, *self.options)
        changed = [each for each in known if values[each.name] != each.default]
        version = max((each.since for each in changed), default=0)
        usual, rare = self._in_codes(version)
        spelt = rare * any(each in rare for each in changed)
        try:
            digits = [digit for each in usual for digit in each.to_digits(values)]
            digits += [(int(bool(spelt)), 2)] * bool(rare)
            digits += [digit for each in spelt for digit in each.to_digits(values)]
        except NoCode:
            return ""
        return codes.write(self.symbols[version], digits, seed)

    def read_code(self, text: str) -> tuple[Values, int]:
        """The values, with any options that it has, and the seed. Raises `Refused`."""
        digits = codes.read(text, dict.fromkeys(self.symbols, lambda digits: digits))
        usual, rare = self._in_codes(self.symbols.index(codes.spelt(text)[0]))
        values = self.defaults
        for each in usual:
            values |= each.from_digits(digits)
        for each in rare if rare and digits.take(2) else ():
            values |= each.from_digits(digits)
        return values, digits.seed()

    def _in_codes(self, version: int) -> tuple[list[Setting], list[Setting]]:
        """An option that is `since` the first symbol is in no code."""
        known = [each for each in self.settings if each.since <= version]
        options = [each for each in self.options if 0 < each.since <= version]
        usual = [each for each in known if not each.rare]
        return [*usual, *options], [each for each in known if each.rare]
