"""Figures with their titles."""

import traitlets as t

from chalkdeck.drawing.label_readings import with_label_readings
from chalkdeck.drawing.slide import Slide
from chalkdeck.drawing.svg import to_svg
from chalkdeck.kit.base.widget import KitWidget


class Pictures(KitWidget, part="pictures"):
    """Each slide is a panel: its heading, its figure, and its sentence as the caption."""

    slides: t.List[Slide] = t.List(t.Instance(Slide))
    _panels: t.List[dict[str, str]] = t.List().tag(sync=True)

    @t.observe("slides", "_reading_aid")
    def _lay_out(self, _: object) -> None:
        self._panels = [
            {
                "title": s.heading,
                "svg": to_svg(with_label_readings(s.figure, self._reading_aid)) if s.figure else "",
                "caption": s.sentence,
            }
            for s in self.slides
        ]
