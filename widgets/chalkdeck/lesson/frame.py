"""The page around a lesson's screens: the cover, the bar, the menu and the teacher's notes."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import replace
from functools import partial

from chalkdeck.kit.base.outbox import BatchedBox
from chalkdeck.kit.base.screen import Screen
from chalkdeck.kit.base.widget import Tap
from chalkdeck.kit.choices import Choices
from chalkdeck.kit.controls import Button, Group, action, one_of
from chalkdeck.kit.dialog import Content
from chalkdeck.kit.keypad import Keypad
from chalkdeck.kit.page.browser import Visit
from chalkdeck.kit.page.page import Page
from chalkdeck.kit.panel import Panel
from chalkdeck.lesson import audience, saved_lesson
from chalkdeck.lesson.bar import LessonBar
from chalkdeck.lesson.cover import Cover
from chalkdeck.lesson.kept_runs import KeptRuns
from chalkdeck.lesson.notes import notes_dialog
from chalkdeck.lesson.printing import Outline, lesson_plan
from chalkdeck.lesson.saved_lesson import Run
from chalkdeck.lesson.screen import LessonScreen
from chalkdeck.lesson.tap_history import TapHistory
from chalkdeck.text.catalogue import Catalogue
from chalkdeck.text.reading_aid import WITH_READINGS, ReadingAid, word_list


class FrameScreen(Screen, layout="lesson"):
    pass


class LessonFrame(Page):
    def __init__(self, outline: Outline, readings: Mapping[str, str] | None) -> None:
        """`readings` are the author's additions to our word lists. None offers no readings."""
        self._outline, self._readings = outline, readings
        self._screens: list[LessonScreen] = []
        self._history = TapHistory(self._screens)
        self._paper: Callable[[Catalogue], str] | None = None
        self._code, self._path, self._trouble = "", "", ""
        self._runs = KeptRuns()
        self._after_reload: object = None
        """What to open once the notebook has run again: the cover, a run's id, or a new run."""
        self._aided: Hashable = None
        self._cover = Cover(self._runs, self._start, self._carry_on, self._show)
        self._bar = LessonBar()
        self._stage, self._modal = BatchedBox([self._cover]), Choices(modal=True, visible=False)
        self._tally = Panel(visible=False)
        self._paper_buttons = Choices()
        self._history.unkept.add(self._paper_buttons)
        self._class: audience.Audience | None = None
        self._frame = FrameScreen(
            stage=self._stage, tally=self._tally, pager=self._bar, dialog=self._modal
        )
        super().__init__("lesson:*", [self._frame])
        acts: dict[str, Callable[[], None]] = {
            "back": partial(self._turn, -1),
            "next": partial(self._turn, 1),
            "retreat": partial(self._click, -1),
            "advance": partial(self._click, 1),
            "menu": partial(self._show, self._menu),
            "notes": partial(self._show, self._notes),
            "readings": self._switch_readings,
        }
        for intent, act in acts.items():
            self._bar.on(intent, act)

    def take(self, moment: object, tap: Tap) -> None:
        if moment == self._moment:
            self._respond(partial(self._history.tap, tap))

    def _add(self, screen: LessonScreen) -> None:
        self._screens.append(screen)
        self._adopt(screen.kit_widgets)
        for control in screen.controls:
            control.report_to(lambda tap: self.take(self._moment, tap))

    def _title(self) -> str:
        return self._say.text(self._outline.title)

    def _speak(self, language: str) -> None:
        super()._speak(language)
        for part in (part for screen in self._screens for part in screen.parts):
            part.language = language

    def _open(self, visit: Visit) -> None:
        self._path = visit.path
        if self._history.begun:  # a second view of the same cell, in JupyterLab
            return
        if audience.listener:
            self._class = audience.listener(self._tally, partial(self._respond, lambda: None))
        if visit.saved and (refused := self._try_to_resume(visit.saved)):
            self._trouble = self._say.refusal(refused)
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

    def _saved(self) -> str | None:
        if (history := self._history).begun:
            if self._class and history.at and not (history.run.alone or history.run.name):
                history.run.name = self._class.name()
            self._runs.keep(history.run)
        saved = self._runs.saved
        return saved_lesson.write(saved) if saved.runs or saved.readings or self._stored else None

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
            self._go_to(self._history.at + way)
        elif way > 0 and self._history.begun:
            self._go_to(self._history.run.progress[0])
        elif way > 0:
            self._carry_on(run) if (run := self._likeliest()) else self._cover.start(alone=False)

    def _click(self, way: int) -> None:
        self._history.click(way) if self._history.at else self._turn(way)

    def _jump(self, at: int) -> None:
        self._turn(1)
        if self._history.at:
            self._go_to(at)

    def _likeliest(self) -> Run | None:
        return self._runs.likeliest(self._class.name() if self._class else "")

    def _switch_readings(self) -> None:
        self._runs.saved.readings ^= True

    def _draw(self) -> Screen:
        say, history, outline = self._say, self._history, self._outline
        alone, readings, screen = history.run.alone, self._runs.saved.readings, history.screen
        offered = self._readings is not None and say.language in WITH_READINGS
        self._aid_reading(offered and readings)
        self._bar.update(
            at=history.at,
            count=len(self._screens),
            notes=not alone,
            leads=not (screen and screen.next_tap(1)),
            readings=readings if offered else None,
        )
        if self._class:
            self._class.follow(say, outline.title, {} if alone else history.named_parts())
        connected = self._class.describe(say) if self._class else ""
        sending = [action(say, "send-to-class", self._offer_to_class, "share", primary=True)]
        offers = [*self._printing(), *sending * bool(connected and self._code and not alone)]
        self._paper_buttons.groups = [Group("printing", tuple(offers))]
        if not screen:
            lines = [outline.byline(say), say.text(outline.goal), connected, self._trouble]
            self._cover.welcome.update(title=outline.title, lines=list(filter(None, lines)))
            rerun = [Group("rerun", lines=(say("lesson.rerun"),))] * bool(self._after_reload)
            self._cover.draw(self._likeliest(), *rerun, self._language_group())
        self._modal.update(**self._dialog_traits())
        self._stage.children = [screen or self._cover]
        (self._frame.add_class if alone else self._frame.remove_class)("cd-alone")
        return self._frame

    def _aid_reading(self, wanted: bool) -> None:
        language = self._say.language
        if self._aided != (aided := wanted and language):
            self._aided = aided
            aid = ReadingAid(word_list(language) | dict(self._readings or {})) if wanted else None
            for widget in (
                *self._cover.children,
                *(widget for s in self._screens for widget in s.kit_widgets),
            ):
                widget._reading_aid = None if isinstance(widget, Keypad) else aid

    def _print_paper(self) -> None:
        if self._paper:
            self._browser.print(self._paper(self._say))

    def _offer_to_class(self) -> None:
        if lines := self._class and self._class.in_the_way(self._say):
            sure = action(self._say, "end-and-send", self._send_to_class)
            asking = self._say("ending.not_sent"), [Group("confirm", (sure,), lines=tuple(lines))]
            self._show(lambda: asking)
        else:
            self._send_to_class()

    def _send_to_class(self) -> None:
        self._dialog = None
        if self._class:
            self._class.set_practice(self._code)
            self._browser.tell(self._say("lesson.sent"))

    def _print_plan(self) -> None:
        contents = [screen.for_the_plan(self._say) for screen in self._screens]
        self._browser.print(lesson_plan(self._say, self._outline, contents, self._code))

    def _printing(self) -> list[Button]:
        name = "print-worksheet" if self._code else "print-handout"
        return [action(self._say, name, self._print_paper, "print")] if self._paper else []

    def _menu(self) -> Content:
        say, history = self._say, self._history
        screens = (
            Button(
                f"screen-{at}",
                f"{at}. {say.text(notes.title)}",
                partial(self._jump, at),
                chosen=at == history.at,
            )
            for at, notes in enumerate(self._outline.screens, 1)
        )
        ways_out = (
            *self._printing(),
            self._link("share", "share", "share", path=self._path),
            action(say, "start-again", partial(self._reload, "cover"), "undo"),
            *[self._link("classes", "voila/render/classroom.ipynb", "list")] * bool(self._class),
            self._link("home", "", "home"),
        )
        gone = [say("lesson.changed", count=history.screens_gone)] * bool(history.screens_gone)
        larger = action(say, "enlarge", partial(self._show, self._joining), "full")
        ways = {way: say(f"action.{way}") for way in ("together", "alone")}
        way = "alone" if history.run.alone else "together"
        groups = [
            Group("history", tuple(screens), lines=tuple(gone)),
            *(replace(group, controls=(larger,)) for group in self._joining()[1][:1]),
            *[one_of("way", "", ways, way, self._change_way)] * bool(history.at),
            self._language_group(),
            Group("ways-out", ways_out),
        ]
        return self._title(), groups

    def _change_way(self, way: str) -> None:
        self._history.run.alone = way == "alone"

    def _joining(self) -> Content:
        groups = self._class.invitation(self._say) if self._class else []
        return self._say("action.show_qr"), groups

    def _notes(self) -> Content:
        plan = action(self._say, "print-plan", self._print_plan, "print")
        return notes_dialog(self._say, self._outline, self._history.at, plan, *self._printing())
