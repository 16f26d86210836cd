"""The care table's dialogs that are only for reading."""

from itertools import groupby

from chalkdeck.care.pictures import faces, slides
from chalkdeck.care.rules.cards import STATUSES
from chalkdeck.care.rules.settings import BY_LEVEL
from chalkdeck.care.table.move_entry import MoveEntry
from chalkdeck.drawing.face import Face
from chalkdeck.kit.controls import Group
from chalkdeck.kit.dialog import Content
from chalkdeck.text.catalogue import Catalogue


def case(say: Catalogue, entry: MoveEntry) -> Content:
    person = entry.view.settings.case
    sections = faces.case_sections(say, person) or [("", say.own(person.summary))]
    return faces.case_title(say, person), [
        Group(name, (), name, lines=(text,)) for name, text in sections
    ]


def player_aid(say: Catalogue, entry: MoveEntry) -> Content:
    pack, level = entry.view.settings.pack, entry.markers()[0].level
    table = say.listed(
        say(
            "care.labelled",
            label=say(f"status.{s}"),
            text=" ".join(map(str, sorted(pack.succeeds(s)))),
        )
        for s in STATUSES
    )
    dice = say("care.aid.dice_now", level=level, count=BY_LEVEL[level].subsidy_dice)
    parts = [*faces.player_aid(say), (say("care.aid.table"), (table, dice))]
    return say("action.aid"), [Group(heading, (), heading, lines=lines) for heading, lines in parts]


def last_round(say: Catalogue, entry: MoveEntry) -> Content:
    """Every step of the round at once, by phase."""
    settings, names = entry.view.settings, entry.names(say)
    phases = groupby(entry.last_round, lambda happening: happening.phase)
    return say("action.last_round"), [
        Group(
            phase,
            (),
            say(f"care.phase.{phase}"),
            lines=tuple(slides.slide(say, settings, h, names).sentence for h in steps),
        )
        for phase, steps in phases
    ]


def hands(say: Catalogue, entry: MoveEntry) -> Content:
    def line(face: Face) -> str:
        return (
            f"{face.title} ({face.cost}) {' '.join(mark.text for mark in face.marks)} {face.badge}"
        )

    groups = []
    for seat, name in enumerate(entry.names(say)):
        view = entry.match.view(seat)
        held = [line(faces.service_face(say, card, view.settings)) for card in view.hand]
        chosen = [
            say(
                "care.labelled",
                label=say(f"care.chose.{each.action}"),
                text=line(faces.service_face(say, each.card, view.settings)),
            )
            for each in view.choices
            if each.seat == seat and each.card
        ]
        groups.append(
            Group(f"hand-{seat}", (), name, lines=(say.listed(map(str.strip, held)), *chosen))
        )
    return say("action.hands"), groups
