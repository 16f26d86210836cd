"""A pupil's answer to the question on the board."""

from collections.abc import Callable, Iterable
from functools import cached_property, partial

from chalkdeck.classroom.pupil.join_screen import JoinScreen
from chalkdeck.classroom.pupil.typed_answering import TypedAnswering
from chalkdeck.classroom.scene import Scene
from chalkdeck.classroom.store import asking
from chalkdeck.classroom.store.activities import Activity, ActivityState, state_of
from chalkdeck.classroom.store.classes import Pupil
from chalkdeck.classroom.store.database import Database
from chalkdeck.kit.base.screen import Screen
from chalkdeck.kit.base.widget import KitWidget
from chalkdeck.kit.controls import Button, Group, action
from chalkdeck.practice.marking import Attempt
from chalkdeck.practice.page.problem_view import ProblemView, needs_checking
from chalkdeck.practice.problems import Answer, Problem
from chalkdeck.practice.questions import OpenQuestion, Poll
from chalkdeck.text.catalogue import Catalogue


class Answering:
    """Nothing about the right answer reaches a widget before the reveal."""

    def __init__(
        self, join_screen: JoinScreen, adopt: Callable[[Iterable[KitWidget]], None]
    ) -> None:
        self._join_screen, self._adopt = join_screen, adopt
        self.typed = TypedAnswering(join_screen, adopt)
        self._activity_id: int | None = None
        self._draft: Answer = ()
        self._unanswered: tuple[Activity, Problem] | None = None
        self._send: Callable[[Answer], None]

    @cached_property
    def _problem_view(self) -> ProblemView:
        view = ProblemView(self._change)
        self._adopt(view.kit_widgets())
        return view

    def keep_keyed(self, db: Database, now: Activity | None, device: str) -> None:
        """A whole answer counts without Enter once the question closes. A pause only keeps it."""
        self.typed.keep_unsent(db, now, device)
        if not self._unanswered:
            return
        activity, problem = self._unanswered
        state = state_of(activity.id, now)
        if state is ActivityState.RUNNING:
            return
        self._problem_view.keep_typed()
        if state is ActivityState.PAUSED:
            return
        self._unanswered = None
        if self._draft and (keyed := Attempt(problem, self._draft)).complete:
            asking.answer_at_the_close(db, activity, device, keyed)

    def forget(self) -> None:
        """The device has no seat: the next child must not be given what the last one keyed."""
        self.typed.forget()
        if self._unanswered:
            self._problem_view.keep_typed()
        self._unanswered, self._draft = None, ()

    def scene(
        self, say: Catalogue, db: Database, activity: Activity, pupil: Pupil, device: str
    ) -> Scene:
        if activity.id != self._activity_id:
            self._activity_id, self._draft = activity.id, ()
        self._send = partial(asking.answer, db, activity, device)
        asked = asking.asked_in(activity)
        if isinstance(asked, OpenQuestion) or (isinstance(asked, Poll) and not asked.choices):
            return self.typed.scene(say, db, activity, pupil, device)
        sent = asking.given(db, activity).get(pupil.id)
        revealed = activity.state is ActivityState.REVEALED
        if isinstance(asked, Poll):
            return Scene(
                (activity.id, revealed, sent), partial(self._poll, say, asked, sent, revealed)
            )
        self._unanswered = None if sent or revealed else (activity, asked)
        if sent:
            self._draft = ()
        typed = () if needs_checking(Attempt(asked)) else self._draft
        draw = partial(self._problem, say, str(pupil), asked, sent, revealed)
        return Scene((activity.id, revealed, sent, typed), draw)

    def _change(self, attempt: Attempt, entered: bool) -> None:
        self._draft = attempt.answer
        if entered and attempt.complete:
            self._send(attempt.answer)

    def _problem(
        self, say: Catalogue, name: str, problem: Problem, sent: Answer | None, revealed: bool
    ) -> Screen:
        if sent and not revealed:
            return self._join_screen.draw(say("ask_all.sent"), say("join.look"), icon="check")
        attempt = Attempt(problem, sent or self._draft)
        send = partial(self._send, attempt.answer)
        button = action(say, "send", send, "check", primary=True, enabled=attempt.complete)
        right = [button] if needs_checking(attempt) and not revealed else []
        self._problem_view.draw(
            say, attempt, marked=revealed, heading=name, right=right, hints=False
        )
        return self._problem_view

    def _poll(self, say: Catalogue, poll: Poll, sent: Answer | None, revealed: bool) -> Screen:
        choices = (
            Button(
                f"choice-{at}" + "-right" * (revealed and at == poll.right),
                label,
                None if sent or revealed else partial(self._send, (at,)),
                icon="check" if revealed and at == poll.right else "",
                chosen=sent == (at,),
            )
            for at, label in enumerate(asking.lettered(say, poll))
        )
        lines = [say("join.look" if revealed else "ask_all.sent")] if sent or revealed else []
        return self._join_screen.draw(
            say.text(poll.question), *lines, groups=[Group("poll", tuple(choices))]
        )
