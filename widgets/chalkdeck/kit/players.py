"""The strip of players."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

import traitlets as t

from chalkdeck.kit.base.still import Chips, Piece
from chalkdeck.kit.base.widget import KitWidget


@dataclass(frozen=True)
class Player:
    """What the strip shows of one seat."""

    name: str
    cards: int | None = None
    unused: int = 0
    """Function cards that are still face down."""
    used: int = 0
    bot: bool = False
    badge: str = ""


class Players(KitWidget, part="players"):
    """Who is playing, what they hold, and whose turn it is.

    >>> players = Players(["Mei", Player("Ken", cards=6, unused=1)], turn=1)
    """

    players: t.List[Any] = t.List(help="Each a `Player`, or just a name.")
    turn = t.Int(None, allow_none=True, min=0, help="The seat to mark, from 0.").tag(sync=True)
    enabled = t.Bool(True, help="Whether players can be tapped.").tag(sync=True)
    _chips: t.List[dict[str, Any]] = t.List().tag(sync=True)

    def __init__(self, players: Iterable[Player | str] = (), **traits: Any) -> None:
        super().__init__(players=list(players), **traits)

    def on_pick(self, callback: Callable[[int], object], remove: bool = False) -> None:
        """Call `callback(seat)` when a player is tapped."""
        self._listen("pick", callback, remove)

    def _handle(self, intent: str, value: Any) -> None:
        if intent == "pick" and self.enabled and value in range(len(self.players)):
            self._tell("pick", value)

    @t.validate("players")
    def _named(self, proposal: t.Bunch) -> list[Player]:
        if not all(isinstance(each, Player | str) for each in proposal.value):
            raise t.TraitError("each of players must be a Player or a name")
        return [Player(each) if isinstance(each, str) else each for each in proposal.value]

    @t.validate("turn")
    def _seated(self, proposal: t.Bunch) -> int | None:
        seat: int | None = proposal.value
        if seat is not None and seat >= len(self.players):
            raise t.TraitError(f"turn is {seat}, but there are {len(self.players)} players")
        return seat

    @t.observe("players", "language")
    def _lay_out(self, _: object) -> None:
        self._chips = list(map(self._chip, self.players))

    def _chip(self, player: Player) -> dict[str, Any]:
        cards = "" if player.cards is None else self.say("count.cards", count=player.cards)
        held = self.say("count.function_cards", count=player.unused + player.used, used=player.used)
        return vars(player) | {"cards": cards, "held": held}

    def _still(self) -> list[Piece]:
        marks = ("▶ " * (seat == self.turn) for seat in range(len(self.players)))
        return [Chips(m + self.say.text(p.name) for m, p in zip(marks, self.players, strict=True))]
