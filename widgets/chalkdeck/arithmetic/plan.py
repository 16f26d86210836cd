"""The next game, as far as it has been chosen on the set-up screen."""

from dataclasses import asdict, dataclass, field, replace
from typing import Any, Self

from chalkdeck.arithmetic.rules.settings import (
    LONGEST_CLOCK,
    PLAYERS,
    PUBLISHED_CLOCK,
    Mode,
    Settings,
)
from chalkdeck.core.errors import Refused
from chalkdeck.core.number_cards import Operator
from chalkdeck.core.typed import whole_number
from chalkdeck.games.seating import OCCUPANTS, People, Seat, Seating
from chalkdeck.kit.page.address import Address

CHALLENGE = "challenge"


@dataclass
class Plan:
    """Unlike `Settings`, a plan may for a while be one that cannot be dealt."""

    players: int = 2
    seats: list[Seat] = field(default_factory=lambda: [Seat()] * PLAYERS[-1])
    """One for every possible seat, so that names outlast a change in the number of players."""
    first_seat: int = 0
    mode: Mode = Mode.STANDARD
    challenge: bool = False
    """Standard mode, on a deal that is known to have a perfect run."""
    operators: frozenset[Operator] = frozenset(Operator)
    strict: bool = False
    clock: str = "0"
    """As typed."""
    floor_binds_all: bool = False
    covered: bool = False
    aloud: bool = False
    seed: int | None = None

    @classmethod
    def from_address(cls, address: Address) -> Self:
        asked = address.values
        if deal := asked.get("code"):
            seating = Seating((Seat(),) * deal.settings.players)
            return replace(cls.like(deal.settings, seating), seed=deal.seed)
        return cls(
            players=asked.get("players", cls.players),
            mode=asked.get("mode", cls.mode),
            clock=str(asked.get("clock", cls.clock)),
            seed=asked.get("seed"),
        )

    @classmethod
    def like(cls, settings: Settings, seating: Seating) -> Self:
        return cls(
            players=settings.players,
            seats=[*seating.seats, *[Seat()] * (PLAYERS[-1] - settings.players)],
            first_seat=settings.first_seat,
            mode=settings.mode,
            operators=settings.operators,
            strict=settings.strict,
            clock=str(settings.clock),
            floor_binds_all=settings.floor_binds_all,
            covered=seating.covered,
            aloud=seating.aloud,
        )

    @classmethod
    def from_json(cls, kept: dict[str, Any]) -> Self:
        occupants = {str(occupant): occupant for occupant in OCCUPANTS}
        plan = cls(**kept)
        plan.seats = [Seat(occupants[seat["occupant"]], seat["name"]) for seat in kept["seats"]]
        plan.mode, plan.operators = Mode(plan.mode), frozenset(map(Operator, plan.operators))
        return plan

    def to_json(self) -> dict[str, Any]:
        # JavaScript would round a long seed, which the address gives again anyway.
        return asdict(self) | {"operators": "".join(self.operators), "seed": None}

    def settings(self) -> Settings:
        """Raises `Refused` if the plan cannot be dealt."""
        try:
            clock = whole_number(self.clock.strip() or "0", 0, LONGEST_CLOCK)
        except Refused:
            raise Refused("bad_clock", highest=LONGEST_CLOCK) from None
        return Settings(
            self.players,
            self.mode,
            self.operators,
            self.strict,
            clock,
            self.first_seat,
            self.floor_binds_all,
        )

    def seating(self) -> Seating:
        seats = (replace(seat, name=seat.name.strip()) for seat in self.seats[: self.players])
        return Seating(tuple(seats), self.covered, self.aloud)

    def set_players(self, players: int) -> None:
        """New seats follow the first, so a class of groups stays a class of groups."""
        if self.seats[0].occupant is People.GROUP:
            for seat in range(self.players, players):
                self.change_seat(seat, occupant=People.GROUP)
        self.players = players
        self.first_seat = self.first_seat if self.first_seat < players else 0

    def set_mode(self, name: str) -> None:
        self.challenge = name == CHALLENGE
        self.mode = Mode.STANDARD if self.challenge else Mode(name)

    def set_strict(self, strict: bool) -> None:
        if strict != self.strict:
            self.strict, self.clock = strict, str(PUBLISHED_CLOCK if strict else 0)

    def toggle(self, operator: Operator) -> None:
        self.operators ^= {operator}

    def change_seat(self, seat: int, **changes: Any) -> None:
        self.seats[seat] = replace(self.seats[seat], **changes)
