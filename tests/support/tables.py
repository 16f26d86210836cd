"""Any game's page, without a browser."""

import json

from chalkdeck.games.page import GamePage
from tests.support.kernel import Visitor

READING = ("close", "show-all", "next-round", "see-ending")


def visit(game, address="", **kept):
    return Visitor(GamePage(game), address, **kept)


def read_on(visitor):
    while name := next((each for each in READING if each in visitor.buttons()), None):
        visitor.press(name)


def take_a_turn(visitor):
    """The first legal move, by the taps that the game's table wants for it."""
    read_on(visitor)
    table, played = visitor.screen, visitor.screen.controller
    if played.game.name == "arithmetic":
        visitor.play_well()
    elif played.game.name == "care":
        visitor.tap(table.hand, "pick", 0)
        visitor.press(next(name for name in ("play", "return") if name in visitor.buttons()))
    else:
        visitor.press("move-1")


def moves(visitor):
    return json.loads(visitor.saved)["moves"]
