"""What the care game's cards say, on screen and on paper alike."""

from chalkdeck.care.pictures import statuses
from chalkdeck.care.rules.cards import STATUSES, Case, Event, Pack, Service, Status
from chalkdeck.care.rules.moves import Move
from chalkdeck.care.rules.settings import BY_LEVEL, Settings
from chalkdeck.care.rules.state import Choice, Outcome
from chalkdeck.care.rules.view import View
from chalkdeck.drawing.face import Face, Mark, signed
from chalkdeck.text.catalogue import Catalogue


def service_face(
    say: Catalogue, card: Service, settings: Settings | None = None, case: Case | None = None
) -> Face:
    """With `settings`, it shows the price and the bonus of that game; with `case`, the bonus."""
    marks = (
        Mark(statuses.SYMBOLS[s], say(f"status.{s}"), statuses.tones(s)[0]) for s in card.icons
    )
    price = settings.price(card) if settings else card.cost
    case = settings.case if settings else case
    bonus = "×2" if case and card.bonus == case.id else ""
    note = say("care.basic") if card.basic else card.code
    return Face(say.own(card.name), card.id, note, str(price), tuple(marks), bonus)


def event_changes(say: Catalogue, event: Event) -> list[Mark]:
    marks = [
        Mark(f"{statuses.label(say, s)} {signed(change)}", "", statuses.tones(s)[0])
        for s, change in zip(STATUSES, event.statuses, strict=True)
        if change
    ]
    others = (("widget.budget.title", event.budget), ("widget.budget.level", event.level))
    return marks + [Mark(f"{say(key)} {signed(change)}") for key, change in others if change]


def case_detail(say: Catalogue, case: Case) -> str:
    return say("care.setup.case_detail", level=case.level, rounds=BY_LEVEL[case.level].rounds)


def case_title(say: Catalogue, case: Case) -> str:
    name = say.own(case.name)
    return name if case.age is None else say("care.aged", name=name, age=case.age)


def case_sections(say: Catalogue, case: Case) -> list[tuple[str, str]]:
    parts = (("story", case.story), ("needs", case.needs), ("plan", case.plan))
    return [(say(f"care.case.{name}"), say.own(words)) for name, words in parts if words]


def paragraphs(text: str) -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, text.splitlines())))


def in_a_line(face: Face) -> str:
    """A card where there is no room to draw it."""
    marks = " ".join(mark.text for mark in face.marks)
    return f"{face.title} ({face.cost}) {marks} {face.badge}".strip()


def describe_move(say: Catalogue, view: View, move: Move) -> str:
    names = {card.id: say.own(card.name) for card in (*view.hand, *view.public)}
    return say(f"care.move.{move.action}", card=names.get(move.card), public=names.get(move.public))


def describe_choice(say: Catalogue, choice: Choice) -> str:
    """A pick or an application, which everyone sees."""
    card, public = (say.own(each.name) if each else "" for each in (choice.discarded, choice.card))
    return say(f"care.move.{choice.action}", card=card, public=public)


def how_far(say: Catalogue, view: View) -> str:
    if view.outcome:
        return say(f"care.outcome.{view.outcome}", round=view.round)
    return say("care.round", round=view.round, rounds=view.settings.by_level.rounds)


def ending(say: Catalogue, view: View) -> tuple[str, list[str]]:
    """The title and the story of a game that has ended."""
    case, pack = view.settings.case, view.settings.pack
    name, values = say.own(case.name), dict(zip(STATUSES, view.markers.statuses, strict=True))
    if view.outcome is Outcome.NO_BUDGET:
        lines = [say("care.ending.no_budget", name=name)]
    elif view.outcome is Outcome.STATUS_AT_ZERO:
        lines = [say(f"care.ending.{s}.zero", name=name) for s in STATUSES if not values[s]]
    else:
        lines = [ending_of(say, case, s, pack.ends_high(value)) for s, value in values.items()]
    return how_far(say, view), lines


def ending_of(say: Catalogue, case: Case, status: Status, high: bool) -> str:
    general = say(f"care.ending.{status}.{'high' if high else 'low'}", name=say.own(case.name))
    return say.own(case.endings.get((status, high), {})) or general


def ending_span(pack: Pack, high: bool) -> str:
    """The final values that get this ending, such as "5–10"."""
    values = [value for value in range(1, pack.top + 1) if pack.ends_high(value) == high]
    return f"{values[0]}–{values[-1]}" if values else "–"
