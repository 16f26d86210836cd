"""Figures with their titles."""

import traitlets as t

from chalkdeck.drawing.slide import Slide
from chalkdeck.drawing.svg import to_svg
from chalkdeck.kit.base.widget import KitWidget


class Pictures(KitWidget, part="pictures"):
    """Each slide is a panel: its heading, its figure, and its sentence as the caption."""

    slides: t.List[Slide] = t.List(t.Instance(Slide))
    _panels: t.List[dict[str, str]] = t.List().tag(sync=True)

    @t.observe("slides")
    def _lay_out(self, _: object) -> None:
        self._panels = [
            {"title": s.heading, "svg": to_svg(s.figure) if s.figure else "", "caption": s.sentence}
            for s in self.slides
        ]
