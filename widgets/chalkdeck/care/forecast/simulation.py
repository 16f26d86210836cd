"""Whole care games between bots, under the real rules."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial

from chalkdeck.care.forecast.bots import Bot, choose
from chalkdeck.care.rules.game import CARE
from chalkdeck.care.rules.settings import Settings
from chalkdeck.care.rules.state import Outcome
from chalkdeck.core.match import Match, Record
from chalkdeck.games.many_games import played_out, seeds


@dataclass(frozen=True)
class Tally:
    games: int
    wins: int
    lost_on_budget: int
    lost_on_status: int


def outcomes(
    choices: Sequence[Settings], bot: Bot, games: int, seed: int
) -> Iterator[tuple[Settings, Outcome]]:
    """Share `games` evenly among the settings."""
    for number, dealt in enumerate(seeds(seed, games)):
        settings = choices[number * len(choices) // games]
        match = Match(CARE, Record(settings, dealt))
        outcome = played_out(match, [partial(choose, bot)] * settings.players).view(0).outcome
        assert outcome  # its rounds are few
        yield settings, outcome


def tally(ended: Iterable[Outcome]) -> Tally:
    ends = list(ended)
    return Tally(len(ends), *map(ends.count, Outcome))
