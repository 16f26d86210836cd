"""The next game, as far as it has been chosen."""

import secrets
from collections.abc import Iterable, Iterator
from dataclasses import astuple, replace
from functools import partial
from typing import TYPE_CHECKING, Any

from chalkdeck.core.chance import MAX_SEED
from chalkdeck.core.errors import Refused
from chalkdeck.core.typed import whole_number
from chalkdeck.games.controller import GameController
from chalkdeck.games.seating import GROUP, LONGEST_NAME, PEOPLE, Seat
from chalkdeck.games.settings import Setting, Values
from chalkdeck.kit.controls import Button, Field, Group
from chalkdeck.text.catalogue import Catalogue

if TYPE_CHECKING:
    from chalkdeck.games.description import GameDescription


SHORT_SEEDS = 1_000_000
"""Short enough to copy from a board."""


def fresh_seed() -> str:
    return str(secrets.randbelow(SHORT_SEEDS))


class Plan:
    """Its values are as typed, so it may for a while be one that cannot be dealt."""

    def __init__(self, game: "GameDescription") -> None:
        self.game, self.seed = game, fresh_seed()
        self.values = game.defaults | {each.name: each.default for each in game.options}
        self.seats = [Seat()] * game.players[-1]
        """One for every possible seat, so that names outlast a change in the number of players."""

    def choose(self, name: str, value: Any) -> None:
        if name == "players":
            if self.seats[0].occupant == GROUP:  # a class of groups stays a class of groups
                for seat in range(self.values["players"], value):
                    self.change_seat(seat, occupant=GROUP)
            if self.values.get("first_seat", 0) >= value:
                self.values["first_seat"] = 0
        self.values[name] = value

    def change_seat(self, seat: int, **changes: str) -> None:
        self.seats[seat] = replace(self.seats[seat], **changes)

    def follow(self, played: GameController) -> None:
        """Take up a game's choices, but not its seed."""
        chosen = played.values | played.options
        self.values = {name: chosen[name] for name in self.values}
        self.seats[: len(played.seats)], self.seed = played.seats, fresh_seed()

    def agreed(self) -> tuple[Values, int]:
        """The values and the seed. Raises `Refused` if the plan cannot be dealt."""
        try:
            seed = whole_number(self.seed, 0, MAX_SEED)
        except Refused:
            raise Refused("bad_seed") from None
        values = self._settled(self.values, seed)
        self.game.agree(values)
        return values, seed

    def deal(self) -> GameController:
        return self.seated(*self.agreed())

    def seated(self, values: Values, seed: int) -> GameController:
        """Any options among the values outrank the plan's."""
        seats = [replace(each, name=each.name.strip()) for each in self.seats[: values["players"]]]
        options = {o.name: values.get(o.name, self.values[o.name]) for o in self.game.options}
        values = {name: value for name, value in values.items() if name not in options}
        return self.game.controller(self.game, values, seed, seats, options=options)

    def to_json(self) -> Values:
        return {"values": self.values, "seats": list(map(astuple, self.seats)), "seed": self.seed}

    def take_json(self, kept: Values) -> None:
        self.values = {name: kept["values"][name] for name in self.values}
        self.seats, self.seed = [Seat(*each) for each in kept["seats"]], kept["seed"]

    def seat_groups(self, say: Catalogue) -> list[Group]:
        """The form's first panel."""
        seats = (
            Group(f"seat-{at}", (self._name_field(say, at), *self._seat_buttons(say, at)))
            for at in range(self.values["players"])
        )
        return [*self.groups(say, self.game.settings[:1]), *seats]

    def rule_groups(self, say: Catalogue) -> list[Group]:
        """The form's second panel."""
        return self.groups(say, (*self.game.settings[1:], *self.game.options))

    def class_groups(self, say: Catalogue) -> list[Group]:
        """What a teacher chooses for a whole class's tables, besides their size."""
        return self.groups(say, self.game.settings[1:])

    def for_a_class(self) -> None:
        self.values["players"] = min(4, self.game.players[-1])

    def groups(self, say: Catalogue, settings: Iterable[Setting]) -> list[Group]:
        rows: dict[str, Group] = {}
        for each in settings:
            if group := each.group(say, self.values[each.name], partial(self.choose, each.name)):
                row = rows.get(group.name, replace(group, controls=()))
                rows[group.name] = replace(row, controls=row.controls + group.controls)
        return list(rows.values())

    def _settled(self, values: Values, seed: int) -> Values:
        """Values that need nothing else to make their game, now or years later."""
        return {each.name: each.checked(values[each.name]) for each in self.game.settings}

    def _name_field(self, say: Catalogue, at: int) -> Field:
        seat, label = self.seats[at], say("setup.name", seat=at + 1)

        def rename(name: str) -> None:
            self.change_seat(at, name=name)

        return Field(f"name-{at}", label, rename, seat.name, seat.usual_name(say, at), LONGEST_NAME)

    def _seat_buttons(self, say: Catalogue, at: int) -> Iterator[Button]:
        bots = list(self.game.bots)
        for occupant in (*PEOPLE, *bots):
            spoken = say(f"setup.occupant.{occupant}")
            yield Button(
                f"seat-{at}-{occupant}",
                say("setup.occupant.bot") if occupant in bots else spoken,
                partial(self.change_seat, at, occupant=occupant),
                detail="★" * (bots.index(occupant) + 1) if occupant in bots else "",
                chosen=occupant == self.seats[at].occupant,
                spoken=spoken,
            )
        if (first := self.values.get("first_seat")) is not None:
            choose = partial(self.choose, "first_seat", at)
            yield Button(f"first-{at}", say("setup.first"), choose, chosen=at == first)
