"""The case card."""

from typing import Any

import traitlets as t

from chalkdeck.care.pictures import faces
from chalkdeck.care.pictures.portrait import portrait
from chalkdeck.care.rules.cards import Case
from chalkdeck.drawing.svg import to_svg
from chalkdeck.kit.base.still import Heading, Piece
from chalkdeck.kit.base.widget import KitWidget


class CaseCard(KitWidget, part="case-card"):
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

    def _still(self) -> list[Piece]:
        if not (shown := self._shown):
            return []
        sections = (
            self.say("care.labelled", label=name, text=text) for name, text in shown["sections"]
        )
        return [Heading(shown["title"]), shown["summary"], *sections]
