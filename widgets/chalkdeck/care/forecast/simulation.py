"""Whole care games between bots, under the real rules."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from chalkdeck.care.forecast.bots import Bot, choose
from chalkdeck.care.rules.game import CARE
from chalkdeck.care.rules.settings import Settings
from chalkdeck.care.rules.state import Outcome
from chalkdeck.core.chance import MAX_SEED, Chance


@dataclass(frozen=True)
class Tally:
    games: int
    wins: int
    lost_on_budget: int
    lost_on_status: int


def play_games(
    choices: Sequence[Settings], bot: Bot, games: int, seed: int
) -> Iterator[tuple[Settings, Outcome]]:
    """Share `games` evenly among the settings."""
    for game in range(games):
        settings, chance = choices[game * len(choices) // games], Chance(seed, "game", game)
        state = CARE.start(settings, chance.below(MAX_SEED))
        while not state.outcome:
            move = choose(bot, CARE.view(state, state.turn), chance)
            state, _ = CARE.apply(state, state.turn, move)
        yield settings, state.outcome


def tally(outcomes: Iterable[Outcome]) -> Tally:
    ends = list(outcomes)
    return Tally(len(ends), *map(ends.count, Outcome))
