"""From rows to a class: one pupil to a seat, and a note of whatever deserves a look."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator

from chalkdeck.classroom.class_lists.model import (
    MOST_ROWS,
    ListedPupil,
    ListRow,
    Remark,
    Roster,
)
from chalkdeck.classroom.names import LONGEST_NAME, name_key
from chalkdeck.core.errors import Refused
from chalkdeck.core.typed import excerpt


def checked(rows: list[ListRow]) -> Roster:
    notes = [
        Remark(row.left_out, {"row": row.number, "text": excerpt(row.name or str(row.seat))})
        for row in rows
        if row.left_out
    ]
    if not (kept := [row for row in rows if not row.left_out]):
        raise Refused("roster_no_names")
    if len(kept) > MOST_ROWS:
        raise Refused("roster_too_long", most=MOST_ROWS)
    seated: dict[int, ListRow] = {}
    for position, row in enumerate(kept, 1):
        if (first := seated.setdefault(row.seat or position, row)) is not row:
            raise Refused("roster_seat_twice", seat=row.seat, first=first.number, second=row.number)
    listed = sorted(ListedPupil(seat, row.name) for seat, row in seated.items())
    notes += [] if kept[0].seat else [Remark("numbered")]
    pupils = (ListedPupil(each.seat, each.name[:LONGEST_NAME].strip()) for each in listed)
    return Roster(tuple(pupils), (*notes, *about_names(listed)))


def about_names(pupils: Iterable[ListedPupil]) -> Iterator[Remark]:
    namesakes = defaultdict(list)
    for pupil in pupils:
        name = pupil.name[:LONGEST_NAME]
        namesakes[name_key(name)].append(ListedPupil(pupil.seat, name))
        if name != pupil.name:
            yield Remark("shortened", {"seat": pupil.seat, "most": LONGEST_NAME})
        if re.search("[?\ufffd\ue000-\uf8ff]", name):
            yield Remark("lost_character", {"seat": pupil.seat, "name": name})
    for same in namesakes.values():
        if len(same) > 1:
            yield Remark("same_name", {"name": same[0].name, "seats": tuple(p.seat for p in same)})
