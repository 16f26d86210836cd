"""From entries to a class: one pupil to a seat, and a note of whatever was changed."""

from collections import defaultdict
from collections.abc import Iterator

from chalkdeck.classroom.class_lists import words
from chalkdeck.classroom.class_lists.entries import RowEntry
from chalkdeck.classroom.class_lists.model import (
    LONGEST_NAME,
    MOST_ROWS,
    ListedPupil,
    Remark,
    Roster,
)
from chalkdeck.core.errors import Refused
from chalkdeck.core.typed import excerpt

NUMBERED = Remark("numbered")


def checked(entries: list[RowEntry]) -> Roster:
    notes: list[Remark] = []
    named: list[tuple[int | None, RowEntry]] = []
    vacant = set()
    for entry in entries:
        seat = words.seat(entry.seat)
        if words.is_vacant(entry.name):
            if seat:
                vacant.add(seat)
            elif not words.is_vacant(entry.seat):
                notes.append(
                    _left_out(
                        "not_a_pupil" if words.is_title_or_total(entry.seat) else "no_seat", entry
                    )
                )
        elif words.is_total(entry.name) or (seat is None and not _is_pupil(entry)):
            notes.append(_left_out("not_a_pupil", entry))
        else:
            named.append((seat, entry))
    if not named:
        raise Refused("roster_no_names")
    if len(named) > MOST_ROWS:
        raise Refused("roster_too_long", most=MOST_ROWS)

    unseated = [entry for seat, entry in named if seat is None]
    if len(unseated) == len(named):
        named = list(enumerate(unseated, 1))
        notes.append(NUMBERED)
    elif 2 * len(unseated) > len(named):
        raise Refused("roster_few_seats", row=unseated[0].row)

    seated = _seated(named, notes)
    if vacant := vacant - seated.keys():
        notes.append(Remark("vacant", {"seats": tuple(sorted(vacant))}))
    notes += _about_names(seated)
    pupils = (
        ListedPupil(seat, entry.name[:LONGEST_NAME].strip()) for seat, entry in seated.items()
    )
    return Roster(tuple(pupils), tuple(notes))


def _is_pupil(entry: RowEntry) -> bool:
    """Only asked of a row with no seat: one that has a seat may have any name."""
    if len(entry.name) > LONGEST_NAME or words.is_detail(entry.name):
        return False
    total = not words.is_vacant(entry.seat) and words.is_title_or_total(entry.seat)
    return not total and not words.is_title_or_total(entry.name)


def _seated(named: list[tuple[int | None, RowEntry]], notes: list[Remark]) -> dict[int, RowEntry]:
    seated: dict[int, RowEntry] = {}
    for seat, entry in named:
        if seat is None:
            notes.append(_left_out("no_seat", entry))
        elif seat not in seated:
            seated[seat] = entry
        elif seated[seat].name == entry.name:
            notes.append(_left_out("repeated", entry))
        else:
            raise Refused("roster_seat_twice", seat=seat, first=seated[seat].row, second=entry.row)
    return dict(sorted(seated.items()))


def _about_names(seated: dict[int, RowEntry]) -> Iterator[Remark]:
    namesakes = defaultdict(list)
    for seat, entry in seated.items():
        name = entry.name[:LONGEST_NAME]
        namesakes[name.casefold().replace(" ", "")].append(seat)
        if name != entry.name:
            yield Remark("shortened", {"seat": seat, "most": LONGEST_NAME})
        if any(char in "\ufffd?" or "\ue000" <= char <= "\uf8ff" for char in name):
            yield Remark("lost_character", {"seat": seat, "name": name})
    for seats in namesakes.values():
        if len(seats) > 1:
            name = seated[seats[0]].name[:LONGEST_NAME]
            yield Remark("same_name", {"name": name, "seats": tuple(seats)})


def _left_out(why: str, entry: RowEntry) -> Remark:
    return Remark(why, {"row": entry.row, "text": excerpt(f"{entry.seat} {entry.name}".strip())})
