"""The care table's dialogs that are only for reading."""

from itertools import groupby

from chalkdeck.care.pictures import faces, player_aid, slides
from chalkdeck.care.rules.cards import STATUSES, Service
from chalkdeck.care.rules.settings import BY_LEVEL
from chalkdeck.care.table.move_entry import MoveEntry
from chalkdeck.kit.controls import Group
from chalkdeck.kit.dialog import Content
from chalkdeck.text.catalogue import Catalogue


def case(say: Catalogue, entry: MoveEntry) -> Content:
    person = entry.view.settings.case
    sections = faces.case_sections(say, person) or [("", say.own(person.summary))]
    return faces.case_title(say, person), [
        Group(name, (), name, lines=faces.paragraphs(text)) for name, text in sections
    ]


def aid(say: Catalogue, entry: MoveEntry) -> Content:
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
    parts = [(say("care.aid.succeeding"), (table, dice)), *player_aid.playing(say, pack)]
    return say("action.aid"), [
        Group(f"aid-{at}", (), heading, lines=lines) for at, (heading, lines) in enumerate(parts)
    ]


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
    def line(card: Service) -> str:
        return faces.in_a_line(faces.service_face(say, card, entry.view.settings))

    groups = []
    for seat, name in enumerate(entry.names(say)):
        view = entry.match.view(seat)
        held = [line(card) for card in view.hand]
        chosen = [
            say("care.labelled", label=say(f"care.chose.{each.action}"), text=line(each.card))
            for each in view.choices
            if each.seat == seat and each.card
        ]
        groups.append(Group(f"hand-{seat}", (), name, lines=(say.listed(held), *chosen)))
    return say("action.hands"), groups
