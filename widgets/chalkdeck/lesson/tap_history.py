"""The way through a lesson's screens. Its record is its taps, so any screen can be restored."""

import secrets
from collections.abc import Sequence
from dataclasses import replace

from chalkdeck.core.log import logger
from chalkdeck.kit.base.widget import KitWidget, Tap
from chalkdeck.lesson.saved_lesson import KeptTap, SavedLesson
from chalkdeck.lesson.screen import LessonScreen


class TapHistory:
    """Screen 0 is the cover, so `saved.at` counts the screens from 1."""

    def __init__(self, screens: Sequence[LessonScreen]) -> None:
        self.screens = screens
        self.saved = SavedLesson(secrets.randbelow(10**9))
        self.unkept: set[KitWidget] = set()
        """Widgets whose taps must not be made again, such as a button that prints."""

    @property
    def screen(self) -> LessonScreen | None:
        return self.screens[self.saved.at - 1] if self.saved.at else None

    def begin(self, earlier: SavedLesson | None = None) -> None:
        """Give the parts their chance, and make the taps of an `earlier` history again."""
        prints = [screen.fingerprint for screen in self.screens]
        self.saved = replace(earlier or self.saved, screens=prints, taps=[])
        for index, screen in enumerate(self.screens):
            for part in screen.parts:
                part.seed = self.saved.seed + index
        for kept in earlier.taps if earlier else ():
            place = slice(kept.screen, kept.screen + 1)
            if earlier and earlier.screens[place] == prints[place]:
                self._repeat(kept)
        self.go_to(self.saved.at)

    def go_to(self, at: int) -> None:
        self.saved.at = min(max(at, 0), len(self.screens))

    def tap(self, tap: Tap) -> None:
        tap.act()
        if self.screen and tap.widget in self.screen.kit_widgets and tap.widget not in self.unkept:
            place = self.screen.kit_widgets.index(tap.widget)
            self.saved.taps.append(KeptTap(self.saved.at - 1, place, tap.intent, tap.value))

    def click(self, way: int) -> None:
        """A clicker or an arrow key: one more step on this screen, or else the next screen."""
        if tap := self.screen and self.screen.next_tap(way):
            self.tap(tap)
        else:
            self.go_to(self.saved.at + way)

    def _repeat(self, kept: KeptTap) -> None:
        try:
            Tap(self.screens[kept.screen].kit_widgets[kept.widget], kept.intent, kept.value).act()
        except Exception:  # the author's own callback, which must not lock a pupil out
            logger().exception("A saved tap could not be made again")
        else:
            self.saved.taps.append(kept)
