"""Taking in hand-in files, and asking whose they are where that is not plain."""

from functools import partial

from chalkdeck.classroom.store import classes, outside_work
from chalkdeck.classroom.store.classes import Pupil
from chalkdeck.classroom.teacher.context import TeacherContext
from chalkdeck.core.errors import Refused
from chalkdeck.kit.controls import Button, Group, action
from chalkdeck.kit.dialog import Content
from chalkdeck.practice import progress
from chalkdeck.practice.work import Child


class HandIns:
    def __init__(self, context: TeacherContext) -> None:
        self._context = context
        self._lines: list[str] = []
        self._unknown: list[Child] = []

    def receive(self, file_name: str, data: bytes) -> None:
        context = self._context
        if not context.in_dialog:
            self._lines = []
        context.show(self._dialog)
        try:
            self._unknown += progress.read_file(file_name, data)
        except Refused as refused:
            self._lines.append(context.say.refusal(refused))
        self._take_the_known()

    def waiting(self) -> list[Button]:
        """The way back to files whose pupil has yet to be named."""
        label = self._context.say("report.waiting", count=len(self._unknown))
        back = partial(self._context.show, self._dialog)
        return [Button("waiting", label, back, primary=True)] * bool(self._unknown)

    def _take_the_known(self) -> None:
        for child in list(self._unknown):
            if pupil := outside_work.sender(self._context.db, self._context.room.id, child):
                self._take(child, pupil)

    def _take(self, child: Child, pupil: Pupil) -> None:
        new = outside_work.hand_in(self._context.db, pupil.id, child)
        self._unknown.remove(child)
        self._lines.append(
            self._context.say("report.taken", name=pupil, new=new, count=len(child.attempts))
        )

    def _assign(self, child: Child, pupil: Pupil | None) -> None:
        db, class_id = self._context.db, self._context.room.id
        if not pupil:
            added = classes.add_pupil(db, class_id, child.name)
            pupil = next(each for each in classes.pupils(db, class_id) if each.id == added)
        self._take(child, pupil)
        self._take_the_known()

    def _dialog(self) -> Content:
        context, say = self._context, self._context.say
        groups = [Group("listed", lines=tuple(self._lines))]
        for child in self._unknown[:1]:
            left = len(
                self._unknown
            )  # in each name, so that a second tap cannot reach the next file
            pupils = (
                Button(f"whose-{left}-{each.seat}", str(each), partial(self._assign, child, each))
                for each in classes.pupils(context.db, context.room.id)
            )
            others = (
                action(say, "add-pupil", partial(self._assign, child, None)),
                action(say, "skip", partial(self._unknown.remove, child)),
            )
            groups.insert(
                0, Group("whose", (*pupils, *others), say("report.whose", name=child.name))
            )
        return say("action.hand_ins"), groups
