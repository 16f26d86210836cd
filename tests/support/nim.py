"""A third game, unknown to the package: take one to three sticks, and win with the last."""

from dataclasses import dataclass, replace

from hypothesis import strategies as st

from chalkdeck.core.chance import Chance
from chalkdeck.core.errors import Refused
from chalkdeck.core.game import Game
from chalkdeck.core.typed import whole_number
from chalkdeck.games.description import GameDescription
from chalkdeck.games.settings import Number, players
from chalkdeck.games.view import GameView
from chalkdeck.kit.note import Note

SENTENCES = {"home.nim.title": "Nim", "nim.sticks": "Sticks", "action.start_nim": "Nim"}


@dataclass(frozen=True)
class Settings:
    players: int
    sticks: int


@dataclass(frozen=True)
class Pile:
    settings: Settings
    sticks: int
    turn: int
    seat: int = 0


def start(settings, seed):
    return Pile(settings, settings.sticks, Chance(seed, "first").below(settings.players))


def apply(pile, seat, taken):
    if seat != pile.turn:
        raise Refused("out_of_turn")
    if taken not in legal_moves(replace(pile, seat=seat)):
        raise Refused("not_now")
    return replace(pile, sticks=pile.sticks - taken, turn=(seat + 1) % pile.settings.players), ()


def legal_moves(view):
    return [n for n in (1, 2, 3) if n <= view.sticks and view.seat == view.turn]


class NimView(GameView):
    def __init__(self):
        self.board = Note()
        super().__init__(board=self.board)

    def _draw_game(self, say, after_game):
        super()._draw_game(say, after_game)
        self.board.title = "|" * self.controller.view.sticks


NIM = GameDescription(
    "nim",
    "N",
    Game(
        start,
        lambda pile: pile.turn if pile.sticks else None,
        apply,
        lambda pile, seat: replace(pile, seat=seat),
        legal_moves,
        lambda text: whole_number(text, 1, 3),
    ),
    (players(range(2, 5)), Number("sticks", "nim.sticks", 15, range(15, 22), in_address=True)),
    lambda values: Settings(**values),
    NimView,
    bots={"greedy": lambda view, chance: view.sticks % 4 or 1},
    stand_in="greedy",
)


def any_settings():
    return st.builds(Settings, st.integers(2, 4), st.integers(15, 21))


def random_game(settings, seed):
    pile, chance = start(settings, seed), Chance(seed, "test")
    while pile.sticks:
        move = chance.pick(legal_moves(replace(pile, seat=pile.turn)))
        yield pile, move
        pile, _ = apply(pile, pile.turn, move)
    yield pile, None
