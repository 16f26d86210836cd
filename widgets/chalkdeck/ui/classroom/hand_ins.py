"""Taking in hand-in files, and asking whose they are where that is not plain."""

from functools import partial

from chalkdeck.classroom import classes, elsewhere
from chalkdeck.classroom.classes import Pupil
from chalkdeck.core.errors import Refused
from chalkdeck.files import progress
from chalkdeck.tutor.work import Child
from chalkdeck.ui.buttons import action
from chalkdeck.ui.choices import Button, Group
from chalkdeck.ui.classroom.console import Office
from chalkdeck.ui.dialog import Content


class HandIns:
    def __init__(self, office: Office) -> None:
        self._office = office
        self._lines: list[str] = []
        self._unknown: list[Child] = []

    def receive(self, file_name: str, data: bytes) -> None:
        office = self._office
        if not office.in_dialog:
            self._lines, self._unknown = [], []
        office.show(self._dialog)
        try:
            self._unknown += progress.read_file(file_name, data)
        except Refused as refused:
            self._lines.append(office.say.refusal(refused))
        self._take_the_known()

    def _take_the_known(self) -> None:
        for child in list(self._unknown):
            if pupil := elsewhere.sender(self._office.db, self._office.room.id, child):
                self._take(child, pupil)

    def _take(self, child: Child, pupil: Pupil) -> None:
        new = elsewhere.hand_in(self._office.db, pupil.id, child)
        self._unknown.remove(child)
        self._lines.append(
            self._office.say("report.taken", name=pupil, new=new, count=len(child.attempts))
        )

    def _assign(self, child: Child, pupil: Pupil | None) -> None:
        db, class_id = self._office.db, self._office.room.id
        if not pupil:
            added = classes.add_pupil(db, class_id, child.name)
            pupil = next(each for each in classes.pupils(db, class_id) if each.id == added)
        self._take(child, pupil)
        self._take_the_known()

    def _dialog(self) -> Content:
        office, say = self._office, self._office.say
        groups = [Group("listed", lines=tuple(self._lines))]
        for child in self._unknown[:1]:
            left = len(
                self._unknown
            )  # in each name, so that a second tap cannot reach the next file
            pupils = (
                Button(f"whose-{left}-{each.seat}", str(each), partial(self._assign, child, each))
                for each in classes.pupils(office.db, office.room.id)
            )
            others = (
                action(say, "add-pupil", partial(self._assign, child, None)),
                action(say, "skip", partial(self._unknown.remove, child)),
            )
            groups.insert(
                0, Group("whose", (*pupils, *others), say("report.whose", name=child.name))
            )
        return say("action.hand_ins"), groups
