"""The lesson that is being edited: every change, and the way back from each."""

from collections import deque
from contextlib import suppress
from typing import NamedTuple

from chalkdeck.core.errors import Refused
from chalkdeck.lesson.own import kinds, lesson_file
from chalkdeck.lesson.own.entry import Entry
from chalkdeck.lesson.own.game_parts import TABLES

UNDONE = 100
KEPT_STEPS, KEPT_CHARACTERS = 10, 300_000
"""How much of the way back outlasts a reload."""


class Step(NamedTuple):
    lesson: Entry
    at: int


class Draft:
    def __init__(self, lesson: Entry) -> None:
        self.filled = kinds.read(lesson)
        self.at = lesson.id
        """The id of the screen that is open, or the lesson's for its cover."""
        self.added: int | None = None
        """The id of what was last added, while it is the latest change."""
        self.moves = 0
        """How many changes there have been, apart from typing."""
        self.past, self.future = deque[Step](maxlen=UNDONE), deque[Step]()
        self._typing_in: object = None

    @property
    def lesson(self) -> Entry:
        return self.filled.entry

    @property
    def open(self) -> Entry:
        return self.lesson.find(self.at) or self.lesson

    def go_to(self, id: int) -> None:
        self.at, self.added, self._typing_in = id, None, None

    def type(self, id: int, name: str, text: str) -> None:
        """All that is typed in one field at one go is one step back."""
        entry = self.lesson.find(id)
        if entry and (field := kinds.KINDS[entry.kind].field(name)):
            self.change(
                self.lesson.changed(entry.filled(**{name: text[: field.longest]})), (id, name)
            )

    def choose(self, entry: Entry, **values: str) -> None:
        self.change(self.lesson.changed(entry.filled(**values)))

    def add_screen(self, screen: Entry) -> None:
        """After the open one; but a sheet goes last."""
        screens = self.lesson.inside
        after = screens.index(self.open) + 1 if self.open in screens else 0
        self._insert(self.lesson, len(screens) if screen.kind in kinds.SHEETS else after, screen)

    def add_part(self, kind: str, heading: str) -> None:
        """A game's table needs a whole screen, so it may bring one, with this `heading`."""
        screen = self.open
        if screen.inside and {kind, *(each.kind for each in screen.inside)} & TABLES.keys():
            self.add_screen(Entry("screen", {"heading": heading}, (Entry(kind),)))
        else:
            self._insert(screen, len(screen.inside), Entry(kind))

    def duplicate(self, entry: Entry) -> None:
        around = self.lesson.around(entry)
        self._insert(around, around.inside.index(entry) + 1, entry)

    def move(self, entry: Entry, way: int) -> None:
        around = self.lesson.around(entry)
        at = around.inside.index(entry)
        self._rearrange(around.spliced(at, at + 1).spliced(at + way, at + way, entry))

    def remove(self, entry: Entry) -> None:
        around = self.lesson.around(entry)
        at = around.inside.index(entry)
        self._rearrange(left := around.spliced(at, at + 1))
        if entry.id == self.at:
            self.at = (left, *left.inside)[min(at + 1, len(left.inside))].id

    def change(self, lesson: Entry, typing_in: object = None) -> None:
        """Raises `Refused` past a limit, and then nothing has changed."""
        if lesson == self.lesson:
            return
        filled = kinds.read(lesson_file.within_limits(lesson), self.filled)
        if typing_in is None or typing_in != self._typing_in:
            self.past.append(Step(self.lesson, self.at))
        self.filled, self._typing_in = filled, typing_in
        self.future.clear()

    def undo(self) -> None:
        self._travel(self.past, self.future)

    def redo(self) -> None:
        self._travel(self.future, self.past)

    def to_json(self) -> object:
        kept: list[tuple[str, int]] = []
        for lesson, at in list(reversed(self.past))[:KEPT_STEPS]:
            text = lesson_file.write(lesson)
            if len(text) * (len(kept) + 1) > KEPT_CHARACTERS:
                break
            kept.append((text, at))
        return {"at": self.at, "past": kept}

    def take_json(self, kept: object) -> None:
        match kept:
            case {"at": int(at), "past": list(past)}:
                self.at = at
                with suppress(Refused):
                    self.past.extendleft(Step(lesson_file.read(text), at) for text, at in past)

    def _insert(self, around: Entry, at: int, entry: Entry) -> None:
        new = entry.numbered(self.lesson.free_ids())
        self._rearrange(around.spliced(at, at, new))
        self.at, self.added = new.id if around.kind == "lesson" else self.at, new.id

    def _rearrange(self, around: Entry) -> None:
        self.change(self.lesson.changed(around))
        self.moves, self.added = self.moves + 1, None

    def _travel(self, source: deque[Step], behind: deque[Step]) -> None:
        behind.append(Step(self.lesson, self.at))
        lesson, at = source.pop()
        self.filled, self.moves = kinds.read(lesson, self.filled), self.moves + 1
        self.go_to(at)
