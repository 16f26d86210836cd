"""Which calculation a table shows, and which it explains."""

from collections.abc import Iterable

from chalkdeck.arithmetic.rules.events import Called, Ending, Event, Used
from chalkdeck.arithmetic.table.move_entry import MoveEntry, Stage
from chalkdeck.core.number_cards import Card
from chalkdeck.drawing.slide import Slide
from chalkdeck.sums.calculation import Calculation
from chalkdeck.sums.diagnosis import Cause, diagnose
from chalkdeck.sums.pictures.causes import cause_slide
from chalkdeck.sums.slides import reason, slides
from chalkdeck.text.catalogue import Catalogue


def calculation_in(events: Iterable[Event]) -> Calculation | None:
    return next((event.calculation for event in events if isinstance(event, Called | Used)), None)


def last_jump(entry: MoveEntry) -> Calculation | None:
    """What brought the number to where it is, or the answer that has just been revealed."""
    if entry.stage is Stage.VERDICT and entry.chosen and not entry.chosen.obstacle:
        return entry.chosen
    events = (event for turn in entry.this_round() for event in turn.events)
    made = (
        e.calculation for e in events if isinstance(e, Used) or (isinstance(e, Called) and e.right)
    )
    return next(filter(None, made), None)


def explanation(say: Catalogue, entry: MoveEntry) -> tuple[list[Slide], int]:
    """The slides for beside the table, and the one to begin on."""
    view, asked = entry.view, entry.progress.explaining
    ending = view.outcome.ending if view.outcome else None
    if not asked and ending is Ending.STUCK:
        return [reason(say, view.attempt(card)) for card in dict.fromkeys(view.hand)], 0
    if not asked and ending is Ending.OVERLOOKED and view.hand:
        asked = view.attempt(view.plays()[0].card)

    tried = (calculation_in(turn.events) for turn in entry.this_round())
    calculation = asked or next(filter(None, tried), None)
    if not calculation:
        return [], 0
    working = slides(say, calculation)
    if not asked and (cause := _likely_cause(entry)):
        return [cause_slide(say, cause, with_answer=bool(view.outcome)), *working], 0
    # A card that comes back does so with its reason, which is the last step.
    return working, len(working) - 1 if calculation.obstacle else 0


def _likely_cause(entry: MoveEntry) -> Cause | None:
    """Of a wrong number that has just been typed. A teacher's verdict gives nothing to go on."""
    last = next(entry.this_round(), None)
    match last.events[0] if last else None:
        case Called(Calculation(number, Card() as card, limits), int(call)) as it if not it.right:
            return next(iter(diagnose(number, card, call, limits)), None)
    return None
