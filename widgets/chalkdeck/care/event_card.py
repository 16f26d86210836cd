"""The event card."""

from dataclasses import asdict
from typing import Any

import traitlets as t

from chalkdeck.care.pictures import faces
from chalkdeck.care.rules.cards import Event
from chalkdeck.kit.base.still import Chips, Heading, Piece
from chalkdeck.kit.base.widget import KitWidget


class EventCard(KitWidget, part="event-card"):
    """An event, and what it changes.

    >>> card = EventCard(load_pack().events[0])
    """

    event = t.Instance(Event, allow_none=True, help="One of a pack's `events`.")
    _shown: "t.Dict[str, Any]" = t.Dict().tag(sync=True)

    def __init__(self, event: Event | None = None, **traits: Any) -> None:
        super().__init__(event=event, **traits)

    @t.observe("event", "language")
    def _show(self, _: object) -> None:
        say, event = self.say, self.event
        if event is None:
            self._shown = {}
            return
        self._shown = {
            "title": say.own(event.name),
            "about": say.own(event.about),
            "changes": [asdict(mark) for mark in faces.event_changes(say, event)],
        }

    def _still(self) -> list[Piece]:
        if not (shown := self._shown):
            return []
        return [Heading(shown["title"]), shown["about"], Chips(m["text"] for m in shown["changes"])]
