"""The table of either game, made and imported only once it is to be shown."""

from collections.abc import Callable, Hashable, Iterable
from typing import Protocol

from chalkdeck.classroom.activities import Kind
from chalkdeck.text.catalogue import Catalogue
from chalkdeck.ui.choices import Button
from chalkdeck.ui.classroom.place import Place
from chalkdeck.ui.leaf import Leaf
from chalkdeck.ui.screen import Screen


class LiveTable(Protocol):
    @property
    def screen(self) -> Screen: ...
    def follow(self, place: Place) -> None: ...
    def situation(self) -> Hashable: ...
    def draw(self, say: Catalogue, menus: tuple[Button, ...]) -> Screen: ...


class LiveTables:
    def __init__(self, adopt: Callable[[Iterable[Leaf]], None]) -> None:
        self._adopt = adopt
        self._made: dict[Kind, LiveTable] = {}

    def at(self, place: Place) -> LiveTable:
        """Up to date with the log."""
        kind = place.activity.kind
        if kind not in self._made:
            self._made[kind] = _make(kind)
            self._adopt(self._made[kind].screen.leaves())
        self._made[kind].follow(place)
        return self._made[kind]


def _make(kind: Kind) -> LiveTable:
    if kind is Kind.CARE:
        from chalkdeck.ui.classroom.live_care import LiveCare

        return LiveCare()
    from chalkdeck.ui.classroom.live_arithmetic import LiveArithmetic

    return LiveArithmetic()
