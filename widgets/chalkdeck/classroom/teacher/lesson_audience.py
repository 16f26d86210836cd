"""A lesson's questions, put to the devices of a class that is connected."""

from collections.abc import Callable, Sequence

from chalkdeck.classroom.store import activities, asking, classes, seatwork
from chalkdeck.classroom.store.activities import Activity, ActivityKind, ActivityState
from chalkdeck.classroom.store.database import Database
from chalkdeck.classroom.teacher.tally import tally
from chalkdeck.classroom.watcher import TEACHER_SECONDS, keep_looking
from chalkdeck.core.errors import Refused
from chalkdeck.core.log import logger
from chalkdeck.kit.panel import Panel, PanelContent
from chalkdeck.lesson.parts.part import Part
from chalkdeck.practice import codes
from chalkdeck.practice.problems import Answer, Asked
from chalkdeck.text.catalogue import Catalogue


class ClassAudience:
    """It asks what is on the screen, and never interrupts tables or practice."""

    def __init__(self, panel: Panel, redraw: Callable[[], None]) -> None:
        self._panel, self._redraw = panel, redraw
        self._db: Database | None = None
        self._asked: Asked | None = None
        self._activity_id: int | None = None
        self._chosen: Answer | None = None
        self._looking = keep_looking(self.look, TEACHER_SECONDS)

    def look(self) -> None:
        if self._db and self._db.changed_elsewhere():
            self._redraw()

    def describe(self, say: Catalogue) -> str:
        """Empty unless a class is connected."""
        room = self._db and classes.current_class(self._db)
        count = sum(p.joined for p in classes.pupils(self._db, room.id)) if self._db and room else 0
        return f"{room.name} · {say('room.joined', count=count)}" if room and count else ""

    def set_practice(self, code: str) -> None:
        if self._db and (room := classes.current_class(self._db)):
            seatwork.start(self._db, room.id, codes.read_one_of(codes.TASKS, code))

    def follow(self, say: Catalogue, parts: Sequence[Part]) -> None:
        """The first question that is still open is asked; or else the last one is charted."""
        open_to_all = [(part, *asks) for part in parts if (asks := part.asking())]
        current = next((each for each in open_to_all if not each[2]), None)
        try:
            self._db = self._db or Database()
            markup = self._ask(say, self._db, current or next(reversed(open_to_all), None))
        except Refused as refused:  # the lesson goes on by a show of hands
            logger().warning("The class could not be asked: %s", refused)
            markup = PanelContent()
        self._panel.show(markup)

    def _ask(
        self, say: Catalogue, db: Database, current: tuple[Part, Asked, bool] | None
    ) -> PanelContent:
        if not (room := classes.current_class(db)):
            return PanelContent()
        activity = activities.latest(db, room.id)
        if self._asked != (asked := current and current[1]):
            if activity and activity.id == self._activity_id:
                activities.set_state(db, activity.id, ActivityState.ENDED)
            self._asked, self._activity_id, self._chosen = asked, None, None
        if not current:
            return PanelContent()
        part, asked, revealed = current
        self._activity_id = self._activity_id or self._begin(db, room.id, asked, revealed)
        activity = activities.latest(db, room.id)
        if not activity or activity.id != self._activity_id or not activity.live:
            return PanelContent()
        if revealed and activity.state is not ActivityState.REVEALED:
            activities.set_state(db, activity.id, ActivityState.REVEALED)
            return self._ask(say, db, current)

        def choose(answer: Answer) -> None:
            self._chosen = answer
            part.show_answer(answer)

        return tally(say, db, activity, choose, self._chosen)

    def _begin(self, db: Database, class_id: int, asked: Asked, revealed: bool) -> int | None:
        """After a reload, the question that is already out is taken up again."""
        running: Activity | None = activities.latest(db, class_id)
        if running and running.live:
            if running.kind is not ActivityKind.ASK:
                return None
            if asking.asked_in(running) == asked:
                return running.id
        connected = any(each.joined for each in classes.pupils(db, class_id))
        return asking.ask(db, class_id, asked) if connected and not revealed else None
