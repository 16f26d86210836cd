"""A finished game looked back on: the markers round by round, and where the money went."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from operator import sub

from chalkdeck.care.rules.cards import Event, Service
from chalkdeck.care.rules.game import CareMatch
from chalkdeck.care.rules.state import Happening, Markers, Phase


@dataclass(frozen=True)
class RoundEnd:
    markers: Markers
    event: Event | None


@dataclass(frozen=True)
class Accounts:
    """start + subsidies + gifts − services − overlaps − events = left."""

    start: int
    subsidies: int
    gifts: int
    services: int
    overlaps: int
    events: int
    left: int
    rolls: int
    failed_rolls: int
    paid_for_failures: int
    """The part of `services` that bought failed rolls: a card's price is shared among its dice."""


def round_ends(match: CareMatch) -> list[RoundEnd]:
    """The start, then each round that has been played out."""
    lasts = (turn.events[-1] for turn in match.turns if turn.events)
    ends = (RoundEnd(h.markers, h.card if isinstance(h.card, Event) else None) for h in lasts)
    return [RoundEnd(Markers.at_start(match.settings), None), *ends]


def accounts(match: CareMatch) -> Accounts:
    happenings = [happening for turn in match.turns for happening in turn.events]
    start = match.settings.by_level.budget
    budgets = [start, *(happening.markers.budget for happening in happenings)]
    changes = list(zip(happenings, map(sub, budgets[1:], budgets), strict=True))

    def total(phase: Phase, sign: int) -> int:
        return sum(max(sign * change, 0) for each, change in changes if each.phase is phase)

    rolls = [each for each in happenings if each.dice and each.card]
    failed = [each for each in rolls if each.step.kind == "miss"]
    return Accounts(
        start=start,
        subsidies=total(Phase.CARRY_OUT, +1),
        gifts=total(Phase.EVENT, +1),
        services=total(Phase.CARRY_OUT, -1),
        overlaps=total(Phase.OVERLAPS, -1),
        events=total(Phase.EVENT, -1),
        left=budgets[-1],
        rolls=len(rolls),
        failed_rolls=len(failed),
        paid_for_failures=round(sum(_shares(match, failed))),
    )


def _shares(match: CareMatch, rolls: Iterable[Happening]) -> Iterable[Fraction]:
    cards = (roll.card for roll in rolls if isinstance(roll.card, Service))
    return (Fraction(match.settings.price(card), len(card.icons)) for card in cards)
