"""Putting right work that is under the wrong name: whose, to whom, and which."""

from collections.abc import Callable
from functools import partial

from chalkdeck.classroom.report.export import date_of
from chalkdeck.classroom.store import activities, asking, classes, corrections, outside_work
from chalkdeck.classroom.store.activities import Activity, ActivityKind
from chalkdeck.classroom.store.answers import AnswerSource
from chalkdeck.classroom.store.classes import Pupil
from chalkdeck.classroom.store.corrections import Occasion, Share
from chalkdeck.classroom.teacher.context import TeacherContext
from chalkdeck.core.errors import Refused
from chalkdeck.kit.controls import Button, Group, action
from chalkdeck.kit.dialog import Content
from chalkdeck.practice.problem_text import problem_text
from chalkdeck.practice.problems import Problem

AT_FIRST = 8
"""Occasions on show, until the teacher asks for the older ones."""


class WrongName:
    def __init__(self, context: TeacherContext) -> None:
        self._context = context
        self._chosen: set[Occasion] = set()
        self._swap = self._older = False

    def open(self, wrong: Pupil | None = None) -> None:
        self._chosen, self._swap, self._older = set(), False, False
        self._context.show(partial(self._whose, wrong) if wrong else self._under)

    def _under(self) -> Content:
        say = self._context.say
        pupils = self._pupils("under", self.open, None)
        about = (say("correct.about"),)
        return say("action.wrong_name"), [
            Group("about", lines=about),
            Group("whose", pupils, say("correct.under")),
        ]

    def _whose(self, wrong: Pupil) -> Content:
        context, say = self._context, self._context.say
        pupils = self._pupils(
            "really", lambda right: context.show(partial(self._which, wrong.id, right.id)), wrong
        )
        return say("action.wrong_name"), [
            Group("whose", pupils, say("correct.really", name=wrong)),
            Group("close", (action(say, "back", self.open, "back"),)),
        ]

    def _pupils(
        self, name: str, choose: Callable[[Pupil], None], but: Pupil | None
    ) -> tuple[Button, ...]:
        return tuple(
            Button(
                f"{name}-{each.seat}",
                str(each),
                partial(choose, each),
                enabled=not but or each.id != but.id,
            )
            for each in classes.pupils(self._context.db, self._context.room.id)
        )

    def _which(self, wrong_id: int, right_id: int) -> Content:
        context, say, db = self._context, self._context.say, self._context.db
        pupils = classes.by_id(db, context.room.id)
        if not (wrong := pupils.get(wrong_id)) or not (right := pupils.get(right_id)):
            raise Refused("stale")
        shares = corrections.shares(db, wrong)
        for occasion, share in corrections.shares(db, right).items() if self._swap else ():
            own = shares.get(occasion, Share([], 0))
            shares[occasion] = Share(own.answers + share.answers, max(own.time, share.time))
        self._chosen &= shares.keys()
        everything = self._chosen == shares.keys()
        merging = everything and not self._swap and corrections.is_nickname(db, wrong)
        ways = (
            action(
                say,
                "everything",
                partial(setattr, self, "_chosen", set() if everything else set(shares)),
                chosen=everything and bool(shares),
            ),
            action(say, "swap", partial(setattr, self, "_swap", not self._swap), chosen=self._swap),
        )
        advice = say("correct.choose") if shares else say("correct.nothing", name=wrong)
        move = partial(self._move, wrong, right, merging)
        return f"{wrong} {'⇄' if self._swap else '→'} {right}", [
            Group("ways", ways, lines=(advice,)),
            Group("occasions", self._occasions(shares)),
            Group("outcome", lines=(say("correct.merging", name=wrong),) * merging),
            Group(
                "close",
                (
                    action(say, "back", partial(self.open, wrong), "back"),
                    action(say, "move", move, primary=True, enabled=merging or bool(self._chosen)),
                ),
            ),
        ]

    def _occasions(self, shares: dict[Occasion, Share]) -> tuple[Button, ...]:
        context, say = self._context, self._context.say
        held = {each.id: each for each in activities.history(context.db, context.room.id)}
        order = sorted(shares, key=lambda o: (o.kind != corrections.DEVICE, -shares[o].time))
        buttons = []
        for occasion in order if self._older else order[:AT_FIRST]:
            answers, time = shares[occasion]
            details = (
                time and date_of(time),
                answers and say("correct.answers", count=len(answers)),
                occasion.moved_from and say("correct.moved_here"),
            )
            buttons.append(
                Button(
                    "-".join(str(part) for part in occasion if part),
                    self._label(occasion, held),
                    partial(self._chosen.symmetric_difference_update, {occasion}),
                    icon="check" if occasion in self._chosen else "",
                    detail=" · ".join(str(each) for each in details if each),
                    chosen=occasion in self._chosen,
                )
            )
        if len(buttons) < len(order):
            buttons.append(action(say, "older", partial(setattr, self, "_older", True)))
        return tuple(buttons)

    def _label(self, occasion: Occasion, held: dict[int, Activity]) -> str:
        say, db = self._context.say, self._context.db
        if occasion.kind == corrections.DEVICE:
            return say("correct.device")
        if occasion.kind != corrections.ACTIVITY:
            which = occasion.which
            if occasion.kind == AnswerSource.HAND_IN:
                which = outside_work.sender_name(db, str(which))
            return f"{say(f'report.source.{occasion.kind}')} {which}".strip()
        activity = held[int(occasion.which)]
        if asked := asking.asked_if_any(activity):
            if not isinstance(asked, Problem):
                return say.text(asked.question)
            return problem_text(asked, say.language)
        if activity.kind is ActivityKind.PRACTICE:
            return say("room.practice.title")
        return say(f"action.start_{activity.kind}")

    def _move(self, wrong: Pupil, right: Pupil, merging: bool) -> None:
        context = self._context
        if merging:
            count = corrections.merge(context.db, wrong, right)
        else:
            count = corrections.move(context.db, wrong, right, self._chosen, self._swap)
        context.show(None)
        context.browser.tell(context.say("correct.done", count=count))
