"""What one seat may see, and the moves that it can tell are open."""

from dataclasses import dataclass

from chalkdeck.arithmetic.rules.events import Outcome
from chalkdeck.arithmetic.rules.function_cards import Effect, FunctionCard, MainEffect, needs_target
from chalkdeck.arithmetic.rules.moves import Move, PlayCard, Signal, Use
from chalkdeck.arithmetic.rules.settings import Mode, Settings
from chalkdeck.arithmetic.rules.state import Phase, State
from chalkdeck.core.number_cards import Card, NumberEffect
from chalkdeck.sums.calculation import Calculation, Limits, calculate, result


@dataclass(frozen=True, slots=True)
class SeatView:
    """What everyone knows about a seat."""

    cards: int
    unused_function_cards: int
    used_function_cards: int
    doubled: bool


@dataclass(frozen=True, slots=True)
class View:
    seat: int
    hand: tuple[Card, ...]
    function_cards: tuple[FunctionCard, ...]
    peeked: tuple[Card, ...] | None
    """Another player's hand, for as long as this seat's private look lasts."""

    settings: Settings
    players: tuple[SeatView, ...]
    round: int
    turn: int
    phase: Phase
    number: int
    limits: Limits
    direction: int
    played: tuple[Card, ...]
    pending: Use | None
    missed: bool
    outcome: Outcome | None

    def attempt(self, action: Card | NumberEffect) -> Calculation:
        return calculate(self.number, action, self.limits)

    def plays(self) -> list[PlayCard]:
        """Each playable card in hand, with its right call."""
        results = ((card, result(self.number, card, self.limits)) for card in self.hand)
        return [PlayCard(card, call) for card, call in results if call is not None]

    def uses(self) -> list[Use]:
        """Every way to turn over a function card now."""
        if self.phase is not Phase.TURN:
            return []
        return [
            Use(slot, effect, target, gift)
            for slot, card in enumerate(self.function_cards)
            if not card.used
            for effect in card.effects
            if self.settings.allows(effect)
            if isinstance(effect, MainEffect) or self.attempt(effect).result is not None
            for target in self._targets(effect)
            for gift in self._gifts(effect)
        ]

    def _targets(self, effect: Effect) -> list[int | None]:
        if not needs_target(effect):
            return [None]
        must_hold_cards = effect in (MainEffect.CHOOSE, MainEffect.DOUBLE)
        return [
            seat
            for seat, player in enumerate(self.players)
            if seat != self.seat and (player.cards or not must_hold_cards)
        ]

    def _gifts(self, effect: Effect) -> list[Card | None]:
        if effect is not MainEffect.GIFT:
            return [None]
        if self.settings.mode is Mode.UNO and len(self.hand) == 1:
            return []
        return list(dict.fromkeys(self.hand))


def view(state: State, seat: int) -> View:
    target = state.pending.target if state.pending else None
    looking = state.phase is Phase.LOOK and seat == state.turn
    return View(
        seat=seat,
        hand=state.hands[seat],
        function_cards=state.function_cards[seat],
        peeked=state.hands[target] if looking and target is not None else None,
        settings=state.settings,
        players=tuple(_player(state, each) for each in range(len(state.hands))),
        round=state.round,
        turn=state.turn,
        phase=state.phase,
        number=state.number,
        limits=state.limits,
        direction=state.direction,
        played=state.played,
        pending=state.pending,
        missed=state.missed,
        outcome=state.outcome,
    )


def _player(state: State, seat: int) -> SeatView:
    held = state.function_cards[seat]
    used = sum(card.used for card in held)
    return SeatView(len(state.hands[seat]), len(held) - used, used, seat in state.doubled)


def legal_moves(view: View) -> list[Move]:
    """The moves open to this seat that are no slip: wrong calls and time-outs are left out."""
    if view.seat != view.turn or view.phase is Phase.GAME_OVER:
        return []
    match view.phase:
        case Phase.ROUND_OVER:
            return [Signal.DEAL]
        case Phase.LOOK:
            return [Signal.DONE]
        case Phase.OPTIONAL_PLAY:
            return [*view.plays(), Signal.DONE]
    plays = view.plays()
    return [*plays, *view.uses()] if plays else [Signal.STUCK, *view.uses()]
