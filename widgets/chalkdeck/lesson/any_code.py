"""Where a lesson code of any kind leads."""

from chalkdeck.core import codes
from chalkdeck.core.errors import Refused
from chalkdeck.known_games import GAMES
from chalkdeck.practice.codes import READERS


def notebooks() -> dict[str, str]:
    """By a code's first symbol."""
    games = {symbol: f"play-{name}" for name, game in GAMES.items() for symbol in game.symbols}
    return dict.fromkeys(READERS, "practice") | games


def leads_to(text: str) -> tuple[str, str]:
    """The code as it is properly spelt, and the notebook that opens it."""
    code = codes.spelt(text)
    if not (notebook := notebooks().get(code[0])):
        raise Refused("newer_code", text=code)
    return code, notebook
