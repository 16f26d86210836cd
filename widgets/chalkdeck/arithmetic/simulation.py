"""Whole games between bots, and the figures that come of them."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from statistics import fmean

from chalkdeck.arithmetic.bots import Bot, next_move
from chalkdeck.arithmetic.rules.events import Ending, Outcome
from chalkdeck.arithmetic.rules.game import ARITHMETIC, ArithmeticMatch
from chalkdeck.arithmetic.rules.moves import PlayCard
from chalkdeck.arithmetic.rules.settings import Settings
from chalkdeck.core.chance import MAX_SEED, Chance
from chalkdeck.core.match import Match, Record
from chalkdeck.games.many_games import MOVE_LIMIT


@dataclass(frozen=True)
class Summary:
    games: int
    first_round_mean_cards: float
    first_round_graduation_rate: float
    mean_rounds: float
    graduations: int
    losses_by_seat: list[int]
    unfinished: int


def play_games(
    settings: Settings, bots: Sequence[Bot], games: int, seed: int
) -> Iterator[ArithmeticMatch]:
    """Play with one bot a seat. The first turn goes round, so that no seat is favoured."""
    for game in range(games):
        rotated = replace(settings, first_seat=game % settings.players)
        match = Match(ARITHMETIC, Record(rotated, Chance(seed, "game", game).below(MAX_SEED)))
        while (seat := match.to_move) is not None and len(match.turns) < MOVE_LIMIT:
            match.play(next_move(bots[seat], match, seat))
        yield match


def summarise(matches: Iterable[ArithmeticMatch], players: int) -> Summary:
    results = [(*_first_round(match), match.view(0)) for match in matches]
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
