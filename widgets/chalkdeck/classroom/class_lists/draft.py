"""A class's list while the teacher puts it right, before any of it is stored."""

import zlib
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from chalkdeck.classroom.class_lists import words
from chalkdeck.classroom.class_lists.checking import about_names
from chalkdeck.classroom.class_lists.matching import matched
from chalkdeck.classroom.class_lists.model import HIGHEST_SEAT, ListedPupil, ListRow, Remark
from chalkdeck.classroom.store.classes import MOST_PUPILS, Pupil
from chalkdeck.core.errors import Refused


@dataclass
class Line:
    """A row of the list, or with no `row` a pupil of the class who is not on one."""

    key: str
    row: ListRow | None
    pupil: Pupil | None
    typed_seat: str
    name: str
    ticked: bool
    seat: int = 0
    """What was typed, or else the next free one. 0 if it is unticked or cannot be read."""


class Draft:
    """The rows as they were read and the class as it is, with the teacher's changes over them.

    A change is kept in `typed` under what its line said at first, so it outlasts a reload and a
    look at another column, and never lands on another child's row.
    """

    def __init__(
        self,
        rows: Sequence[ListRow],
        pupils: Sequence[Pupil],
        typed: dict[str, str],
        prefix: str,
        replacing: bool,
    ) -> None:
        """The rows are the whole class if they are `replacing` it, and otherwise newcomers."""
        self._typed, self._prefix, self.pupils = typed, prefix, pupils
        listed = [self._line(row, None, row.seat, not row.left_out) for row in rows]
        if replacing:
            self._match(listed)
            on_the_list = {line.pupil for line in listed}
            seats = {words.seat(line.typed_seat) for line in listed if line.ticked}
            gone = [each for each in pupils if each not in on_the_list]
            self.lines = listed + [
                self._line(None, p, None if seats & {p.seat, None} else p.seat, False) for p in gone
            ]
        else:
            self.lines = [self._line(None, each, each.seat, True) for each in pupils] + listed
        self.kept = [line for line in self.lines if line.ticked]
        self.removed = [line.pupil for line in self.lines if line.pupil and not line.ticked]
        last = max((words.seat(line.typed_seat) or 0 for line in self.kept), default=0)
        for line in self.kept:
            last += not line.typed_seat.strip()
            line.seat = (words.seat(line.typed_seat) or 0) if line.typed_seat.strip() else last

    def change(self, line: Line, part: str, text: str) -> None:
        """`part` is "seat", "name", "ticked" (anything, or nothing) or "pupil" (an id, or none)."""
        if part == "pupil":  # a child is on one line only
            for other in self.lines:
                if other.row and other.pupil and str(other.pupil.id) == text:
                    self._typed[f"{other.key}-pupil"] = ""
        self._typed[f"{line.key}-{part}"] = text

    def renumber(self) -> None:
        """From 1, with no gaps. Whoever was given a taken seat goes before the child who had it."""

        def place(line: Line) -> tuple[int, bool]:
            return line.seat or HIGHEST_SEAT, bool(line.pupil and line.pupil.seat == line.seat)

        for seat, line in enumerate(sorted(self.kept, key=place), 1):
            self.change(line, "seat", str(seat))

    def faults(self) -> dict[str, Refused]:
        """What keeps the list from being used, by the key of its line."""
        taken, faults = Counter(line.seat for line in self.kept), {}
        for count, line in enumerate(self.kept, 1):
            if count > MOST_PUPILS:
                faults[line.key] = Refused("class_full", limit=MOST_PUPILS)
            elif not 0 < line.seat <= HIGHEST_SEAT:
                faults[line.key] = Refused("bad_seat", highest=HIGHEST_SEAT)
            elif taken[line.seat] > 1:
                faults[line.key] = Refused("seat_shared", seat=line.seat)
            elif not line.name.strip():
                faults[line.key] = Refused("blank_name")
        return faults

    def remarks(self) -> list[Remark]:
        named = (ListedPupil(line.seat, line.name) for line in self.kept if line.name.strip())
        return list(about_names(named))

    def _line(self, row: ListRow | None, pupil: Pupil | None, seat: int | None, tick: bool) -> Line:
        first = (row.number, row.seat, row.name) if row else pupil and (pupil.id, pupil.name)
        key, typed = f"{self._prefix}{zlib.crc32(ascii(first).encode()):x}", self._typed
        return Line(
            key,
            row,
            pupil,
            typed.get(f"{key}-seat", str(seat or "")),
            typed.get(f"{key}-name", row.name if row else pupil.name if pupil else ""),
            bool(typed.get(f"{key}-ticked", tick)),
        )

    def _match(self, listed: list[Line]) -> None:
        """The teacher's word comes first."""
        free, unsaid = {str(pupil.id): pupil for pupil in self.pupils}, {}
        for at, line in enumerate(listed):
            if line.ticked and line.row:
                if (said := self._typed.get(f"{line.key}-pupil")) is None:
                    unsaid[at] = replace(line.row, name=line.name)
                else:
                    line.pupil = free.pop(said, None)
        for at, pupil in matched(unsaid, list(free.values())).items():
            listed[at].pupil = pupil
