"""An explanation, a step at a time."""

from collections.abc import Callable, Iterable
from typing import Any

import traitlets as t

from chalkdeck.drawing.label_readings import with_label_readings
from chalkdeck.drawing.slide import Slide
from chalkdeck.drawing.svg import to_svg
from chalkdeck.kit.base.still import Piece
from chalkdeck.kit.base.widget import KitWidget


class Steps(KitWidget, part="steps"):
    """Sentences with pictures, revealed forwards and back.

    >>> steps = Steps(["First this.", "Then that."])
    """

    slides: t.List[Any] = t.List(help="Each a `Slide`, or just a sentence. New ones start at 0.")
    index = t.Int(0, min=0, help="The step on show, from 0.").tag(sync=True)
    placeholder = t.Unicode(help="Shown while there are no slides.").tag(sync=True)
    _leads = t.Bool(False, help="Next is the next thing to do, and takes the focus.").tag(sync=True)
    _quiet = t.Bool(False, help="Another button is the way forward.").tag(sync=True)
    _yields = t.Bool(False, help="On a small screen, it is a glimpse until tapped.").tag(sync=True)
    _count = t.Int(0).tag(sync=True)
    _shown: "t.Dict[str, Any]" = t.Dict().tag(sync=True)
    _serial = t.Int(0, help="Counts the sets of slides.").tag(sync=True)
    _moves = t.Int(0, help="Counts the steps that people take.").tag(sync=True)

    _language_chosen = False

    def __init__(self, slides: Iterable[Slide | str] = (), **traits: Any) -> None:
        index = traits.pop("index", 0)
        super().__init__(slides=list(slides), **traits)
        self.index = index

    def on_step(self, callback: Callable[[int], object], remove: bool = False) -> None:
        """Call `callback(index)` when someone moves to another step."""
        self._listen("step", callback, remove)

    def _handle(self, intent: str, value: Any) -> None:
        if intent == "move" and value in (-1, 1) and 0 <= self.index + value < len(self.slides):
            self.update(index=self.index + value, _moves=self._moves + 1)
            self._tell("step", self.index)

    @t.validate("slides")
    def _as_slides(self, proposal: t.Bunch) -> list[Slide]:
        if not all(isinstance(each, Slide | str) for each in proposal.value):
            raise t.TraitError("each of slides must be a Slide or a sentence")
        return [Slide(each) if isinstance(each, str) else each for each in proposal.value]

    @t.validate("index")
    def _existing(self, proposal: t.Bunch) -> int:
        index: int = proposal.value
        if index >= max(len(self.slides), 1):
            raise t.TraitError(f"index is {index}, but there are {len(self.slides)} slides")
        return index

    @t.observe("slides", "index", "language", "_reading_aid")
    def _show(self, change: t.Bunch) -> None:
        with self.hold_sync():
            if change.name == "slides":
                self.index, self._serial = 0, self._serial + 1
            self._language_chosen |= change.name == "language"
            slide = self._worded_slide(self.slides[self.index]) if self.slides else Slide("")
            figure = slide.figure and with_label_readings(slide.figure, self._reading_aid)
            picture = {"svg": to_svg(figure), "fold": figure.fold} if figure else {"svg": ""}
            self._count = len(self.slides)
            self._shown = {"sentence": slide.sentence, "heading": slide.heading, **picture}

    def _worded_slide(self, slide: Slide) -> Slide:
        """Until a page or an author gives it a language, a slide keeps the one that it came in."""
        follows = self._language_chosen or self.host
        return slide._in_language(self.language) if follows and slide._in_language else slide

    def _still(self) -> list[Piece]:
        slides = map(self._worded_slide, self.slides)
        pieces = [piece for each in slides for piece in (each.sentence, each.figure)]
        return [*pieces] or [self.placeholder]
