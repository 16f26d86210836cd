"""Taking in hand-ins, as files or as pasted lines, and asking whose they are where need be."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from chalkdeck.classroom.store import classes, lesson_work, outside_work
from chalkdeck.classroom.store.classes import Pupil
from chalkdeck.classroom.teacher.context import TeacherContext
from chalkdeck.classroom.teacher.report import written_files
from chalkdeck.core import decoding
from chalkdeck.core.errors import Refused
from chalkdeck.games.written_work import WrittenWork
from chalkdeck.kit.controls import Button, Field, Group, action
from chalkdeck.kit.dialog import Content
from chalkdeck.practice import progress
from chalkdeck.practice.hand_in import chat
from chalkdeck.practice.hand_in.line import HandIn
from chalkdeck.practice.work import Child

MOST_FAULTS = 20


@dataclass(frozen=True, eq=False)
class Arrival:
    sender: Child
    count: int
    """Of its answers."""
    keep: Callable[[int], int]
    """Stores it under a pupil's id, and returns how many answers were new."""


class HandIns:
    def __init__(self, context: TeacherContext) -> None:
        self._context = context
        self._lines: list[str] = []
        self._faults: list[str] = []
        self._unknown: list[Arrival] = []
        self._heard_from: set[int] = set()
        self._pasted: str | None = None
        """None while there is no box."""

    def open(self) -> None:
        """With the box for lines."""
        self._begin()
        self._pasted = self._pasted or ""

    def receive(self, file_name: str, data: bytes) -> None:
        """A child's file, or a chat that was saved as text."""
        self._begin()
        try:
            if work := written_files.read(file_name, data):
                self._unknown += [self._writing(work, each) for each in written_files.senders(work)]
            else:
                self._unknown += map(self._arrival, progress.read_file(file_name, data))
        except Refused as refused:
            text = decoding.decode(data) if refused.code == "not_progress" else None
            if not self._read_chat(text or ""):
                self._lines.append(self._context.say.refusal(refused))
        self._take_the_known()

    def waiting(self) -> list[Button]:
        """The way back to work whose pupil has yet to be named."""
        label = self._context.say("report.waiting", count=len(self._unknown))
        back = partial(self._context.show, self._dialog)
        return [Button("waiting", label, back, primary=True)] * bool(self._unknown)

    def _begin(self) -> None:
        if not self._context.in_dialog:
            self._lines, self._faults, self._pasted = [], [], self._pasted or None
            self._heard_from = set()
        self._context.show(self._dialog)

    def _arrival(self, child: Child) -> Arrival:
        keep = partial(outside_work.hand_in, self._context.db, child=child)
        return Arrival(child, len(child.attempts), keep)

    def _line(self, hand_in: HandIn) -> Arrival:
        child, lesson = hand_in.child, hand_in.lesson
        if not lesson:
            return self._arrival(child)
        keep = partial(lesson_work.hand_in, self._context.db, child=child, lesson=lesson)
        return Arrival(child, len(child.attempts) + len(lesson.replies), keep)

    def _writing(self, work: WrittenWork, sender: Child) -> Arrival:
        """A lesson's file has its line too, with the same words and all its other answers."""
        lines = [self._line(each) for each in chat.find(work.line).hand_ins[:1]]
        rest = replace(work, answers=[]) if lines else work

        def keep(pupil_id: int) -> int:
            new = written_files.keep(self._context.db, rest, sender, pupil_id)
            return new + sum(each.keep(pupil_id) for each in lines)

        count = len(rest.answers) + len(rest.games) + sum(each.count for each in lines)
        return Arrival(sender, count, keep)

    def _add_pasted(self) -> None:
        self._lines, self._faults = [], []
        if not self._read_chat(self._pasted or ""):
            self._faults = [self._context.say("chat.none")]
        self._take_the_known()
        self._pasted = self._pasted if self._faults else ""  # they are named by their place in it

    def _read_chat(self, text: str) -> bool:
        """Whether there was anything to tell of."""
        say = self._context.say
        try:
            found = chat.find(text)
        except Refused as refused:
            self._faults.append(say.refusal(refused))
            return True
        self._unknown += map(self._line, found.hand_ins)
        self._faults += (
            say("chat.fault", line=line, words=words, cause=say.refusal(refused))
            for line, words, refused in found.faults[:MOST_FAULTS]
        )
        if more := found.faults[MOST_FAULTS:]:
            self._faults.append(say("chat.more", lines=say.listed(each.line for each in more)))
        return bool(found.hand_ins or found.faults)

    def _take_the_known(self) -> None:
        db, class_id = self._context.db, self._context.room.id
        for arrival in list(self._unknown):
            if pupil := outside_work.sender(db, class_id, arrival.sender):
                self._take(arrival, pupil)

    def _take(self, arrival: Arrival, pupil: Pupil) -> None:
        new = arrival.keep(pupil.id)
        self._unknown.remove(arrival)
        self._heard_from.add(pupil.id)
        self._lines.append(
            self._context.say("report.taken", name=pupil, new=new, count=arrival.count)
        )

    def _assign(self, arrival: Arrival, pupil: Pupil | None) -> None:
        db, class_id = self._context.db, self._context.room.id
        if not pupil:
            added = classes.add_pupil(db, class_id, arrival.sender.name)
            pupil = classes.by_id(db, class_id)[added]
        self._take(arrival, pupil)
        self._take_the_known()

    def _dialog(self) -> Content:
        say = self._context.say
        asking = [self._whose(each) for each in self._unknown[:1]] or self._box()
        faults = [Group("faults", lines=tuple(self._faults))] * bool(self._faults)
        listed = Group("listed", lines=tuple(self._lines))
        return say("chat.title"), [*asking, *faults, *self._silent(), listed]

    def _silent(self) -> list[Group]:
        """Whom to remind, after a paste."""
        if self._pasted is None or self._unknown or not self._heard_from:
            return []
        context, say = self._context, self._context.say
        pupils = classes.pupils(context.db, context.room.id)
        names = say.listed(each for each in pupils if each.id not in self._heard_from)
        return [Group("silent", lines=(say("chat.silent", names=names),))] * bool(names)

    def _box(self) -> list[Group]:
        if self._pasted is None:
            return []
        say, change = self._context.say, partial(setattr, self, "_pasted")
        longest = chat.LONGEST + 1  # so that a paste which is too long is refused, not cut
        box = Field("chat", say("chat.box"), change, self._pasted, say("chat.box"), longest)
        add = action(say, "add-lines", self._add_pasted, primary=True)
        return [Group("chat", (box, add), lines=(say("chat.advice"),))]

    def _whose(self, arrival: Arrival) -> Group:
        context, say = self._context, self._context.say
        left = len(self._unknown)  # in each name, so that a second tap cannot reach the next one
        pupils = (
            Button(f"whose-{left}-{each.seat}", str(each), partial(self._assign, arrival, each))
            for each in classes.pupils(context.db, context.room.id)
        )
        others = (
            action(say, "add-pupil", partial(self._assign, arrival, None)),
            action(say, "skip", partial(self._unknown.remove, arrival)),
        )
        return Group("whose", (*pupils, *others), say("report.whose", name=arrival.sender.name))
