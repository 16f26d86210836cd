"""Ending what the class is doing. Where that would cut work short, the teacher is asked first."""

from collections.abc import Callable
from functools import partial

from chalkdeck.care.description import CARE_GAME
from chalkdeck.classroom.store import activities, classes, seatwork
from chalkdeck.classroom.store.activities import Activity, ActivityKind
from chalkdeck.classroom.store.database import Database
from chalkdeck.classroom.store.journals import TableJournal
from chalkdeck.classroom.teacher.context import TeacherContext
from chalkdeck.classroom.teacher.overview import Overview
from chalkdeck.text.catalogue import Catalogue


def end(context: TeacherContext, activity: Activity) -> None:
    def end_it() -> None:
        seatwork.end(context.db, activity)

    if cost := _cut_short(context.say, context.db, activity):
        context.confirm(context.say("ending.title"), [cost], "end-now", end_it)
    else:
        end_it()


def free_seats(context: TeacherContext, pupil_ids: list[int]) -> None:
    lines = [context.say("room.free_all_advice", count=len(pupil_ids))]
    free = partial(classes.free_seats, context.db, pupil_ids)
    context.confirm(context.say("room.free_all"), lines, "free-them", free)


def send(context: TeacherContext, start: Callable[[], object], tab: str) -> None:
    """Start an activity in place of the one that another window, or a lesson, may have started."""
    say, db = context.say, context.db

    def replace() -> None:
        with db.writing():
            if (running := activities.latest(db, context.room.id)) and running.live:
                seatwork.end(db, running)
            start()
        context.go(tab)

    if lines := in_the_way(say, db, context.room.id):
        context.confirm(say("ending.not_sent"), lines, "end-and-send", replace)
    else:
        replace()


def in_the_way(say: Catalogue, db: Database, class_id: int) -> list[str]:
    """The tables or practice that another activity would end, in words."""
    running = activities.latest(db, class_id)
    if not running or not running.live or running.kind is ActivityKind.ASK:
        return []
    what = "practice" if running.kind is ActivityKind.PRACTICE else "tables"
    return list(filter(None, (say(f"ending.{what}_running"), _cut_short(say, db, running))))


def _cut_short(say: Catalogue, db: Database, activity: Activity) -> str:
    """What would be, in words. A question's answers are all kept."""
    if activity.kind is ActivityKind.PRACTICE:
        desks = seatwork.by_pupil(db, activity.id)
        working = sum(
            not desks[each.id].work.finished if each.id in desks else each.joined
            for each in classes.pupils(db, activity.class_id)
        )
        return say("ending.practice", count=working) if working else ""
    games = Overview().games(db, activity)
    if playing := sum(each.match.to_move is not None for each in games.values()):
        return say("ending.tables", count=playing)
    awaited = sum(
        not seat.bot and seat.pupil not in TableJournal(db, activity, table).reflections()
        for table in games
        for seat in table.seats
        if activity.kind == CARE_GAME.name
    )
    return say("reflection.awaited", count=awaited) if awaited else ""
