"""The page around a lesson's screens: the cover, the bar, the menu and the teacher's notes."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial

from chalkdeck.drawing.ruby import with_readings
from chalkdeck.kit.base.outbox import BatchedBox
from chalkdeck.kit.base.screen import Screen
from chalkdeck.kit.choices import Choices
from chalkdeck.kit.controls import Button, Group, action, one_of
from chalkdeck.kit.dialog import Content
from chalkdeck.kit.panel import Panel
from chalkdeck.lesson.audience import Audience
from chalkdeck.lesson.bar import LessonBar
from chalkdeck.lesson.hand_in import LessonHandIn
from chalkdeck.lesson.outline import Outline, notes_dialog
from chalkdeck.lesson.paging import PagedScreens
from chalkdeck.lesson.paper import Paper
from chalkdeck.lesson.printing import lesson_plan
from chalkdeck.lesson.skipping import skipping_dialog


class FrameScreen(Screen, layout="lesson"):
    pass


class LessonFrame(PagedScreens):
    def __init__(self, outline: Outline) -> None:
        self._outline = outline
        self._papers: dict[int, Paper] = {}
        """By the number of their screens."""
        self._code = ""
        self._bar, tally = LessonBar(), Panel(visible=False)
        self._stage, self._modal = BatchedBox(), Choices(modal=True, visible=False)
        self._frame = FrameScreen(
            stage=self._stage, tally=tally, pager=self._bar, dialog=self._modal
        )
        super().__init__(self._frame, tally)
        self._paper_buttons = Choices()
        self._history.unkept.add(self._paper_buttons)
        self._hand_in = LessonHandIn(self, self._history, lambda: self._outline)
        acts: dict[str, Callable[[], None]] = {
            "back": partial(self._turn, -1),
            "next": partial(self._turn, 1),
            "retreat": partial(self._click, -1),
            "advance": partial(self._click, 1),
            "menu": partial(self._show, self._menu),
            "notes": partial(self._show, self._notes),
            "hand-in": self._hand_in.open,
            "readings": self._switch_readings,
        }
        for intent, act in acts.items():
            self._bar.on(intent, act)

    @property
    def _paper(self) -> Paper | None:
        """That of the screen on show, or else the lesson's last."""
        return self._papers.get(self._history.at) or self._papers.get(max(self._papers, default=0))

    def _title(self) -> str:
        return self._say.text(self._outline.title)

    def _own_readings(self) -> Mapping[str, str] | None:
        readings = self._outline.readings
        return readings if self._for_adults else readings or {}

    def _readings_switch(self) -> tuple[Button, ...]:
        return ()  # it is on the bar

    def _switch_readings(self) -> None:
        super()._switch_readings()
        self._runs.saved.readings = bool(self._reads)

    def _draw(self) -> Screen:
        say, history = self._say, self._history
        outline = self._outline.without(history.skipped)
        alone, screen = history.run.alone, history.screen
        last = max({*range(len(self._screens) + 1)} - history.skipped | {history.at})
        own_work = alone or self._cover.is_homework
        hands_in = history.at == last and own_work and self._hand_in.has_work
        self._bar.update(
            at=history.at,
            count=last,
            notes=not alone,
            hands_in=hands_in,
            leads=bool(screen and screen.finished and (history.at < last or hands_in)),
            readings=bool(self._reads) if self._offers_readings() else None,
        )
        if self._class:
            self._class.follow(say, outline.title, {} if alone else history.named_parts())
        connected = self._class.describe(say) if self._class else ""
        sending = [action(say, "send-to-class", self._offer_to_class, "share", primary=True)]
        sendable = connected and self._paper and self._paper.task and not alone
        offers = [*self._printing(), *sending * bool(sendable)]
        self._paper_buttons.groups = [Group("printing", tuple(offers))]
        if not screen:
            lines = [outline.byline(say), say.text(outline.goal), connected, self._trouble]
            self._cover.welcome.update(title=outline.title, lines=list(filter(None, lines)))
            rerun = [Group("rerun", lines=(say("lesson.rerun"),))] * bool(self._after_reload)
            self._cover.draw(self._likeliest(), *rerun, self._language_group())
        self._modal._reading_aid = None if self._dialog == self._notes else self._aid
        self._modal.update(**self._dialog_traits())
        self._stage.children = [screen or self._cover]
        (self._frame.add_class if alone else self._frame.remove_class)("cd-alone")
        return self._frame

    def _print_paper(self, paper: Paper) -> None:
        self._browser.print(with_readings(paper.html(self._say), self._aid))

    def _offer_to_class(self) -> None:
        if self._class and self._class.in_the_way(self._say):
            self._show(partial(self._not_sent, self._class))
        else:
            self._send_to_class()

    def _not_sent(self, audience: Audience) -> Content:
        say = self._say
        ways = (*audience.pausing(say), action(say, "end-and-send", self._send_to_class))
        lines = tuple(audience.in_the_way(say))
        return say("ending.not_sent"), [Group("confirm", ways, lines=lines)]

    def _send_to_class(self) -> None:
        self._dialog = None
        if self._class and self._paper and self._paper.task:
            self._class.set_practice(self._paper.task)
            self._browser.tell(self._say("lesson.sent"))

    def _plan(self) -> str:
        skipped = self._history.skipped
        taught = ((at, each) for at, each in enumerate(self._screens, 1) if at not in skipped)
        contents = {at: screen.for_the_plan(self._say) for at, screen in taught}
        return lesson_plan(self._say, self._outline.without(skipped), contents, self._code)

    def _printing(self) -> list[Button]:
        if not (paper := self._paper):
            return []
        name = f"print-{paper.kind}"
        return [action(self._say, name, partial(self._print_paper, paper), "print")]

    def _menu(self) -> Content:
        say, history = self._say, self._history
        screens = (
            Button(
                f"screen-{at}",
                f"{at}. {say.text(notes.title)}",
                partial(self._jump, at),
                detail=say("lesson.skipped") * (at in history.skipped),
                chosen=at == history.at,
            )
            for at, notes in enumerate(self._outline.screens, 1)
        )
        own_work = history.at and (history.run.alone or not (self._class and self._class.name()))
        hand_in = action(say, "hand-in", self._hand_in.open, "share")
        ways_out = (
            *[hand_in] * bool(own_work and self._hand_in.has_work),
            *self._printing(),
            self._share_link(),
            *self._ways_to_change() * (not (history.at and history.run.alone)),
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

    def _share_link(self) -> Button:
        return self._link("share", "share", "share", path=self._path)

    def _ways_to_change(self) -> tuple[Button, ...]:
        return (action(self._say, "skip-screens", partial(self._show, self._skipping), "next"),)

    def _skipping(self) -> Content:
        titles = [each.title for each in self._outline.screens]
        return skipping_dialog(self._say, titles, self._history.skipped, self._skip)

    def _change_way(self, way: str) -> None:
        self._history.run.alone = way == "alone"

    def _joining(self) -> Content:
        groups = self._class.invitation(self._say) if self._class else []
        return self._say("action.show_qr"), groups

    def _notes(self) -> Content:
        plan = action(self._say, "print-plan", lambda: self.print(self._plan()), "print")
        outline = self._outline.without(self._history.skipped)
        return notes_dialog(self._say, outline, self._history.at, plan, *self._printing())
