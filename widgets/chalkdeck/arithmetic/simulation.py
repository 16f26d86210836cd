"""Whole games between bots, and the figures that come of them."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from statistics import fmean

from chalkdeck.arithmetic.bots import Bot, choose
from chalkdeck.arithmetic.rules.events import Ending, Outcome
from chalkdeck.arithmetic.rules.game import ARITHMETIC, ArithmeticMatch
from chalkdeck.arithmetic.rules.moves import PlayCard
from chalkdeck.arithmetic.rules.settings import Settings
from chalkdeck.core.match import Match, Record
from chalkdeck.games.many_games import played_out, seeds


@dataclass(frozen=True)
class Summary:
    games: int
    first_round_mean_cards: float
    first_round_graduation_rate: float
    mean_rounds: float
    graduations: int
    losses_by_seat: list[int]
    unfinished: int


def matches(
    settings: Settings, bots: Sequence[Bot], games: int, seed: int
) -> Iterator[ArithmeticMatch]:
    """Play with one bot a seat. The first turn goes round, so that no seat is favoured."""
    seated = [partial(choose, bot) for bot in bots]
    for number, dealt in enumerate(seeds(seed, games)):
        rotated = replace(settings, first_seat=number % settings.players)
        yield played_out(Match(ARITHMETIC, Record(rotated, dealt)), seated)


def summarise(played: Iterable[ArithmeticMatch], players: int) -> Summary:
    results = [(*_first_round(match), match.view(0)) for match in played]
    finals = [view.outcome for *_, view in results if view.outcome and view.outcome.ends_game]
    return Summary(
        games=len(results),
        first_round_mean_cards=fmean(cards for cards, _, _ in results),
        first_round_graduation_rate=fmean(graduated for _, graduated, _ in results),
        mean_rounds=fmean(view.round for *_, view in results),
        graduations=sum(final.ending is Ending.GRADUATED for final in finals),
        losses_by_seat=[sum(seat in final.losers for final in finals) for seat in range(players)],
        unfinished=len(results) - len(finals),
    )


def _first_round(match: ArithmeticMatch) -> tuple[int, bool]:
    """How many cards the first round saw played, and whether that was all of them."""
    cards = 0
    for turn in match.turns:
        cards += isinstance(turn.move, PlayCard)
        for event in turn.events:
            if isinstance(event, Outcome):
                return cards, event.ending is Ending.GRADUATED
    return cards, False
