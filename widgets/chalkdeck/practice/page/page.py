"""The practice page: who is practising, what, the work itself, and their progress."""

from collections.abc import Callable, Hashable
from contextlib import suppress
from dataclasses import asdict, replace
from enum import Enum, auto
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any

from chalkdeck.core.errors import Refused
from chalkdeck.core.typed import excerpt
from chalkdeck.kit.base.screen import Screen
from chalkdeck.kit.controls import Button, Control, Field, Group, Upload, action
from chalkdeck.kit.dialog import Content
from chalkdeck.kit.page.address import Parameter, read_address
from chalkdeck.kit.page.browser import Visit
from chalkdeck.kit.page.page import Page
from chalkdeck.practice import codes, progress
from chalkdeck.practice.page import homework
from chalkdeck.practice.page.children import Children
from chalkdeck.practice.page.menu_screen import MenuScreen
from chalkdeck.practice.page.overview import children_buttons, sheets_group, sheets_of
from chalkdeck.practice.page.plan import PracticePlan
from chalkdeck.practice.page.progress_view import progress_slides, summing_up
from chalkdeck.practice.work import Child, Task, Work
from chalkdeck.text.reading_aid import unread

if TYPE_CHECKING:
    from chalkdeck.practice.own_problems.reading import Reading
    from chalkdeck.practice.page.work_screen import WorkScreen

Menu = tuple[str, list[Group], list[Group], list[Control], list[Control]]
"""A title, the two panels, and the buttons at the left and the right of the bar."""


class Stage(Enum):
    WHO = auto()
    CHOOSE = auto()
    WORK = auto()
    PROGRESS = auto()


