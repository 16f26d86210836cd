"""A pupil's practice in class. Each tap is stored before it is shown."""

from functools import partial

from chalkdeck.classroom import answers, desks
from chalkdeck.classroom.activities import Activity
from chalkdeck.classroom.classes import Pupil
from chalkdeck.classroom.database import Database
from chalkdeck.files import progress
from chalkdeck.text.catalogue import Catalogue
from chalkdeck.tutor.work import Child
from chalkdeck.ui.buttons import action
from chalkdeck.ui.choices import Group
from chalkdeck.ui.classroom.hall import Hall
from chalkdeck.ui.classroom.scene import Scene
from chalkdeck.ui.practice.work_screen import WorkScreen
from chalkdeck.ui.screen import Screen

REMEMBERED = 300
"""Earlier answers that a drill takes into account."""


class Practising:
    def __init__(self, db: Database, device: str, hall: Hall) -> None:
        self._db, self._device, self._hall = db, device, hall
        self.screen = WorkScreen(partial(setattr, self, "_resting", True), finish="finish")
        self._loaded: tuple[int, int, int] | None = None
        """The activity, the pupil and the turn that the screen holds."""
        self._stored: object = None
        self._logged = 0
        self._resting = False

    def scene(self, say: Catalogue, activity: Activity, pupil: Pupil) -> Scene:
        if self._loaded != (activity.id, pupil.id, desks.turn_of(self._db, activity.id, pupil.id)):
            self._load(activity, pupil)
        if self._resting:
            return Scene("resting", partial(self._rest, say))
        return Scene(self.screen.situation(), partial(self._work, say))

    def store(self) -> None:
        """If that is refused, the next scene goes back to what was stored."""
        if not self._loaded or (written := progress.write_work(self.screen.work)) == self._stored:
            return
        (activity_id, pupil_id, turn), self._loaded = self._loaded, None
        child = self.screen.child
        marked = child.attempts[self._logged :]
        desks.save(self._db, activity_id, self._device, turn + 1, self.screen.work, marked)
        self._loaded = (activity_id, pupil_id, turn + 1)
        self._stored, self._logged = written, len(child.attempts)

    def _load(self, activity: Activity, pupil: Pupil) -> None:
        desk = desks.desk_of(self._db, activity.id, pupil.id)
        earlier = [entry.attempt for entry in answers.entries(self._db, pupil.id)][-REMEMBERED:]
        child = Child(pupil.id, str(pupil), earlier, [desk.work] if desk else [])
        if not desk:
            child.take_up(desks.task_in(activity))
        self.screen.child, self.screen.looking_over, self._resting = child, False, False
        self._loaded = (activity.id, pupil.id, desk.turn if desk else 0)
        self._stored, self._logged = progress.write_work(child.works[-1]), len(earlier)

    def _work(self, say: Catalogue) -> Screen:
        self.screen.draw(say, [])
        return self.screen

    def _rest(self, say: Catalogue) -> Screen:
        def go_on() -> None:
            self._resting = False
            if drill := self.screen.work.drill:
                self.screen.child.take_up(drill)

        button = action(say, "keep-going" if self.screen.work.drill else "look-back", go_on)
        return self._hall.draw(say("join.done"), icon="star", groups=[Group("on", (button,))])
