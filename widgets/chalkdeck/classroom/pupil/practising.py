"""A pupil's practice in class. Each tap is stored before it is shown."""

from functools import partial

from chalkdeck.classroom.pupil.join_screen import JoinScreen
from chalkdeck.classroom.scene import Scene
from chalkdeck.classroom.store import answers, seatwork
from chalkdeck.classroom.store.activities import Activity, ActivityState, state_of
from chalkdeck.classroom.store.classes import Pupil
from chalkdeck.classroom.store.database import Database
from chalkdeck.kit.base.screen import Screen
from chalkdeck.kit.controls import Button, Group, action
from chalkdeck.practice import progress
from chalkdeck.practice.page.work_screen import WorkScreen
from chalkdeck.practice.work import Child
from chalkdeck.text.catalogue import Catalogue

REMEMBERED = 300
"""Earlier answers that a drill takes into account."""


class Practising:
    def __init__(self, db: Database, device: str, join_screen: JoinScreen) -> None:
        self._db, self._device, self._join_screen = db, device, join_screen
        self.screen = WorkScreen(partial(setattr, self, "_resting", True), finish="finish")
        self._loaded: tuple[int, int, int] | None = None
        """The activity, the pupil and the turn that the screen holds."""
        self._stored: object = None
        self._logged = 0
        self._resting = False

    def scene(self, say: Catalogue, activity: Activity, pupil: Pupil, *menus: Button) -> Scene:
        if self._loaded != (
            activity.id,
            pupil.id,
            seatwork.turn_of(self._db, activity.id, pupil.id),
        ):
            self._load(activity, pupil)
        if self._resting:
            return Scene("resting", partial(self._rest, say))
        return Scene(self.screen.situation(), partial(self._work, say, menus))

    def keep_keyed(self, now: Activity | None, pupil: Pupil) -> None:
        """A number that was keyed without Enter waits through a pause, and counts at the end."""
        if not self._loaded:
            return
        activity_id, pupil_id, turn = self._loaded
        state = state_of(activity_id, now)
        if state is ActivityState.RUNNING:
            return
        self.screen.problem_view.keep_typed()
        self._stored = progress.write_work(self.screen.work)  # the next tap on the work saves it
        if state is ActivityState.ENDED:
            self._loaded = None
            if pupil.id == pupil_id:
                seatwork.keep_at_the_end(self._db, activity_id, pupil_id, turn, self.screen.work)

    def store(self) -> None:
        """If that is refused, the next scene goes back to what was stored."""
        if not self._loaded or (written := progress.write_work(self.screen.work)) == self._stored:
            return
        (activity_id, pupil_id, turn), self._loaded = self._loaded, None
        child = self.screen.child
        marked = child.attempts[self._logged :]
        seatwork.save(self._db, activity_id, self._device, turn + 1, self.screen.work, marked)
        self._loaded = (activity_id, pupil_id, turn + 1)
        self._stored, self._logged = written, len(child.attempts)

    def _load(self, activity: Activity, pupil: Pupil) -> None:
        own = seatwork.seatwork_of(self._db, activity.id, pupil.id)
        earlier = [entry.attempt for entry in answers.entries(self._db, pupil.id)][-REMEMBERED:]
        child = Child(pupil.id, str(pupil), earlier, [own.work] if own else [])
        if not own:
            child.take_up(seatwork.task_in(activity))
        self.screen.child, self.screen.looking_over, self._resting = child, False, False
        self._loaded = (activity.id, pupil.id, own.turn if own else 0)
        self._stored, self._logged = progress.write_work(child.works[-1]), len(earlier)

    def _work(self, say: Catalogue, menus: tuple[Button, ...]) -> Screen:
        self.screen.draw(say, menus)
        return self.screen

    def _rest(self, say: Catalogue) -> Screen:
        def go_on() -> None:
            self._resting = False
            if drill := self.screen.work.drill:
                self.screen.child.take_up(drill)

        button = action(say, "keep-going" if self.screen.work.drill else "look-back", go_on)
        return self._join_screen.draw(
            say("join.done"), icon="star", groups=[Group("on", (button,))]
        )
