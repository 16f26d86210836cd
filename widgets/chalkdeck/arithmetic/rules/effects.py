"""What the function cards do."""

from dataclasses import replace

from chalkdeck.arithmetic.rules.events import Used
from chalkdeck.arithmetic.rules.function_cards import MainEffect
from chalkdeck.arithmetic.rules.moves import Use
from chalkdeck.arithmetic.rules.rounds import draw, pass_turn
from chalkdeck.arithmetic.rules.settings import Mode
from chalkdeck.arithmetic.rules.state import Phase, State
from chalkdeck.core.number_cards import NumberEffect
from chalkdeck.sums.calculation import calculate


def turn_over(state: State, use: Use) -> tuple[State, Used]:
    """Begin a lawful use. Effects that allow a card then wait for it to be played or declined."""
    seat = state.turn
    held = list(state.function_cards[seat])
    held[use.slot] = replace(held[use.slot], used=True)
    # A function card cancels a Double on its owner.
    state = replace(state.with_function_cards(seat, tuple(held)), doubled=state.doubled - {seat})

    match use:
        case Use(effect=NumberEffect() as effect):
            change = calculate(state.number, effect, state.limits)
            state = replace(state, number=change.reached, limits=change.limits_after)
            return finish_without_play(state), Used(effect, calculation=change)
        case Use(effect=MainEffect.GIFT, target=int(target), gift=gift) if gift:
            state = state.without_card(seat, gift).with_hand(target, (*state.hands[target], gift))
            return finish_without_play(state), Used(use.effect, target)
        case Use(effect=MainEffect.SWAP, target=int(target)):
            state = state.with_hand(seat, state.hands[target]).with_hand(target, state.hands[seat])
    return replace(state, phase=Phase.OPTIONAL_PLAY, pending=use), Used(use.effect, use.target)


def finish_without_play(state: State) -> State:
    return finish_turn(draw(state) if state.settings.mode is Mode.ENDLESS else state)


def finish_turn(state: State) -> State:
    """Carry out the effect that waited, if there is one, and move on."""
    match state.pending:
        case Use(effect=MainEffect.CHOOSE, target=target):
            return pass_turn(state, to=target)
        case Use(effect=MainEffect.REVERSE):
            state = replace(state, direction=-state.direction)
        case Use(effect=MainEffect.PEEK):
            return replace(state, phase=Phase.LOOK)
        case Use(effect=MainEffect.DOUBLE, target=int(target)):
            state = replace(state, doubled=state.doubled | {target})
    return pass_turn(state)
