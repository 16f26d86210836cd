"""The arithmetic game, from a script."""

from pathlib import Path

from chalkdeck.arithmetic.description import ARITHMETIC_GAME
from chalkdeck.games import game_match
from chalkdeck.games.game_match import GameMatch
from chalkdeck.text.languages import DEFAULT


def deal(
    players: int = 2, mode: str = "standard", seed: int | None = None, *, language: str = DEFAULT
) -> GameMatch:
    """The same cards as the page with this address."""
    plan = ARITHMETIC_GAME.plan(ARITHMETIC_GAME)
    return game_match.deal(plan, seed, language, players=players, mode=mode)


def load(path: str | Path, language: str = DEFAULT) -> GameMatch:
    """A match that was saved."""
    return game_match.load(ARITHMETIC_GAME, path, language)
