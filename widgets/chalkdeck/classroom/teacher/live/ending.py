"""Ending what the class is doing. Where that would cut work short, the teacher is asked first."""

from collections.abc import Callable

from chalkdeck.care.description import CARE_GAME
from chalkdeck.classroom.store import activities, classes, seatwork
from chalkdeck.classroom.store.activities import Activity, ActivityKind, ActivityState
from chalkdeck.classroom.store.database import Database
from chalkdeck.classroom.store.journals import TableJournal
from chalkdeck.classroom.teacher.context import TeacherContext
from chalkdeck.classroom.teacher.live.overview import Overview
from chalkdeck.text.catalogue import Catalogue


def end(context: TeacherContext, activity: Activity) -> None:
    def end_it() -> None:
        with context.db.writing():  # another window may have begun something else meanwhile
            running = activities.running(context.db, activity.class_id)
            if running and running.id == activity.id:
                seatwork.end(context.db, activity.class_id)

    if cost := _cut_short(context.say, context.db, activity):
        context.confirm(context.say("ending.title"), cost, "end-now", end_it)
    else:
        end_it()


def send(context: TeacherContext, start: Callable[[], object], tab: str) -> None:
    """Start an activity in place of the one that another window, or a lesson, may have started."""
    say, db = context.say, context.db

    def replace() -> None:
        with db.writing():
            seatwork.end(db, context.room.id)
            start()
        context.go(tab)

    if lines := in_the_way(say, db, context.room.id):
        context.confirm(say("ending.not_sent"), lines, "end-and-send", replace)
    else:
        replace()


def in_the_way(say: Catalogue, db: Database, class_id: int) -> list[str]:
    """The tables or practice that another activity would end, in words."""
    running = activities.running(db, class_id)
    if not running or running.kind is ActivityKind.ASK:
        return []
    what = "practice" if running.kind is ActivityKind.PRACTICE else "tables"
    return [say(f"ending.{what}_running"), *_cut_short(say, db, running)]


def _cut_short(say: Catalogue, db: Database, activity: Activity) -> list[str]:
    """What would be, in words. A question's answers are all kept."""
    if activity.kind is ActivityKind.PRACTICE:
        desks = seatwork.by_pupil(db, activity.id)
        working = sum(
            not desks[each.id].work.finished if each.id in desks else each.joined
            for each in classes.pupils(db, activity.class_id)
        )
        return [say("ending.practice", count=working)] * bool(working)
    games, reflecting = Overview().games(db, activity), activity.state is ActivityState.REVEALED
    playing = sum(each.match.to_move is not None and not reflecting for each in games.values())
    awaited = sum(
        not seat.bot and seat.pupil not in TableJournal(db, activity, table).reflections()
        for table in games
        for seat in table.seats
        if activity.kind == CARE_GAME.name
    )
    return [
        *[say("ending.tables", count=playing)] * bool(playing),
        *[say("reflection.awaited", count=awaited)] * bool(awaited),
        *[say("ending.reflect_first")] * bool(playing and awaited),
    ]
