"""A draft list on screen: a line for each row, to tick, correct or match with a pupil."""

from functools import partial

from chalkdeck.classroom.class_lists.draft import Draft, Line
from chalkdeck.classroom.names import LONGEST_NAME
from chalkdeck.kit.controls import Button, Control, Field, Group, Select
from chalkdeck.text.catalogue import Catalogue


def line_groups(say: Catalogue, draft: Draft, matching: bool) -> list[Group]:
    faults, groups = draft.faults(), []
    for number, line in enumerate(draft.lines, 1):
        controls = _controls(say, draft, line, number)
        if matching and line.row and line.ticked:
            controls.append(_who(say, draft, line, number))
        fault = faults.get(line.key)
        note = f"⚠ {say.refusal(fault)}" if fault else _note(say, draft, line, matching)
        groups.append(Group(f"line-{number}", tuple(controls), lines=(note,) if note else ()))
    return groups


def _controls(say: Catalogue, draft: Draft, line: Line, number: int) -> list[Control]:
    change = partial(draft.change, line)
    return [
        Button(
            f"tick-{number}",
            "",
            partial(change, "ticked", "" if line.ticked else "yes"),
            "check" if line.ticked else "",
            chosen=line.ticked,
            spoken=say("list.tick", name=line.name),
        ),
        Field(
            f"seat-{number}",
            say("list.seat_of", number=number),
            partial(change, "seat"),
            line.typed_seat,
            str(line.seat or ""),
            longest=4,
        ),
        Field(
            f"name-{number}",
            say("list.name_of", number=number),
            partial(change, "name"),
            line.name[:LONGEST_NAME],
            longest=LONGEST_NAME,
        ),
    ]


def _who(say: Catalogue, draft: Draft, line: Line, number: int) -> Select:
    """Those who are on no line come first, since they are the likely answers."""
    order = sorted(draft.pupils, key=lambda each: each not in draft.removed)
    options = [(str(each.id), say("list.was", pupil=each)) for each in order]
    return Select(
        f"who-{number}",
        say("list.who", name=line.name),
        partial(draft.change, line, "pupil"),
        [("", say("list.newcomer")), *options],
        str(line.pupil.id) if line.pupil else "",
    )


def _note(say: Catalogue, draft: Draft, line: Line, matching: bool) -> str:
    if line.pupil and not line.row:
        if matching:
            return say("list.stays" if line.ticked else "list.gone", pupil=line.pupil)
        return "" if line.ticked else say("list.goes")
    if not line.ticked:
        return say(f"roster.why.{line.row.left_out}") if line.row and line.row.left_out else ""
    before = next((each for each in draft.removed if each.seat == line.seat), None)
    return say("list.perhaps", pupil=before) if matching and before and not line.pupil else ""
