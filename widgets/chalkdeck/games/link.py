"""The game that a page's address asks for."""

from collections.abc import Iterable

from chalkdeck.core import codes
from chalkdeck.games.controller import GameController
from chalkdeck.games.description import GameDescription
from chalkdeck.games.plan import Plan
from chalkdeck.games.settings import Setting
from chalkdeck.kit.page.address import SEED, Parameter, read_address


def parameters(game: GameDescription) -> dict[str, Parameter]:
    """Those that choose a game, and so keep its saves apart. A table's options do not."""
    return _of(game.settings) | {"seed": SEED, "code": Parameter(codes.spelt, "")}


def _of(settings: Iterable[Setting]) -> dict[str, Parameter]:
    return {each.label: each.parameter() for each in settings if each.in_address}


class Link:
    """Reading the address fills in the plan."""

    def __init__(self, plan: Plan, given: Iterable[tuple[str, str]]) -> None:
        game = plan.game
        address = read_address(given, parameters(game) | _of(game.options))
        asked = [each for each in game.settings if each.label in address.values]
        shown = (each for each in game.options if each.label in address.values)
        self.options = {each.name: address.values[each.label] for each in shown}
        plan.values |= {each.name: address.values[each.label] for each in asked} | self.options
        plan.seed = str(address.values.get("seed", plan.seed))
        self._plan, self.problems = plan, address.problems
        self.code: str | None = address.values.get("code")
        self.deals = not self.problems and bool(self.code or not all(s.rare for s in asked))
        """Whether it says enough to open on a dealt table."""

    def deal(self) -> GameController:
        """Raises `Refused`."""
        plan = self._plan
        return plan.seated(*plan.game.read_code(self.code)) if self.code else plan.deal()
