"""The table of either game, made and imported only once it is to be shown."""

from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, TypeAlias

from chalkdeck.classroom.place import Place
from chalkdeck.classroom.store.activities import ActivityKind
from chalkdeck.kit.base.widget import KitWidget

if TYPE_CHECKING:
    from chalkdeck.classroom.live_arithmetic import LiveArithmetic
    from chalkdeck.classroom.live_care import LiveCare

LiveTable: TypeAlias = "LiveArithmetic | LiveCare"


class LiveTables:
    def __init__(self, adopt: Callable[[Iterable[KitWidget]], None]) -> None:
        self._adopt = adopt
        self._made: dict[ActivityKind, LiveTable] = {}

    def at(self, place: Place) -> LiveTable:
        """Up to date with the log."""
        kind = place.activity.kind
        if not (live := self._made.get(kind)):
            live = self._made[kind] = _make(kind)
            self._adopt(live.screen.kit_widgets())
            live.sit(place)
        seated = live.sitting.place
        if (seated.table.id, seated.own) == (place.table.id, place.own):
            live.sitting.follow(place)
        else:
            live.sit(place)
        return live


def _make(kind: ActivityKind) -> LiveTable:
    if kind is ActivityKind.CARE:
        from chalkdeck.classroom.live_care import LiveCare

        return LiveCare()
    from chalkdeck.classroom.live_arithmetic import LiveArithmetic

    return LiveArithmetic()
