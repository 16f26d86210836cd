"""A lesson's cover: what it is about, a fresh start, and the runs to carry on with."""

from collections.abc import Callable, Iterable
from functools import partial

from chalkdeck.kit.base.outbox import BatchedBox
from chalkdeck.kit.choices import Choices
from chalkdeck.kit.controls import Button, Group, action
from chalkdeck.kit.dialog import Content
from chalkdeck.kit.note import Note
from chalkdeck.lesson.kept_runs import MOST_RUNS, KeptRuns, described
from chalkdeck.lesson.saved_lesson import Run
from chalkdeck.text.catalogue import Catalogue

RUNS_ON_SHOW = 3


class Cover(BatchedBox):
    def __init__(
        self,
        runs: KeptRuns,
        start: Callable[[bool], None],
        carry_on: Callable[[Run], None],
        show: Callable[[Callable[[], Content]], None],
    ) -> None:
        """`start(alone)` begins a new run, and `show` opens a dialog."""
        self.welcome, self.ways = Note(), Choices()
        super().__init__([self.welcome, self.ways], _dom_classes=["cd-lesson-cover"])
        self._runs, self._start, self._carry_on, self._show = runs, start, carry_on, show
        self.is_homework = False

    def draw(self, likeliest: Run | None, *below: Group) -> None:
        say, ways = self.ways.say, []
        if likeliest:
            detail = "\n".join(described(say, likeliest))
            resume = partial(self._carry_on, likeliest)
            ways.append(action(say, "resume", resume, "undo", detail=detail, primary=True))
        for name, alone in (("together", False), ("alone", True)):
            detail = say("lesson.afresh" if self._runs.with_work else f"lesson.{name}_detail")
            leads = alone == self.is_homework and not likeliest
            ways.append(action(say, name, partial(self.start, alone), detail=detail, primary=leads))
        others = [run for run in self._runs.with_work if run is not likeliest]
        earlier = self._buttons(say, others[:RUNS_ON_SHOW])
        if others[RUNS_ON_SHOW:]:
            earlier += (action(say, "all-runs", partial(self._show, self._all_runs), "list"),)
        kept = [Group("earlier", earlier, say("lesson.earlier"))] if earlier else []
        self.ways.groups = [Group("ways-in", tuple(ways)), *kept, *below]

    def start(self, alone: bool) -> None:
        if self._runs.in_the_way:
            self._show(partial(self._no_room, alone))
        else:
            self._start(alone)

    def _no_room(self, alone: bool) -> Content:
        def go_ahead() -> None:
            self._runs.make_room()
            self._start(alone)

        say = self.ways.say
        going = (" · ".join(described(say, run)) for run in self._runs.in_the_way)
        lines = (say("lesson.no_room", most=MOST_RUNS), *going)
        asking = Group("confirm", (action(say, "delete-and-start", go_ahead),), lines=lines)
        return say("lesson.no_room_title"), [asking]

    def _all_runs(self) -> Content:
        say = self.ways.say
        return say("lesson.earlier"), [Group("history", self._buttons(say, self._runs.with_work))]

    def _buttons(self, say: Catalogue, runs: Iterable[Run]) -> tuple[Button, ...]:
        return tuple(
            Button(f"run-{run.id}", whose, partial(self._carry_on, run), detail=how_far)
            for run in runs
            for whose, how_far in [described(say, run)]
        )
