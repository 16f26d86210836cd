"""The rules: one move applied to one state."""

from dataclasses import replace

from chalkdeck.arithmetic.rules import effects, rounds
from chalkdeck.arithmetic.rules.events import Called, Ending, Event, Matched
from chalkdeck.arithmetic.rules.moves import Move, PlayCard, Signal, Use, Verdict, read_move
from chalkdeck.arithmetic.rules.settings import Mode, Settings
from chalkdeck.arithmetic.rules.state import PLAYING, Phase, State
from chalkdeck.arithmetic.rules.view import View, legal_moves, view
from chalkdeck.core.errors import Refused
from chalkdeck.core.game import Game
from chalkdeck.core.match import Match
from chalkdeck.core.number_cards import Card
from chalkdeck.sums.calculation import HIGHEST_CALL, calculate

Applied = tuple[State, tuple[Event, ...]]


def to_move(state: State) -> int | None:
    return None if state.phase is Phase.GAME_OVER else state.turn


def apply(state: State, seat: int, move: Move) -> Applied:
    """A wrong call or a time-out is accepted, and loses the round. A move out of place is not."""
    if state.phase is Phase.GAME_OVER:
        raise Refused("game_over")
    if seat != state.turn:
        raise Refused("out_of_turn")

    match move, state.phase:
        case PlayCard() as play, phase if phase in PLAYING:
            return _call(state, play)
        case Use() as use, Phase.TURN if use in view(state, seat).uses():
            state, used = effects.turn_over(state, use)
            return state, (used,)
        case Signal.STUCK, Phase.TURN | Phase.SECOND_PLAY:
            return _give_up(state)
        case Signal.TIME_OUT, phase if phase in PLAYING and state.settings.clock:
            return _end(state, Ending.TIME_OUT)
        case Signal.DONE, Phase.OPTIONAL_PLAY:
            return effects.finish_without_play(state), ()
        case Signal.DONE, Phase.LOOK:
            return rounds.pass_turn(state), ()
        case Signal.DEAL, Phase.ROUND_OVER:
            return rounds.next_round(state), ()
    raise Refused("not_now")


def matches(card: Card, played: tuple[Card, ...]) -> bool:
    """Whether `card` shares its digit or its operator with the card on the table."""
    return any(card.digit == top.digit or card.operator is top.operator for top in played[-1:])


def _call(state: State, play: PlayCard) -> Applied:
    if play.card not in state.hands[state.turn]:
        raise Refused("not_in_hand", card=str(play.card))
    if isinstance(play.call, int) and not 0 <= play.call <= HIGHEST_CALL:
        raise Refused("bad_number", text=play.call, lowest=0, highest=HIGHEST_CALL)

    called = Called(calculate(state.number, play.card, state.limits), play.call)
    if called.right:
        return _lay(state, play.card, called)
    if called.calculation.obstacle:
        if not state.settings.strict:
            raise Refused("unplayable", card=str(play.card))
        return _end(state, Ending.UNPLAYABLE, called)
    if state.settings.strict or state.missed or play.call is Verdict.SHOWN:
        return _end(state, Ending.WRONG_CALL, called)
    return replace(state, missed=True), (called,)


def _lay(state: State, card: Card, called: Called) -> Applied:
    seat, mode = state.turn, state.settings.mode
    matched = mode is Mode.UNO and matches(card, state.played)
    events: tuple[Event, ...] = (called, Matched()) if matched else (called,)
    state = replace(
        state.without_card(seat, card),
        played=(*state.played, card),
        number=called.calculation.reached,
        limits=called.calculation.limits_after,
        missed=False,
    )

    if state.settings.race and state.number == state.limits.ceiling:
        return _end(state, Ending.WON, *events)
    if mode is Mode.STANDARD:
        if not any(state.hands):
            return _end(state, Ending.GRADUATED, *events)
    elif not matched:
        state = rounds.draw(state)
    elif not state.hands[seat]:
        return _end(state, Ending.WON, *events)

    if seat in state.doubled and state.hands[seat]:
        return replace(state, phase=Phase.SECOND_PLAY, doubled=state.doubled - {seat}), events
    return effects.finish_turn(state), events


def _give_up(state: State) -> Applied:
    plays = view(state, state.turn).plays()
    if plays and not state.settings.strict:
        raise Refused("can_play", card=str(plays[0].card))
    return _end(state, Ending.OVERLOOKED if plays else Ending.STUCK)


def _end(state: State, ending: Ending, *events: Event) -> Applied:
    state = rounds.end_round(state, ending)
    assert state.outcome
    return state, (*events, state.outcome)


ARITHMETIC = Game(rounds.start, to_move, apply, view, legal_moves, read_move)
ArithmeticMatch = Match[Settings, State, Move, Event, View]
