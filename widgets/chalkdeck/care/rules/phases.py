"""The four phases that follow Choose."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import product

from chalkdeck.care.rules.cards import Event, Service
from chalkdeck.care.rules.ledger import Ledger
from chalkdeck.care.rules.moves import Action
from chalkdeck.care.rules.settings import BY_LEVEL, Settings
from chalkdeck.care.rules.state import Choice, Happening, Markers, Outcome, Phase, State
from chalkdeck.core.chance import Chance


def play_out(state: State) -> tuple[State, tuple[Happening, ...]]:
    settings, last_round = state.settings, state.round == len(state.events)
    state, flipped = _draw(state, settings.by_players.flipped)
    happenings = resolve(
        settings,
        state.markers,
        Chance(state.seed, "dice", state.round),
        state.choices,
        state.events[state.round - 1],
        flipped=flipped,
        refills=True,
        last_round=last_round,
    )

    chosen = tuple(choice.card for choice in state.choices if choice.card)
    applied = [choice.seat for choice in state.choices if choice.action is Action.APPLY]
    due = tuple(map(applied.count, range(settings.players)))
    state = replace(state, choices=(), due=due, discards=state.discards + chosen + flipped)
    if happenings[-1].phase is Phase.EVENT:
        state = _refill(state)

    markers = happenings[-1].markers
    ended = outcome(markers, last_round)
    following = state.round if ended else state.round + 1
    return replace(state, markers=markers, round=following, outcome=ended), happenings


def resolve(
    settings: Settings,
    markers: Markers,
    dice: Chance,
    choices: Iterable[Choice],
    event: Event | None,
    *,
    flipped: Iterable[Service] = (),
    refills: bool = False,
    last_round: bool = False,
) -> tuple[Happening, ...]:
    """Carry out the round's choices, then overlaps, refill and event. A loss stops it at once."""
    ledger = Ledger(settings, markers, lambda: 1 + dice.below(settings.pack.die_faces))
    _carry_out(ledger, choices, flipped, last_round=last_round)
    if ledger.markers.budget and refills:
        ledger.phase = Phase.REFILL
        ledger.note("refill", count=settings.by_players.refill_to)
    if ledger.markers.budget and event:
        ledger.phase = Phase.EVENT
        ledger.suffer(event)
    return tuple(ledger.happenings)


def would_empty_budget(settings: Settings, markers: Markers, choices: Sequence[Choice]) -> bool:
    """Whether these choices and their overlaps can use up the budget, on any subsidy roll.

    The lowest roll is not the worst: a higher one may be just enough to pay down to 0.
    """
    dice = BY_LEVEL[markers.level].subsidy_dice
    returns = sum(choice.action is Action.RETURN for choice in choices)
    for totals in product(range(dice, dice * settings.pack.die_faces + 1), repeat=returns):
        ledger = Ledger(settings, markers, roll=lambda: 1)
        _carry_out(ledger, choices, subsidies=totals)
        if not ledger.markers.budget:
            return True
    return False


def _carry_out(
    ledger: Ledger,
    choices: Iterable[Choice],
    flipped: Iterable[Service] = (),
    subsidies: Iterable[int] = (),
    last_round: bool = False,
) -> None:
    totals = iter(subsidies)
    for choice in choices:
        if choice.discarded:
            ledger.note("discard", choice.discarded, choice.seat)
        if choice.card:
            ledger.serve(choice.card, choice.seat)
        elif choice.action is Action.APPLY:
            ledger.note("apply_late" if last_round else "apply", seat=choice.seat)
        elif choice.action is Action.RETURN:
            ledger.subsidise(choice.seat, next(totals, None))
        if not ledger.markers.budget:
            return
    for card in flipped:
        ledger.serve(card, None)
        if not ledger.markers.budget:
            return
    ledger.phase = Phase.OVERLAPS
    ledger.charge_overlaps()


def _refill(state: State) -> State:
    hands = []
    for hand in state.hands:
        state, drawn = _draw(state, max(state.settings.by_players.refill_to - len(hand), 0))
        hands.append(hand + drawn)
    return replace(state, hands=tuple(hands))


def _draw(state: State, count: int) -> tuple[State, tuple[Service, ...]]:
    if len(state.deck) < count:
        services = (card for card in state.discards if not card.basic)
        state = replace(
            state,
            deck=state.deck + Chance(state.seed, "reshuffle", state.reshuffles).shuffled(services),
            discards=tuple(card for card in state.discards if card.basic),
            reshuffles=state.reshuffles + 1,
        )
    return replace(state, deck=state.deck[count:]), state.deck[:count]


def outcome(markers: Markers, last_round: bool) -> Outcome | None:
    if not markers.budget:
        return Outcome.NO_BUDGET
    if not all(markers.statuses):
        return Outcome.STATUS_AT_ZERO
    return Outcome.WON if last_round else None
