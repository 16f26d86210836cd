"""Bots play whole games, and each seat of each game gives a row."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, Protocol, TypeVar

from chalkdeck.core.chance import MAX_SEED, Chance
from chalkdeck.core.match import Match
from chalkdeck.core.typed import check_among
from chalkdeck.games.description import Bot, GameDescription
from chalkdeck.games.game_match import GameMatch, in_words
from chalkdeck.text.languages import DEFAULT

AuthorsBot = str | Callable[[Any, list[Any]], object]
"""The name of one of the game's own, or a function from a view and its moves to one of them."""

# Some decks never end an Endless round: at 0, every × and ÷ card can be played.
MOVE_LIMIT = 5_000

MatchT = TypeVar("MatchT", bound=Match[Any, Any, Any, Any, Any])


class Dealer(Protocol):
    deal: Callable[..., GameMatch]


def as_bot(game: GameDescription, bot: AuthorsBot) -> Bot:
    if not callable(bot):
        check_among(bot, game.bots)
        return game.bots[bot]

    def choose(view: Any, _: Chance) -> Any:
        moves = {str(move): move for move in game.rules.legal_moves(view)}
        return game.rules.read_move(str(bot(view, list(moves.values()))))

    return choose


def seeds(seed: int, games: int) -> Iterator[int]:
    return (Chance(seed, "game", number).below(MAX_SEED) for number in range(games))


def played_out(match: MatchT, bots: Sequence[Bot]) -> MatchT:
    """By one bot a seat, to its end or to the limit."""
    while (seat := match.to_move) is not None and len(match.turns) < MOVE_LIMIT:
        match.play(bots[seat](match.view(seat), match.bots_chance()))
    return match


def play_games(
    game: Dealer, bots: Sequence[AuthorsBot], games: int = 100, seed: int = 0, **settings: Any
) -> list[dict[str, object]]:
    """`game` is `arithmetic`, `care` or a `Game`, and `settings` go to its `deal`.

    The bots move one seat on after each game, so that none is favoured.
    """
    rows: list[dict[str, object]] = []
    for number, dealt in enumerate(seeds(seed, games)):
        played = game.deal(players=len(bots), seed=dealt, **settings)._played
        seated = [bots[(seat + number) % len(bots)] for seat in range(len(bots))]
        with in_words(settings.get("language", DEFAULT)):
            match = played_out(played.match, [as_bot(played.game, bot) for bot in seated])
        ended = match.to_move is None
        for seat, bot in enumerate(seated):
            name = bot if isinstance(bot, str) else getattr(bot, "__name__", type(bot).__name__)
            row = {"game": number, "seed": dealt, "seat": seat, "bot": name, "finished": ended}
            rows.append(row | {"moves": len(match.turns)} | played.score(seat))
    return rows
