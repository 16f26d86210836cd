"""What the whole room may see."""

from functools import cached_property, partial

from chalkdeck.classroom.host import Host
from chalkdeck.classroom.live_tables import LiveTables
from chalkdeck.classroom.place import Place
from chalkdeck.classroom.scene import Scene
from chalkdeck.classroom.store import activities, asking, classes, seatwork, tables
from chalkdeck.classroom.store.activities import Activity, ActivityKind, ActivityState
from chalkdeck.classroom.teacher.context import TeacherContext
from chalkdeck.classroom.teacher.live.activities_tab import ActivitiesTab, controls
from chalkdeck.classroom.teacher.live.activity_chooser import ActivityChooser
from chalkdeck.classroom.teacher.live.invitation import as_typed, qr_code
from chalkdeck.classroom.teacher.live.tally import tally
from chalkdeck.classroom.teacher.live.written_wall import wall
from chalkdeck.drawing.templates import render
from chalkdeck.kit.base.screen import Screen
from chalkdeck.kit.choices import Choices
from chalkdeck.kit.controls import Button, Group, action, one_of
from chalkdeck.kit.dialog import Content
from chalkdeck.kit.panel import Panel, PanelContent
from chalkdeck.practice.marking import Attempt
from chalkdeck.practice.page.problem_view import ProblemView
from chalkdeck.practice.problems import Answer, Problem
from chalkdeck.practice.questions import OpenQuestion, Poll


class AskBoard(Screen, layout="ask-board"):
    def __init__(self) -> None:
        self.problem_view, self.tally, self.bar = ProblemView(lambda *_: None), Panel(), Choices()
        super().__init__(problem_view=self.problem_view, tally=self.tally, bar=self.bar)


class BoardTab:
    def __init__(
        self, context: TeacherContext, chooser: ActivityChooser, watching: ActivitiesTab
    ) -> None:
        self._context, self._chooser, self._watching = context, chooser, watching
        self._tables = LiveTables(context.adopt)
        self._chosen: tuple[int, Answer] | None = None
        self._address = 0
        self._joining = False

    @cached_property
    def _ask_board(self) -> AskBoard:
        board = AskBoard()
        self._context.adopt(board.kit_widgets())
        return board

    def scene(self, host: Host, activity: Activity | None, in_dialog: bool) -> Scene:
        context = self._context
        if not (activity and activity.live) or self._joining:
            return Scene(("join", self._joining), partial(self._join, host, activity))
        shown = (
            each
            for each in tables.tables(context.db, activity.id)
            if each.number == activity.on_board
        )
        if table := next(shown, None):
            back = partial(activities.put_on_board, context.db, activity.id, None)
            leave = action(context.say, "all-tables", back, "back")
            scene = self._tables.scene(context.say, Place(context.db, activity, table), leave)
            return Scene(table.id, scene.draw)
        asked = asking.asked_if_any(activity)
        if isinstance(asked, Problem) and not in_dialog:
            return Scene("problem", partial(self._problem, activity, asked))
        return Scene(
            "activity",
            partial(self._activity, activity, None if isinstance(asked, Problem) else asked),
        )

    def _switch(self, name: str) -> Button:
        return action(
            self._context.say, name, partial(setattr, self, "_joining", not self._joining)
        )

    def _join(self, host: Host, activity: Activity | None) -> Screen:
        context, say = self._context, self._context.say
        address = host.addresses[self._address % len(host.addresses)] if host.addresses else ""
        html = render(
            "classroom/teacher/live/joining.html",
            say,
            host=host,
            qr=qr_code(address, say.language),
            address=as_typed(address),
            pupils=classes.pupils(context.db, context.room.id),
        )
        self._joining &= bool(activity and activity.live)
        start = action(
            say, "choose-activity", partial(context.go, "activities"), "play", primary=True
        )
        helping = action(
            say, "cannot-connect", partial(context.show, partial(self._help, host)), "info"
        )
        return context.screen.draw(
            PanelContent(html), [helping], [self._switch("back") if self._joining else start]
        )

    def _help(self, host: Host) -> Content:
        say = self._context.say

        def use(index: int) -> None:
            self._address = index
            self._context.show(None)

        addresses = one_of("address", "", dict(enumerate(host.addresses)), self._address, use)
        return say("action.cannot_connect"), [
            Group(
                name,
                addresses.controls if name == "address" else (),
                say(f"room.help.{name}"),
                lines=(say(f"room.help.{name}_advice"),),
            )
            for name in ("network", "address", "firewall", "isolation")
        ]

    def _activity(self, activity: Activity, poll: Poll | OpenQuestion | None) -> Screen:
        context, say = self._context, self._context.say
        if isinstance(poll, OpenQuestion):
            markup = wall(say, context.db, activity, question=say.text(poll.question))
        elif activity.kind is ActivityKind.ASK:
            markup = tally(
                say,
                context.db,
                activity,
                lambda _: None,
                question=say.text(poll.question) if poll else "",
            )
        elif activity.kind is ActivityKind.PRACTICE:
            done = sum(own.done for own in seatwork.by_pupil(context.db, activity.id).values())
            present = classes.joined_count(context.db, context.room.id)
            markup = PanelContent(
                render(
                    "classroom/teacher/live/practice_progress.html",
                    say,
                    done=done,
                    present=max(present, done),
                )
            )
        else:
            markup = self._watching.tables(activity, managed=False)
        return context.screen.draw(
            markup, [self._switch("show-qr")], controls(context, activity, self._chooser)
        )

    def _problem(self, activity: Activity, problem: Problem) -> Screen:
        context, say, board = self._context, self._context.say, self._ask_board
        revealed = activity.state is ActivityState.REVEALED
        chosen = self._chosen[1] if self._chosen and self._chosen[0] == activity.id else None
        chosen = (chosen or problem.solution) if revealed else None
        board.problem_view.draw(
            say, Attempt(problem, chosen or ()), marked=revealed, hints=False, inputs=False
        )
        board.problem_view.verdict.visible = False

        def choose(answer: Answer) -> None:
            self._chosen = activity.id, answer

        board.tally.show(tally(say, context.db, activity, choose, chosen))
        left = (
            action(say, "menu", partial(context.go, "activities"), "menu"),
            self._switch("show-qr"),
        )
        right = tuple(controls(context, activity, self._chooser))
        board.bar.groups = [Group("left", left), Group("right", right)]
        return board
