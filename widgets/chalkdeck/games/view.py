"""A game's table."""

from chalkdeck.kit.base.screen import Screen


class GameView(Screen, layout="table"):
    pass
