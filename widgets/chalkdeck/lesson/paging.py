"""Which run of a lesson is open and which screen is on show, and how both are saved."""

from collections.abc import Hashable
from functools import partial

from chalkdeck.kit.base.screen import Screen
from chalkdeck.kit.base.widget import Tap
from chalkdeck.kit.page.browser import Visit
from chalkdeck.kit.page.page import Page
from chalkdeck.kit.panel import Panel
from chalkdeck.lesson import audience, saved_lesson
from chalkdeck.lesson.cover import Cover
from chalkdeck.lesson.kept_runs import KeptRuns
from chalkdeck.lesson.saved_lesson import Run
from chalkdeck.lesson.screen import LessonScreen
from chalkdeck.lesson.skipping import skipped_among, skips_of
from chalkdeck.lesson.tap_history import TapHistory


class PagedScreens(Page):
    """It draws nothing: `LessonFrame` does."""

    def __init__(self, frame: Screen, tally: Panel) -> None:
        """`tally` is where a connected class's answers go."""
        self._screens: list[LessonScreen] = []
        self._history = TapHistory(self._screens)
        self._path, self._trouble = "", ""
        self._runs = KeptRuns()
        self._after_reload: object = None
        """What to open once the notebook has run again: the cover, a run's id, or a new run."""
        self._cover = Cover(self._runs, self._start, self._carry_on, self._show)
        self._tally = tally
        self._class: audience.Audience | None = None
        super().__init__("lesson:*", [frame, self._cover])

    def take(self, moment: object, tap: Tap) -> None:
        if moment == self._moment:
            self._respond(partial(self._history.tap, tap))

    def _add(self, screen: LessonScreen) -> None:
        self._screens.append(screen)
        self._adopt(screen.kit_widgets)
        for control in screen.controls:
            control.report_to(lambda tap: self.take(self._moment, tap))

    def _speak(self, language: str) -> None:
        super()._speak(language)
        for part in (part for screen in self._screens for part in screen.parts):
            part._for_adults, part.language = self._for_adults, language

    def _open(self, visit: Visit) -> None:
        self._path = visit.path
        if self._history.begun:  # a second view of the same cell, in JupyterLab
            return
        if audience.listener:
            self._class = audience.listener(self._tally, partial(self._respond, lambda: None))
        if visit.saved and (refused := self._try_to_resume(visit.saved)):
            self._trouble = self._say.refusal(refused)
        if self._reads is None:
            self._reads = self._runs.saved.readings
        self._stored = self._saved()  # a look at the cover stores nothing
        latest = self._runs.saved.runs[:1] if visit.unfinished is True else []  # an older tab
        opening = visit.unfinished
        match opening:
            case [run_id, class_id]:  # the next class must not walk in on the last one's answers
                opening = run_id if self._live_class() in (class_id, None) else None
        if opening in ("together", "alone"):
            self._start(opening == "alone")
        elif run := self._runs.find(opening) or next(iter(latest), None):
            self._carry_on(run)

    def _resume(self, saved: str) -> None:
        """Taps cannot be taken back, so a tab that has begun keeps its own run."""
        self._runs.saved = saved_lesson.read(saved)
        self._history.skipped = skipped_among(self._screens, self._runs.saved.skips)

    def _skip(self, skipped: set[int]) -> None:
        self._runs.saved.skips = skips_of(self._screens, skipped)
        self._history.skipped = skipped

    def _saved(self) -> str | None:
        if (history := self._history).begun:
            if self._class and history.at and not (history.run.alone or history.run.name):
                history.run.name = self._class.name()
            self._runs.keep(history.run)
        saved = self._runs.saved
        worth_keeping = saved.runs or saved.readings or saved.skips or self._stored
        return saved_lesson.write(saved) if worth_keeping else None

    def _unfinished(self) -> object:
        if self._after_reload or not self._history.at:
            return self._after_reload
        run = self._history.run
        class_id = None if run.alone else self._live_class()
        return [run.id, class_id] if class_id else run.id

    def _live_class(self) -> int | None:
        return self._class.live_class() if self._class else None

    def _situation(self) -> Hashable:
        pressed = sum(tap.intent in ("press", "submit") for tap in self._history.run.taps)
        return self._history.at, self._dialog, pressed

    def _carry_on(self, run: Run) -> None:
        history, self._dialog, self._after_reload = self._history, None, None
        if run == history.run:
            self._go_to(run.progress[0])
        elif history.tapped:
            self._reload(run.id)
        else:
            history.begin(run)
            if history.screens_gone and history.run.screens != run.screens:
                self._browser.tell(self._say("lesson.changed", count=history.screens_gone))

    def _start(self, alone: bool) -> None:
        self._dialog = self._after_reload = None
        if self._history.tapped:
            self._reload("alone" if alone else "together")
        else:
            self._history.begin()
            self._history.run.alone = alone

    def _reload(self, opening: object) -> None:
        self._history.go_to(0)
        self._after_reload, self._dialog = opening, None
        self._browser._after_sending(self._browser.reload)

    def _go_to(self, at: int) -> None:
        self._after_reload, self._dialog = None, None
        self._history.go_to(at)

    def _turn(self, way: int) -> None:
        if self._history.at:
            self._after_reload, self._dialog = None, None
            self._history.turn(way)
        elif way > 0 and self._history.begun:
            self._go_to(self._history.run.progress[0])
        elif way > 0 and (run := self._likeliest()):
            self._carry_on(run)
        elif way > 0:
            self._cover.start(self._cover.is_homework)

    def _click(self, way: int) -> None:
        self._history.click(way) if self._history.at else self._turn(way)

    def _jump(self, at: int) -> None:
        self._turn(1)
        if self._history.at:
            self._go_to(at)

    def _likeliest(self) -> Run | None:
        return self._runs.likeliest(self._class.name() if self._class else "")
