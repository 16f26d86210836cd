"""The arithmetic page, opened without a browser."""

import json

from chalkdeck import ArithmeticPage
from tests.support import games
from tests.support.kernel import Visitor


def visit(address="", saved=None):
    return Visitor(ArithmeticPage(), address, saved)


def resume(match):
    return visit(saved=games.saved(match))


def set_up(*presses):
    visitor = visit("seed=7")
    visitor.press(*presses, "start")
    return visitor


def moves(visitor):
    return json.loads(visitor.saved)["moves"]
