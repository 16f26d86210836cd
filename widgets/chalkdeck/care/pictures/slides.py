"""Each thing that happens in a round, as a sentence and a picture."""

from collections.abc import Mapping, Sequence

from chalkdeck.care.pictures import statuses
from chalkdeck.care.rules.cards import STATUSES, Service
from chalkdeck.care.rules.settings import Settings
from chalkdeck.care.rules.state import Happening, Phase
from chalkdeck.drawing.dice import dice, face_row
from chalkdeck.drawing.shapes import Box, Dot, Figure, Label, Shape, Tone
from chalkdeck.drawing.slide import Slide
from chalkdeck.drawing.tracks import track_rows
from chalkdeck.text.catalogue import Catalogue


def slide(say: Catalogue, settings: Settings, happening: Happening, names: Sequence[str]) -> Slide:
    step, card, seat = happening.step, happening.card, happening.seat
    values: dict[str, object] = dict(step.values)
    values["case"] = say.own(settings.case.name)
    values["who"] = say("care.the_deck") if seat is None else names[seat]
    values["dice"] = " + ".join(map(str, happening.dice))
    if card:
        values |= {"card": say.own(card.name), "about": say.own(card.about)}
    if "status" in step.values:
        values["status"] = say(f"status.{STATUSES[step.values['status']]}")
    if happening.phase is Phase.OVERLAPS:
        values["repeated"] = say.listed(
            say("care.repeated", status=say(f"status.{status}"), count=count)
            for status in STATUSES
            if (count := step.values[status]) > 1
        )
    kind = "subsidy_one" if step.kind == "subsidy" and len(happening.dice) == 1 else step.kind
    sentence = say(f"care.step.{kind}", **values)
    heading = say.own(card.name) if card else say(f"care.phase.{happening.phase}")
    return Slide(sentence, _picture(say, settings, happening, sentence), heading)


def about_card(say: Catalogue, settings: Settings, card: Service) -> Slide:
    """What a card is, and the chance of each of its dice."""
    pack, height = settings.pack, min(110, 232 / len(card.icons))
    shapes: list[Shape] = []
    for row, status in enumerate(card.icons):
        tones, y = statuses.tones(status), 48 + row * height
        shapes.append(Label(28, y + height / 2 - 4, statuses.SYMBOLS[status], 44, tones[0]))
        shapes += face_row(pack.succeeds(status), pack.die_faces, tones, y, height - 8, left=60)
    caption = say("care.card_odds", price=settings.price(card), gain=settings.gain(card))
    shapes.append(Label(300, 20, caption, 26, Tone.SOFT))
    return Slide(say.own(card.about), Figure(tuple(shapes), caption), say.own(card.name))


def _picture(say: Catalogue, settings: Settings, happening: Happening, said: str) -> Figure | None:
    values, pack = happening.step.values, settings.pack
    if "status" in values:
        status = STATUSES[values["status"]]
        if happening.dice:
            return dice(
                say, happening.dice, statuses.tones(status), pack.succeeds(status), pack.die_faces
            )
        moved = statuses.track(say, status, values["after"], values["before"], pack.top)
        name = Label(300, 70, statuses.label(say, status), 40, statuses.tones(status)[0])
        return Figure((name, *track_rows([moved], width=600, y=110)), said)
    if happening.dice:
        return dice(say, happening.dice)
    if happening.phase is Phase.OVERLAPS:
        return Figure(_icons(say, values), said)
    if "amount" in values:
        return Figure(
            _purse(say, values["before"], values["after"], settings.by_level.budget), said
        )
    return None


def _icons(say: Catalogue, counts: Mapping[str, int]) -> tuple[Shape, ...]:
    """The round's icons by status. Each one after the first is ringed, and costs 1."""
    shapes: list[Shape] = []
    for row, status in enumerate(STATUSES):
        y, (strong, pale), count = 38 + row * 68, statuses.tones(status), counts[status]
        shapes.append(Label(90, y, say(f"status.{status}"), 30, strong))
        for place in range(count):
            shapes.append(Dot(220 + place * 68, y, 28, pale, Tone.INK if place else None))
            shapes.append(Label(220 + place * 68, y, statuses.SYMBOLS[status], 34, strong))
        if count > 1:
            shapes.append(Label(530, y, f"−{count - 1}", 38))
    return tuple(shapes)


def _purse(say: Catalogue, before: int, after: int, start: int) -> tuple[Shape, ...]:
    unit = 560 / max(start, before, after)
    moved = Tone.RED if after < before else Tone.GREEN
    return (
        Label(300, 40, say("widget.budget.title"), 30, Tone.SOFT),
        Label(300, 105, f"{before} → {after}", 64),
        Box(20, 165, 560, 50, Tone.SAND, radius=6),
        Box(20, 165, max(before, after) * unit, 50, moved, radius=6),
        Box(20, 165, min(before, after) * unit, 50, Tone.INK, radius=6),
    )
