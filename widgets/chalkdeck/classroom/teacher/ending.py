"""Ending what the class is doing. Where that would cut work short, the teacher is asked first."""

from collections.abc import Callable

from chalkdeck.classroom.store import activities, seatwork
from chalkdeck.classroom.store.activities import Activity, ActivityKind
from chalkdeck.classroom.teacher.context import TeacherContext
from chalkdeck.classroom.teacher.overview import Overview


def end(context: TeacherContext, activity: Activity) -> None:
    def end_it() -> None:
        seatwork.end(context.db, activity)

    if cost := _cut_short(context, activity):
        context.confirm(context.say("ending.title"), [cost], "end-now", end_it)
    else:
        end_it()


def send(context: TeacherContext, start: Callable[[], object], tab: str) -> None:
    """Start an activity in place of the one that another window, or a lesson, may have started."""
    say, db = context.say, context.db

    def replace() -> None:
        with db.writing():
            if (running := activities.latest(db, context.room.id)) and running.live:
                seatwork.end(db, running)
            start()
        context.go(tab)

    running = activities.latest(db, context.room.id)
    if running and running.live and running.kind is not ActivityKind.ASK:
        what = "practice" if running.kind is ActivityKind.PRACTICE else "tables"
        lines = [say(f"ending.{what}_running"), _cut_short(context, running)]
        context.confirm(say("ending.not_sent"), filter(None, lines), "end-and-send", replace)
    else:
        replace()


def _cut_short(context: TeacherContext, activity: Activity) -> str:
    """What would be, in words. A question's answers are all kept."""
    say, db = context.say, context.db
    if activity.kind is ActivityKind.PRACTICE:
        working = sum(not own.work.finished for own in seatwork.by_pupil(db, activity.id).values())
        return say("ending.practice", count=working) if working else ""
    playing = sum(
        each.match.to_move is not None for each in Overview().games(db, activity).values()
    )
    return say("ending.tables", count=playing) if playing else ""
