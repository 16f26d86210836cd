"""The screen on which a child works through a sheet or a round of a drill."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from chalkdeck.kit.base.screen import Screen
from chalkdeck.kit.choices import Choices
from chalkdeck.kit.clock import Clock
from chalkdeck.kit.controls import Button, Group, action
from chalkdeck.kit.dialog import dialog_traits
from chalkdeck.practice.marking import Attempt
from chalkdeck.practice.page.overview import problems_group
from chalkdeck.practice.page.problem_view import needs_checking, ready_to_mark
from chalkdeck.practice.page.written_view import WrittenView, in_columns
from chalkdeck.practice.work import Child, Work
from chalkdeck.text.catalogue import Catalogue


class WorkScreen(Screen, layout="working"):
    child: Child

    def __init__(
        self, on_finish: Callable[[], None], finish: str = "progress", may_repeat: bool = False
    ) -> None:
        """`finish` words the button that leaves a marked sheet. `may_repeat` offers it afresh."""
        self.top, self.clock, self.problem_view = Choices(), Clock(), WrittenView(self._answer)
        self.overview = Choices(modal=True, visible=False)
        self.looking_over = False
        self.when_marked: Callable[[], list[Button]] = list
        """More ways on from a marked sheet."""
        self._on_finish, self._finish, self._may_repeat = on_finish, finish, may_repeat
        self._timed: object = None
        self._missed: Attempt | None = None
        super().__init__(
            top=self.top, clock=self.clock, problem_view=self.problem_view, dialog=self.overview
        )
        self.clock.on_expire(self._give_up)

    @property
    def work(self) -> Work:
        return self.child.works[-1]

    def situation(self) -> tuple[object, ...]:
        """Tapping cards and writing digits are left out, so that a quick child may give several."""
        work = self.work
        quick = needs_checking(work.current) or in_columns(work.current.problem)
        typed = None if quick else work.current.answer
        place = id(work), work.at, self.problem_view.retyping
        return place, len(self.child.attempts), typed, self.looking_over

    def draw(self, say: Catalogue, menus: Sequence[Button], seconds: int = 0) -> None:
        work, marked = self.work, self.work.current_is_marked
        if marked or not (self._missed and work.current.is_second_try_of(self._missed)):
            self._missed = None
        position = say("practice.position", at=work.at + 1, count=work.length)
        overview = Button("overview", position, partial(self._look_over, True), "list")
        self.top.update(title=self.child.name, groups=[Group("menus", (overview, *menus))])
        self.problem_view.columns.feedback = bool(work.drill)  # it moves to the first wrong box
        self.problem_view.draw(
            say,
            work.current,
            marked=marked,
            heading=say(f"kind.{work.current.problem.kind}"),
            right=list(self._drill_buttons(say) if work.drill else self._sheet_buttons(say)),
            habits=self.child.learner.habits if marked and work.current.wrong else (),
            missed=self._missed,
        )
        self._draw_clock(seconds if work.drill and not marked else 0)
        content = (
            (say("practice.overview"), list(self._overview(say))) if self.looking_over else None
        )
        self.overview.update(**dialog_traits(say, content, partial(self._look_over, False)))

    def _answer(self, attempt: Attempt, entered: bool) -> None:
        work = self.work
        if work.current_is_marked:
            return
        work.write_in(attempt)
        if entered and work.drill and ready_to_mark(attempt):
            self._check()
        elif entered and not work.drill and attempt.complete:
            self._go_on()

    def _check(self) -> None:
        self.problem_view.keep_typed()
        self._missed = self.child.check()

    def _give_up(self) -> None:
        """What is right so far counts. Half an answer must not be marked wrong."""
        self.problem_view.keep_typed()
        work = self.work
        if not work.current_is_marked:
            if work.current.wrong:
                work.write_in(replace(work.current, answer=()))
            self.child.mark()

    def _go_on(self) -> None:
        self.problem_view.keep_typed()
        if self.work.at + 1 < self.work.length:
            self.child.go_on()
        elif self.work.drill:
            self._on_finish()
        else:
            self._look_over(True)

    def _go_to(self, at: int) -> None:
        self.problem_view.keep_typed()
        self.work.at, self.looking_over = at, False

    def _look_over(self, looking: bool) -> None:
        self.problem_view.keep_typed()
        self.looking_over = looking

    def _leave(self, then: Callable[[], None]) -> None:
        self.looking_over = False
        then()

    def _drill_buttons(self, say: Catalogue) -> Iterator[Button]:
        work = self.work
        if work.current_is_marked:
            name = "next" if work.at + 1 < work.length else "finish"
            yield action(say, name, self._go_on, "next", primary=True)
            return
        yield action(say, "skip", self._give_up)
        kept = work.current.complete and not in_columns(work.current.problem)
        if needs_checking(work.current) or kept:
            ready = work.current.complete
            yield action(say, "check", self._check, "check", primary=True, enabled=ready)

    def _sheet_buttons(self, say: Catalogue) -> Iterator[Button]:
        work = self.work
        yield action(
            say, "previous", partial(self._go_to, work.at - 1), "back", enabled=work.at > 0
        )
        name = "next" if work.at + 1 < work.length else "finish"
        yield action(say, name, self._go_on, "next", primary=bool(work.marked))

    def _draw_clock(self, seconds: int) -> None:
        running = bool(seconds) and not self.looking_over
        self.clock.update(visible=bool(seconds), seconds=seconds or 1, running=running)
        if self._timed != (timed := (id(self.work), len(self.child.attempts))):
            self._timed = timed
            self.clock.restart()

    def _overview(self, say: Catalogue) -> Iterator[Group]:
        yield problems_group(say, self.work, self._go_to)
        yield Group("close", tuple(self._ways_on(say)))

    def _ways_on(self, say: Catalogue) -> Iterator[Button]:
        work, afresh = self.work, partial(self.child.take_up, afresh=True)
        if not work.drill and not work.marked:
            yield action(say, "mark", self.child.mark, "check", primary=True)
        elif work.finished:
            if self._may_repeat and not work.drill:
                yield action(say, "do-again", partial(self._leave, partial(afresh, work.task)))
            if rest := tuple(
                a.problem for a in work.attempts if a.wrong or not (a.right or a.complete)
            ):
                yield action(say, "retry", partial(self._leave, partial(afresh, rest)))
            yield from (others := self.when_marked())
            first = not any(each.primary for each in others)
            yield action(say, self._finish, partial(self._leave, self._on_finish), primary=first)
