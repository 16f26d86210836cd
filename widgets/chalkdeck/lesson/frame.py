"""The page around a lesson's screens: the cover, the bar, the menu and the teacher's notes."""

from collections.abc import Callable, Hashable, Iterator, Mapping
from functools import partial

import ipywidgets

from chalkdeck.kit.base.outbox import BatchedBox
from chalkdeck.kit.base.screen import Screen
from chalkdeck.kit.base.widget import Tap
from chalkdeck.kit.choices import Choices
from chalkdeck.kit.controls import Button, Group, action
from chalkdeck.kit.dialog import Content
from chalkdeck.kit.keypad import Keypad
from chalkdeck.kit.note import Note
from chalkdeck.kit.page.browser import Visit
from chalkdeck.kit.page.page import Page
from chalkdeck.kit.panel import Panel
from chalkdeck.lesson import audience, saved_lesson
from chalkdeck.lesson.bar import LessonBar
from chalkdeck.lesson.printing import Outline, lesson_plan
from chalkdeck.lesson.saved_lesson import SavedLesson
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
        self._earlier: SavedLesson | None = None
        """Another day's work, until it is known whether to carry on with it."""
        self._begun = self._restarting = False
        self._aided: Hashable = None
        self._welcome, self._ways, self._bar = Note(), Choices(), LessonBar()
        self._cover = ipywidgets.Box([self._welcome, self._ways], _dom_classes=["cd-lesson-cover"])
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

    def _title(self) -> str:
        return self._say.text(self._outline.title)

    def _speak(self, language: str) -> None:
        super()._speak(language)
        for part in (part for screen in self._screens for part in screen.parts):
            part.language = language

    def _open(self, visit: Visit) -> None:
        self._path = visit.path
        if self._begun:  # a second view of the same cell, in JupyterLab
            return
        if audience.listener:
            self._class = audience.listener(self._tally, partial(self._respond, lambda: None))
        if visit.saved and (refused := self._try_to_resume(visit.saved)):
            self._trouble = self._say.refusal(refused)
        if self._earlier and visit.unfinished:
            self._carry_on()

    def _resume(self, saved: str) -> None:
        """Taps cannot be taken back, so a tab that has begun keeps its own way."""
        earlier = saved_lesson.read(saved)
        self._earlier = earlier if not self._begun and (earlier.at > 1 or earlier.taps) else None

    def _follow(self, saved: str) -> None:
        self._try_to_resume(saved)

    def _saved(self) -> str | None:
        return saved_lesson.write(self._history.saved) if self._begun else None

    def _unfinished(self) -> object:
        return self._begun and not self._restarting

    def _situation(self) -> Hashable:
        pressed = sum(tap.intent in ("press", "submit") for tap in self._history.saved.taps)
        return self._history.saved.at, self._dialog, pressed

    def _carry_on(self) -> None:
        self._history.begin(self._earlier)
        self._begun, self._earlier = True, None

    def _start(self, alone: bool) -> None:
        if not self._begun:
            self._earlier = None
            self._carry_on()
        self._history.saved.alone = alone
        self._history.go_to(1)

    def _start_again(self) -> None:
        self._restarting, self._dialog = True, None
        self._browser._after_sending(self._browser.reload)

    def _turn(self, way: int) -> None:
        if self._begun:
            self._history.go_to(self._history.saved.at + way)
        elif way > 0:
            self._carry_on() if self._earlier else self._start(alone=False)

    def _click(self, way: int) -> None:
        self._history.click(way) if self._begun else self._turn(way)

    def _jump(self, at: int) -> None:
        self._turn(1)
        self._history.go_to(at)
        self._dialog = None

    def _switch_readings(self) -> None:
        self._history.saved.readings ^= True

    def _draw(self) -> Screen:
        say, saved, screen = self._say, self._history.saved, self._history.screen
        offered = self._readings is not None and say.language in WITH_READINGS
        self._aid_reading(offered and saved.readings)
        self._bar.update(
            at=saved.at,
            count=len(self._screens),
            notes=not saved.alone,
            leads=not (screen and screen.next_tap(1)),
            readings=saved.readings if offered else None,
        )
        if self._class:
            self._class.follow(say, screen.parts if screen and not saved.alone else [])
        connected = self._class.describe(say) if self._class else ""
        sending = [action(say, "send-to-class", self._send_to_class, "share", primary=True)]
        offers = [*self._printing(), *sending * bool(connected and self._code and not saved.alone)]
        self._paper_buttons.groups = [Group("printing", tuple(offers))]
        outline = self._outline
        lines = [outline.byline(say), say.text(outline.goal), connected, self._trouble]
        self._welcome.update(title=outline.title, lines=list(filter(None, lines)))
        self._ways.groups = [Group("ways-in", tuple(self._ways_in())), self._language_group()]
        self._modal.update(**self._dialog_traits())
        self._stage.children = [screen or self._cover]
        (self._frame.add_class if saved.alone else self._frame.remove_class)("cd-alone")
        return self._frame

    def _aid_reading(self, wanted: bool) -> None:
        language = self._say.language
        if self._aided != (aided := wanted and language):
            self._aided = aided
            aid = ReadingAid(word_list(language) | dict(self._readings or {})) if wanted else None
            for widget in (
                self._welcome,
                self._ways,
                *(widget for s in self._screens for widget in s.kit_widgets),
            ):
                widget._reading_aid = None if isinstance(widget, Keypad) else aid

    def _ways_in(self) -> Iterator[Button]:
        say = self._say
        if self._earlier:
            detail = say("lesson.screen_number", at=self._earlier.at)
            yield action(say, "resume", self._carry_on, "undo", detail=detail, primary=True)
        for name, alone in (("together", False), ("alone", True)):
            detail, leads = say(f"lesson.{name}_detail"), not (alone or self._earlier)
            yield action(say, name, partial(self._start, alone), detail=detail, primary=leads)

    def _print_paper(self) -> None:
        if self._paper:
            self._browser.print(self._paper(self._say))

    def _send_to_class(self) -> None:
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
        say, now = self._say, self._history.saved.at
        screens = (
            Button(
                f"screen-{at}",
                f"{at}. {say.text(notes.title)}",
                partial(self._jump, at),
                chosen=at == now,
            )
            for at, notes in enumerate(self._outline.screens, 1)
        )
        ways_out = (
            *self._printing(),
            self._link("share", "share", "share", path=self._path),
            action(say, "start-again", self._start_again, "undo"),
            *[self._link("classes", "voila/render/classroom.ipynb", "list")] * bool(self._class),
            self._link("home", "", "home"),
        )
        groups = [
            Group("history", tuple(screens)),
            self._language_group(),
            Group("ways-out", ways_out),
        ]
        return self._title(), groups

    def _notes(self) -> Content:
        say, outline, at = self._say, self._outline, self._history.saved.at
        title, labelled = outline.byline(say), outline.labelled(say)
        if at:
            notes = outline.screens[at - 1]
            timing = say("lesson.minutes", minutes=notes.minutes) if notes.minutes else ""
            title = " · ".join(filter(None, (say.text(notes.title), timing)))
            labelled = [*notes.labelled(say), *labelled[-1:] * bool(outline.curriculum)]
        groups = [
            Group(f"note-{n}", (), label, lines=tuple(text.splitlines()))
            for n, (label, text) in enumerate(labelled)
        ]
        printing = (action(say, "print-plan", self._print_plan, "print"), *self._printing())
        return title or say("widget.lesson-bar.notes"), [*groups, Group("printing", printing)]
