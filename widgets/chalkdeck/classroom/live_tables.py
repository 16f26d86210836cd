"""Any game's table, bound to one seat of a match that several devices share."""

from collections.abc import Callable, Iterable
from functools import partial

from chalkdeck.classroom.place import Place
from chalkdeck.classroom.scene import Scene
from chalkdeck.classroom.store import tables
from chalkdeck.games.controller import GameController
from chalkdeck.games.view import GameView
from chalkdeck.kit.base.widget import KitWidget
from chalkdeck.kit.controls import Button, action
from chalkdeck.text.catalogue import Catalogue


class LiveTables:
    """A game's widgets are made only once it is to be shown."""

    def __init__(self, adopt: Callable[[Iterable[KitWidget]], None]) -> None:
        self._adopt = adopt
        self._views: dict[str, GameView] = {}
        self._played: GameController | None = None

    def is_over(self, place: Place) -> bool:
        return place.follow(self._played).match.to_move is None

    def scene(self, say: Catalogue, place: Place, *menus: Button) -> Scene:
        played = place.follow(self._played)
        game = played.game
        if not (view := self._views.get(game.name)):
            view = self._views[game.name] = game.view()
            self._adopt(view.kit_widgets())
        if played is not self._played:
            self._played = played
            view.sit(played)
            if not place.table.turns:
                view.introduce()
        deal = partial(tables.play_again, place.db, place.activity.id, place.device, place.table)
        again = action(say, "again", deal, "play", primary=True)
        after_game = () if place.own is None or game.same_deal else (again,)
        return Scene(view.situation(), partial(view.draw, say, menus, after_game))
