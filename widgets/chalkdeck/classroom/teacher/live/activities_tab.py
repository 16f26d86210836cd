"""Starting an activity, and watching it. This tab has names, so it is not for the board."""

from functools import partial

from chalkdeck.care.description import CARE_GAME
from chalkdeck.classroom.store import activities, asking, classes, seatwork, tables
from chalkdeck.classroom.store.activities import Activity, ActivityState
from chalkdeck.classroom.teacher.context import TeacherContext
from chalkdeck.classroom.teacher.live import ending
from chalkdeck.classroom.teacher.live.activity_chooser import ActivityChooser
from chalkdeck.classroom.teacher.live.overview import Overview
from chalkdeck.classroom.teacher.live.written_wall import wall
from chalkdeck.drawing.templates import render
from chalkdeck.kit.base.screen import Screen
from chalkdeck.kit.controls import Button, action
from chalkdeck.kit.panel import PanelContent
from chalkdeck.practice.questions import OpenQuestion


class ActivitiesTab:
    def __init__(
        self, context: TeacherContext, chooser: ActivityChooser, overview: Overview
    ) -> None:
        self._context, self._chooser, self._overview = context, chooser, overview

    def draw(self, activity: Activity | None) -> Screen:
        context = self._context
        compare = action(context.say, "compare", partial(context.go, "compare"), "list")
        pages = action(context.say, "team-pages", self._open_team_pages)
        left = [compare, pages] if activity and activity.kind == CARE_GAME.name else []
        if not (activity and activity.live):
            ended = activity and activity.at_tables
            markup = self.tables(activity, managed=False) if activity and ended else PanelContent()
            return context.screen.draw(markup, left, form=self._chooser.offers())
        markup = self.tables(activity, managed=True) if activity.at_tables else self._grid(activity)
        return context.screen.draw(markup, left, controls(context, activity, self._chooser))

    def tables(self, activity: Activity, managed: bool) -> PanelContent:
        context = self._context
        games, presses = self._overview.games(context.db, activity), {}

        def show(number: int) -> None:
            activities.put_on_board(context.db, activity.id, number)
            context.go("board")

        for table in games:
            presses[f"table-{table.number}"] = partial(show, table.number)
            for at, place in enumerate(table.seats):
                swap = partial(tables.set_away, context.db, table.id, at, not place.bot)
                presses[f"place-{table.number}-{at}"] = swap
        values = {"games": games, "managed": managed, "activity": activity}
        return PanelContent(
            render("classroom/teacher/live/overview.html", context.say, **values), presses
        )

    def _open_team_pages(self) -> None:
        """The report is of the class that was last looked at, which may not be the live one."""
        self._context.look_at(self._context.room.id)
        self._context.open_writing("team-pages")

    def _grid(self, activity: Activity) -> PanelContent:
        context = self._context
        if isinstance(asked := asking.asked_if_any(activity), OpenQuestion):
            words = context.say.text(asked.question)
            return wall(
                context.say, context.db, activity, question=words, choosing=True, named=True
            )
        pupils = classes.pupils(context.db, context.room.id)
        at_work = seatwork.by_pupil(context.db, activity.id)
        answered = asking.given(context.db, activity) if asked else None
        return PanelContent(
            render(
                "classroom/teacher/live/seat_grid.html",
                context.say,
                pupils=pupils,
                at_work=at_work,
                answered=answered,
            )
        )


def controls(context: TeacherContext, activity: Activity, chooser: ActivityChooser) -> list[Button]:
    say, set_state = context.say, partial(activities.set_state, context.db, activity.id)
    end = action(say, "end", partial(ending.end, context, activity), "flag")
    if activity.state is ActivityState.REVEALED and activity.at_tables:
        play_on = partial(activities.take_more_answers, context.db, activity.id)
        return [end, action(say, "resume", play_on, "play")]
    if activity.state is ActivityState.REVEALED:
        return [end, action(say, "next-question", chooser.next_question, "next", primary=True)]
    if activity.state is ActivityState.PAUSED:
        resume = partial(set_state, ActivityState.RUNNING)
        return [end, action(say, "resume", resume, "play", primary=True)]
    buttons = [end, action(say, "pause", partial(set_state, ActivityState.PAUSED), "pause")]
    stop = partial(set_state, ActivityState.REVEALED)
    if asked := asking.asked_if_any(activity):
        name = "stop-answers" if isinstance(asked, OpenQuestion) else "reveal"
        buttons.append(action(say, name, stop, "eye", primary=True))
    elif activity.kind == CARE_GAME.name:
        buttons.append(action(say, "stop-and-reflect", stop))
    return buttons
