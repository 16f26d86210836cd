"""The case card and the event card."""

from dataclasses import asdict
from typing import Any

import traitlets as t

from chalkdeck.care.cards import Case, Event
from chalkdeck.figures.care import faces
from chalkdeck.figures.care.portrait import portrait
from chalkdeck.figures.svg import to_svg
from chalkdeck.ui.leaf import Leaf


class CaseCard(Leaf, part="case-card"):
    """The person whose care is planned.

    >>> card = CaseCard(load_pack().cases[0])
    """

    case = t.Instance(Case, allow_none=True, help="One of a pack's `cases`.")
    brief = t.Bool(False, help="Only the portrait, the name and the summary.")
    _shown: "t.Dict[str, Any]" = t.Dict().tag(sync=True)

    def __init__(self, case: Case | None = None, **traits: Any) -> None:
        super().__init__(case=case, **traits)

    @t.observe("case", "brief", "language")
    def _show(self, _: object) -> None:
        say, case = self.say, self.case
        if case is None:
            self._shown = {}
            return
        self._shown = {
            "portrait": to_svg(portrait(case.portrait, say.own(case.name))),
            "title": faces.case_title(say, case),
            "summary": say.own(case.summary),
            "sections": [] if self.brief else faces.case_sections(say, case),
        }


class EventCard(Leaf, part="event-card"):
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