class PracticePage(Page):
    """Practice alone, adaptive or from a fixed sheet. Each child's progress stays on the device."""

    def __init__(self) -> None:
        self._menu = MenuScreen()
        self._children, self._plan, self._stage = Children(), PracticePlan(), Stage.WHO
        self._child_id: int | None = None
        self._linked: Task | None = None
        self._typed = {"name": "", "code": ""}
        self._problems: list[Refused | Reading] = []
        super().__init__("practice", [self._menu])

    @cached_property
    def _working(self) -> "WorkScreen":
        from chalkdeck.practice.page.work_screen import WorkScreen  # the first screen need not wait

        screen = WorkScreen(partial(self._go, Stage.PROGRESS), may_repeat=True)
        screen.when_marked = lambda: self._handing_in(primary=bool(self._linked))
        self._adopt(screen.kit_widgets())
        return screen

    @property
    def _child(self) -> Child:
        child = self._children.find(self._child_id)
        assert child
        return child

    def _open(self, visit: Visit) -> None:
        address = read_address(visit.address, {"code": Parameter(codes.read, "")})
        self._problems = list(address.problems)
        self._linked = address.values.get("code")
        try:
            self._linked = homework.problems_in(visit) or self._linked
        except Refused as missing:
            self._problems.append(missing)
        if visit.saved and (refused := self._try_to_resume(visit.saved)):
            self._problems.append(refused)
        with suppress(TypeError, KeyError, ValueError):  # a fresh tab, or another version
            self._return_to(visit.unfinished)

    def _return_to(self, kept: Any) -> None:
        if kept["link"] == self._link_code() and self._children.find(kept["child"]):
            self._plan, self._child_id = PracticePlan(**kept["plan"]), kept["child"]
            self._stage = Stage[kept["stage"]]

    def _link_code(self) -> str:
        return homework.name_of(self._linked) if self._linked else ""

    def _resume(self, saved: str) -> None:
        self._children = Children(progress.read(saved))

    def _saved(self) -> str | None:
        anything = self._children.all or self._stored
        return progress.write(self._children.all) if anything else None

    def _unfinished(self) -> object:
        where = {"child": self._child_id, "stage": self._stage.name, "link": self._link_code()}
        return where | {"plan": asdict(self._plan)}

    def _situation(self) -> Hashable:
        child = self._children.find(self._child_id)
        if not child or (self._stage is Stage.WORK and not child.works):  # removed in another tab
            self._stage = Stage.WHO
        elif self._stage is Stage.WORK:
            self._working.child = child
            return self._working.situation()
        return self._stage, self._dialog

    def _own_readings(self) -> dict[str, str]:
        return unread(child.name for child in self._children.all)

    def _draw(self) -> Screen:
        say, menu, stage = self._say, self._menu, self._stage
        if stage is Stage.WORK:
            leave = action(say, "menu", partial(self._go, Stage.CHOOSE), "menu")
            self._working.draw(say, [leave], self._plan.clock)
            return self._working
        menus = {Stage.WHO: self._who, Stage.CHOOSE: self._choose, Stage.PROGRESS: self._progress}
        menu.summary.visible = False
        title, left, right, asides, ways_on = menus[stage]()
        problems = [
            say.refusal(p) if isinstance(p, Refused) else p.describe(say) for p in self._problems
        ]
        menu.top.update(title=title, groups=[self._language_group()])
        menu.problems.update(lines=problems, visible=bool(problems))
        menu.left.update(groups=left, visible=bool(left))
        menu.right.update(groups=right, visible=bool(right))
        menu.pictures.visible = stage is Stage.PROGRESS
        menu.bar.groups = [Group("links", tuple(asides)), Group("ways-on", tuple(ways_on))]
        menu.dialog.update(**self._dialog_traits())
        return menu

    def _go(self, stage: Stage) -> None:
        if self._stage is Stage.WORK:
            self._working.problem_view.keep_typed()
        self._stage, self._dialog, self._problems = stage, None, []

    def _button(self, name: str, act: Callable[[], object], icon: str = "", **look: Any) -> Button:
        return action(self._say, name, partial(self._trying, act), icon, **look)

    def _trying(self, act: Callable[..., object], *given: object) -> None:
        try:
            act(*given)
        except Refused as refused:
            self._problems = [refused]

    def _field(self, name: str, label: str, submits: str, longest: int) -> Field:
        change = partial(self._typed.__setitem__, name)
        return Field(name, label, change, self._typed[name], label, longest, submits)

    # Who

    def _who(self) -> Menu:
        say = self._say
        known = children_buttons(say, self._children.all, self._greet)
        name = self._field("name", say("practice.name"), "begin", progress.LONGEST_NAME)
        begin = self._button("begin", self._add_child, "play", primary=not known)
        new = Group(
            "new-child", (name, begin), say("practice.new_child"), lines=(say("practice.private"),)
        )
        receive = partial(self._trying, self._load_progress)
        load = Upload("load-progress", say("action.load_progress"), receive, progress.LARGEST)
        home = self._link("home", "", "home")
        art = Group("art", cards=("+8", "−7", "×3"))
        return (
            say("practice.who"),
            [art] * (not known) + [new],
            [Group("children", known)] * bool(known),
            [home, load],
            [],
        )

    def _add_child(self) -> None:
        self._greet(self._children.add(self._typed["name"]))
        self._typed["name"] = ""

    def _load_progress(self, file_name: str, data: bytes) -> None:
        arrived = [self._children.take_in(child) for child in progress.read_file(file_name, data)]
        if not arrived:
            raise Refused("not_progress", text=excerpt(file_name))
        self._greet(arrived[0])
        self._go(Stage.WORK if self._linked else Stage.PROGRESS)

    def _greet(self, child: Child) -> None:
        self._child_id, self._plan = child.id, PracticePlan()
        self._go(Stage.CHOOSE)
        if self._linked:
            self._begin(self._linked)
        elif child.works:
            self._plan.follow(child.works[-1].task)

    # What

    def _choose(self) -> Menu:
        from chalkdeck.practice.problem_list import LARGEST

        say, works = self._say, self._child.works
        receive = partial(self._trying, self._load_problems)
        given = (
            self._field("code", say("code.label"), "use-code", 40),
            self._button("use-code", self._use_code),
            Upload("load-problems", say("action.load_problems"), receive, LARGEST),
        )
        left = [*self._plan.what_groups(say), Group("given", given, say("practice.given"))]
        asides: list[Control] = [
            self._button("other-child", partial(self._go, Stage.WHO), "back"),
            self._button("progress", partial(self._go, Stage.PROGRESS), "star"),
        ]
        if sheets_of(self._child):
            asides.append(self._button("my-sheets", partial(self._show, self._sheets), "list"))
        ways_on: list[Control] = [self._button("begin", self._start_planned, "play", primary=True)]
        if works and not works[-1].finished:
            ways_on.insert(0, self._button("resume", partial(self._go, Stage.WORK), "undo"))
        title = say("practice.hello", name=self._child.name)
        right = [*self._plan.how_groups(say), *self._plan.code_groups(say)]
        return title, left, right, asides, ways_on

    def _sheets(self) -> Content:
        return self._say("action.my_sheets"), [sheets_group(self._say, self._child, self._reopen)]

    def _reopen(self, work: Work) -> None:
        self._child.open(work)
        self._show_work()

    def _start_planned(self) -> None:
        self._start(self._plan.task(), afresh=True)

    def _use_code(self) -> None:
        self._start(codes.read(self._typed["code"]))

    def _load_problems(self, _: str, data: bytes) -> None:
        from chalkdeck.practice import problem_list

        listed = problem_list.read(data)
        if listed.problems and not listed.faults:
            self._start(listed.problems)
        else:
            self._problems = [*listed.faults[:5]] or [Refused("empty_list")]

    def _start(self, task: Task, afresh: bool = False) -> None:
        self._linked = None
        self._browser.clear_address()
        self._begin(task, afresh)

    def _begin(self, task: Task, afresh: bool = False) -> None:
        self._child.take_up(task, afresh)
        self._show_work()

    def _show_work(self) -> None:
        """A marked sheet opens on its marks."""
        work = self._child.works[-1]
        self._plan.follow(work.task)
        self._working.looking_over = work.finished
        self._go(Stage.WORK)

    # Progress

    def _progress(self) -> Menu:
        say, child = self._say, self._child
        skills = self._plan.offered()
        title, tips = summing_up(say, child, skills)
        self._menu.summary.update(title=title, lines=tips, visible=bool(title or tips))
        self._menu.pictures.slides = progress_slides(say, child.learner, skills)
        asides: list[Control] = [
            self._button("save-progress", self._save_progress),
            self._button("remove", partial(self._show, self._removal)),
        ]
        ways_on: list[Control] = [
            *self._handing_in(),
            self._button("choose", partial(self._go, Stage.CHOOSE)),
        ]
        if child.works and (drill := child.works[-1].drill):
            ways_on.append(
                self._button("keep-going", partial(self._begin, drill), "play", primary=True)
            )
        return say("practice.progress_of", name=child.name), [], [], asides, ways_on

    def _handing_in(self, primary: bool = False) -> list[Button]:
        def show() -> None:
            self._go(Stage.PROGRESS)
            self._show(lambda: homework.hand_in(self._say, self._child, self._save_progress))

        buttons = homework.hand_in_buttons(self._say, self._child, show)
        return [replace(each, primary=primary) for each in buttons]

    def _save_progress(self) -> None:
        self._browser.download(f"{self._child.name}.chalkdeck.json", progress.write([self._child]))
        self._browser.tell(self._say("practice.saved"))

    def _removal(self) -> Content:
        def remove() -> None:
            self._children.all.remove(self._child)
            self._go(Stage.WHO)

        ways = (
            self._button("save-progress", self._save_progress),
            self._button("remove-for-good", remove),
        )
        advice = Group("removal", ways, lines=(self._say("practice.remove_advice"),))
        return self._say("practice.remove", name=self._child.name), [advice]
