"""The way through a lesson's screens. Its record is its taps, so any screen can be restored."""

import secrets
from collections import Counter
from collections.abc import Sequence
from contextlib import AbstractContextManager
from copy import deepcopy
from random import Random

from chalkdeck.core.errors import Refused
from chalkdeck.core.log import logger
from chalkdeck.kit.base.widget import KitWidget, Tap, Tappable
from chalkdeck.kit.keypad import Keypad
from chalkdeck.kit.writing_box import box_written_in
from chalkdeck.lesson.matching import match
from chalkdeck.lesson.parts.part import Part
from chalkdeck.lesson.saved_lesson import MOST_TAPS, KeptScreen, KeptTap, Run
from chalkdeck.lesson.screen import LessonScreen
from chalkdeck.lesson.tap_chance import seeded


class TapHistory:
    def __init__(self, screens: Sequence[LessonScreen]) -> None:
        self.screens = screens
        self.run = Run(0, 0)
        self.at = 0
        """The screen on show, from 1. The cover is 0, and leaves the run where it was."""
        self.tapped = False
        """Taps cannot be taken back, so from then on another run needs the notebook run again."""
        self.unkept: set[KitWidget] = set()
        """Widgets whose taps must not be made again, such as a button that prints."""
        self.skipped: set[int] = set()
        """Screens that paging passes over."""
        self.chance = Random()
        self._tapped_on = Counter[int]()
        self._kept_as: list[int] = []
        """For each screen, its position in `run.screens`."""

    @property
    def begun(self) -> bool:
        return bool(self._kept_as)

    @property
    def screen(self) -> LessonScreen | None:
        return self.screens[self.at - 1] if self.at else None

    @property
    def screens_gone(self) -> int:
        """How many screens with work on them the lesson no longer has. Their taps stay saved."""
        return len({tap.screen for tap in self.run.taps} - {*self._kept_as})

    def named_parts(self) -> dict[str, Part]:
        """The parts on show, each under a name that is its own in this run and in no other."""
        parts = enumerate(self.screen.parts if self.screen else ())
        return {f"{self.run.seed}/{self.run.at}/{at}": part for at, part in parts}

    def begin(self, earlier: Run | None = None) -> None:
        """Start a new run, or make the taps of an `earlier` one again."""
        seed = secrets.randbelow(10**9)
        run = self.run = deepcopy(earlier) or Run(seed + 1, seed)
        reached = run.progress[0]
        now = [KeptScreen(screen.fingerprint, screen.words) for screen in self.screens]
        found = match(run.screens, now)
        passed = [new for new, old in found.items() if (run.screens[old].place or 0) + 1 < reached]
        for kept in run.screens:
            kept.place = None
        for place, screen in enumerate(now):
            if found.setdefault(place, len(run.screens)) == len(run.screens):
                run.screens.append(screen)
            run.screens[found[place]].place, run.screens[found[place]].words = place, screen.words
        self._kept_as = [found[place] for place in range(len(now))]
        self._give_chances()
        for tap in run.taps:
            self._repeat(tap)
        for control in (each for screen in self.screens for each in screen.controls):
            control.show_state()
        # If its own screen has gone, it goes on after the last of those that came before.
        self.go_to(run.progress[0] if run.at in self._kept_as else max(passed, default=-1) + 2)
        if self.at in self.skipped and not earlier:
            self.turn(1)

    def turn(self, way: int) -> None:
        """To the nearest screen that is not skipped, if there is one that way."""
        onwards = range(self.at + way, len(self.screens) + 1 if way > 0 else -1, way)
        self.go_to(next((at for at in onwards if at not in self.skipped), self.at))

    def go_to(self, at: int) -> None:
        self.at = min(max(at, 0), len(self.screens))
        if self.at:
            self.run.at = self._kept_as[self.at - 1]

    def tap(self, tap: Tap) -> None:
        """Digits that wait on a keypad are kept with the tap, which may take them as the answer."""
        shown = self.screen.tappable if self.screen else []
        keyed = [
            Tap(each, "typing", each._typed)
            for each in _keypads(shown)
            if each._typed is not None and each is not tap.widget
        ]
        kept = tap.widget in shown and tap.widget not in self.unkept
        kept &= all(part.repeats(tap) for part in self.screen.parts) if self.screen else False
        with self._chance_for(self.run.at):
            tap.act()
        if kept and self._rewrites_last(tap, shown):
            self.run.taps[-1] = self.run.taps[-1]._replace(value=tap.value)
        elif kept:
            self._tapped_on[self.run.at] += tap.intent != "typing"
            self.tapped = True
            if len(self.run.taps) >= MOST_TAPS:
                raise Refused("too_many_taps", limit=MOST_TAPS)
            for widget, intent, value in (*keyed, tap):
                self.run.taps.append(KeptTap(self.run.at, shown.index(widget), intent, value))

    def click(self, way: int) -> None:
        """A clicker or an arrow key: one more step on this screen, or else the next screen."""
        if tap := self.screen and self.screen.next_tap(way):
            self.tap(tap)
        else:
            self.turn(way)

    def _rewrites_last(self, tap: Tap, shown: Sequence[Tappable]) -> bool:
        """Each key sends a box's whole text, and an essay must not use up the run's taps."""
        if not (self.run.taps and (box := box_written_in(tap))):
            return False
        screen, widget, intent, value = self.run.taps[-1]
        same_widget = (screen, widget) == (self.run.at, shown.index(tap.widget))
        return same_widget and box_written_in(Tap(tap.widget, intent, value)) == box

    def _give_chances(self) -> None:
        """A part keeps the chance that it first had, though it stands on several screens."""
        shown = list(zip(self.screens, self._kept_as, strict=True))
        chances = {part: kept for screen, kept in shown for part in screen.parts}
        for screen, kept in shown:
            chances.update(zip(screen.parts, self.run.screens[kept].chances, strict=False))
        for screen, kept in shown:
            self.run.screens[kept].chances = [chances[part] for part in screen.parts]
        for part, chance in chances.items():
            part.seed = self.run.seed + chance

    def _chance_for(self, screen: int) -> AbstractContextManager[None]:
        """Counted by screen, so that editing one screen leaves the chance of the others."""
        return seeded(self.chance, f"{self.run.seed}/{screen}/{self._tapped_on[screen]}")

    def _repeat(self, kept: KeptTap) -> None:
        if kept.screen in self._kept_as:
            self.tapped, screen = True, self.screens[self._kept_as.index(kept.screen)]
            try:
                with self._chance_for(kept.screen):
                    Tap(screen.tappable[kept.widget], kept.intent, kept.value).act()
            except Exception:  # the author's own callback, which must not lock a pupil out
                logger().exception("A saved tap could not be made again")
            self._tapped_on[kept.screen] += kept.intent != "typing"
            for keypad in _keypads(screen.kit_widgets) if kept.intent != "typing" else ():
                keypad._typed = None


def _keypads(widgets: Sequence[Tappable]) -> list[Keypad]:
    return [each for each in widgets if isinstance(each, Keypad)]
