"""The open screen as the class will see it. It is the real one, so it can be tried."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from chalkdeck.kit.base.outbox import BatchedBox
from chalkdeck.kit.base.screen import widgets_in
from chalkdeck.kit.note import Note
from chalkdeck.lesson.frame import FrameScreen
from chalkdeck.lesson.lesson import Lesson
from chalkdeck.lesson.own import kinds
from chalkdeck.lesson.own.call import Call
from chalkdeck.lesson.own.fields import Filled
from chalkdeck.lesson.screen import Item, LessonScreen
from chalkdeck.practice.worksheets.preview import Preview
from chalkdeck.text.catalogue import Catalogue

KEPT = 6
"""Of what was lately made. An older one is closed, well after the browser has let it go."""

Made = TypeVar("Made", LessonScreen, Lesson)


class ScreenPreview(BatchedBox):
    def __init__(self) -> None:
        self._stage, self._cover_words, self._paper = BatchedBox(), Note(), Preview()
        self._cover = BatchedBox([self._cover_words], _dom_classes=["cd-lesson-cover"])
        self._board = FrameScreen(stage=self._stage)
        self._recent: list[tuple[object, Any]] = []
        super().__init__([self._board])
        self.held = (self._cover, self._paper)

    def show(self, say: Catalogue, lesson: Filled, opened: Filled) -> None:
        is_a_sheet = opened.entry.kind in kinds.SHEETS
        if is_a_sheet:
            paper = self.lesson(say, lesson, [opened])._paper
            self._paper.html = paper.html(say) if paper else ""
        elif opened is lesson:
            outline = kinds.outline(lesson)
            lines = filter(None, (outline.byline(say), outline.goal))
            self._cover_words.update(title=outline.title, lines=list(lines))
            self._stage.children = [self._cover]
        else:
            self._stage.children = [self._screen(say, opened, lesson["subject"] == "care")]
        self.children = [self._paper if is_a_sheet else self._board]

    def lesson(self, say: Catalogue, lesson: Filled, screens: Sequence[Filled]) -> Lesson:
        """With these screens alone, for what it prints. It is never shown."""

        def make() -> Lesson:
            made: Lesson = kinds.calls(lesson)[0].make()
            for call in (each.call for each in screens if isinstance(each.call, Call)):
                call.make(on=made)
            made._speak(say.language)
            return made

        return self._kept((say.language, lesson.entry, [each.entry.id for each in screens]), make)

    def screen(self, title: str, *items: Item, **_notes: object) -> LessonScreen:
        """As `Lesson.screen`, so that the same call makes it."""
        return LessonScreen(title, items)

    def _screen(self, say: Catalogue, opened: Filled, for_adults: bool) -> LessonScreen:
        def make() -> LessonScreen:
            assert isinstance(opened.call, Call)
            screen: LessonScreen = opened.call.make(on=self)
            for each in (*screen.parts, *screen.kit_widgets):
                each.set_trait("_for_adults", for_adults)
                each.set_trait("language", say.language)
            return screen

        return self._kept((say.language, for_adults, opened["heading"], opened.entry.inside), make)

    def _kept(self, key: object, make: Callable[[], Made]) -> Made:
        made: Made = next((each for known, each in self._recent if known == key), None) or make()
        self._recent = [*(pair for pair in self._recent if pair[1] is not made), (key, made)]
        on_stage = self._stage.children
        for pair in [pair for pair in self._recent[:-KEPT] if pair[1] not in on_stage]:
            self._recent.remove(pair)
            _close(pair[1])
        return made


def _close(made: LessonScreen | Lesson) -> None:
    """ipywidgets keeps every widget until it is closed."""
    others = (made._frame, made._cover, *made._screens) if isinstance(made, Lesson) else ()
    for widget in [each for box in (made, *others) for each in widgets_in(box)]:
        for each in filter(
            None, (widget, *(getattr(widget, n, None) for n in ("layout", "style")))
        ):
            each.close()
