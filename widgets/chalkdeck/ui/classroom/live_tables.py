"""The table of either game, made and imported only once it is to be shown."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, TypeAlias

from chalkdeck.classroom.activities import Kind
from chalkdeck.ui.classroom.place import Place
from chalkdeck.ui.leaf import Leaf

if TYPE_CHECKING:
    from chalkdeck.ui.classroom.live_arithmetic import LiveArithmetic
    from chalkdeck.ui.classroom.live_care import LiveCare

LiveTable: TypeAlias = "LiveArithmetic | LiveCare"


class LiveTables:
    def __init__(self, adopt: Callable[[Iterable[Leaf]], None]) -> None:
        self._adopt = adopt
        self._made: dict[Kind, LiveTable] = {}

    def at(self, place: Place) -> LiveTable:
        """Up to date with the log."""
        kind = place.activity.kind
        if not (live := self._made.get(kind)):
            live = self._made[kind] = _make(kind)
            self._adopt(live.screen.leaves())
            live.sit(place)
        seated = live.sitting.place
        if (seated.table.id, seated.own) == (place.table.id, place.own):
            live.sitting.follow(place)
        else:
            live.sit(place)
        return live


def _make(kind: Kind) -> LiveTable:
    if kind is Kind.CARE:
        from chalkdeck.ui.classroom.live_care import LiveCare

        return LiveCare()
    from chalkdeck.ui.classroom.live_arithmetic import LiveArithmetic

    return LiveArithmetic()
