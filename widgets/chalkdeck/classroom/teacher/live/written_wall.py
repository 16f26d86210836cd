"""Written answers: those that the teacher has put on the board, and the list to choose from."""

from collections.abc import Callable
from functools import partial

from chalkdeck.classroom.store import asking, classes
from chalkdeck.classroom.store.activities import Activity
from chalkdeck.classroom.store.database import Database
from chalkdeck.drawing.templates import render
from chalkdeck.kit.panel import PanelContent
from chalkdeck.text.catalogue import Catalogue


def wall(
    say: Catalogue,
    db: Database,
    activity: Activity,
    *,
    question: str = "",
    choosing: bool = False,
    named: bool = False,
    switch: Callable[[], object] | None = None,
) -> PanelContent:
    """Unless `choosing`, no other answer leaves the store. `switch` changes between the two."""
    pupils = classes.by_id(db, activity.class_id)
    written, shown = asking.written(db, activity), activity.settings.get("shown", [])
    listed = written if choosing else [w for each in shown for w in written if w.id == each]
    html = render(
        "classroom/teacher/live/written_wall.html",
        say,
        question=question,
        answers=[(each, pupils.get(each.pupil) if named else None) for each in listed],
        shown=shown,
        choosing=choosing,
        switch=bool(switch),
        answered=len(written),
        present=max(len(written), sum(each.joined for each in pupils.values())),
    )
    presses: dict[str, Callable[[], object]] = {
        f"show-{each.id}": partial(asking.show_or_hide, db, activity, each.id)
        for each in written * choosing
    }
    return PanelContent(html, presses | ({"read-answers": switch} if switch else {}))
