"""Which rows of a corrected list are pupils that the class has already."""

from collections.abc import Mapping, Sequence

from chalkdeck.classroom.class_lists.model import ListRow
from chalkdeck.classroom.names import name_key
from chalkdeck.classroom.store.classes import Pupil


def matched(rows: Mapping[int, ListRow], pupils: Sequence[Pupil]) -> dict[int, Pupil]:
    """By name, and never by seat alone: a newcomer often gets the seat of a child who has left.

    Children with one name are taken in seat order, since seats shift together. If the list has
    more or fewer of them than the class, only one who has the same seat is sure.
    """
    namesakes: dict[str, tuple[list[int], list[Pupil]]] = {}
    for at in sorted(rows, key=lambda at: rows[at].seat or 0):
        namesakes.setdefault(name_key(rows[at].name), ([], []))[0].append(at)
    for pupil in pupils:
        namesakes.setdefault(name_key(pupil.name), ([], []))[1].append(pupil)
    found: dict[int, Pupil] = {}
    for listed, known in namesakes.values():
        if len(listed) == len(known):
            found |= zip(listed, known, strict=True)
        else:
            seats = {pupil.seat: pupil for pupil in known}
            found |= {at: seats.pop(seat) for at in listed if (seat := rows[at].seat) in seats}
    return found
