"""The frame of a round: the deal, draws, whose turn is next, and the end."""

from dataclasses import replace

from chalkdeck.arithmetic.rules.deck import in_order
from chalkdeck.arithmetic.rules.events import Ending, Outcome
from chalkdeck.arithmetic.rules.function_cards import FUNCTION_DECK, LOSING_COUNT, FunctionCard
from chalkdeck.arithmetic.rules.settings import Mode, Settings
from chalkdeck.arithmetic.rules.state import Phase, State
from chalkdeck.core.chance import Chance


def start(settings: Settings, seed: int) -> State:
    function_deck = Chance(seed, "function cards").shuffled(FUNCTION_DECK)
    return _deal(settings, seed, function_deck, ((),) * settings.players, 1, settings.first_seat)


def next_round(state: State) -> State:
    kept = (state.settings, state.seed, state.function_deck, state.function_cards)
    return _deal(*kept, state.round + 1, state.turn)


def _deal(
    settings: Settings,
    seed: int,
    function_deck: tuple[FunctionCard, ...],
    function_cards: tuple[tuple[FunctionCard, ...], ...],
    round_number: int,
    first_seat: int,
) -> State:
    cards = Chance(seed, "deal", round_number).shuffled(settings.deck)
    size, players = settings.hand_size, settings.players
    return State(
        settings,
        seed,
        function_deck,
        function_cards,
        round=round_number,
        turn=first_seat,
        limits=settings.limits,
        number=settings.start,
        hands=tuple(in_order(cards[seat * size : (seat + 1) * size]) for seat in range(players)),
        deck=cards[players * size :],
    )


def draw(state: State) -> State:
    """The player draws one card, if the deck or the played cards can supply one."""
    if not state.deck:
        # UNO needs its top card to match against.
        kept = state.played[-1:] if state.settings.mode is Mode.UNO else ()
        chance = Chance(state.seed, "reshuffle", state.round, state.reshuffles)
        rebuilt = chance.shuffled(state.played[: len(state.played) - len(kept)])
        state = replace(state, deck=rebuilt, played=kept, reshuffles=state.reshuffles + 1)
    hand = state.hands[state.turn] + state.deck[:1]
    return replace(state.with_hand(state.turn, hand), deck=state.deck[1:])


def pass_turn(state: State, to: int | None = None) -> State:
    """Give the turn to the seat `to`, or else to the next player who holds cards."""
    if to is None:
        players = len(state.hands)
        order = ((state.turn + state.direction * far) % players for far in range(1, players + 1))
        to = next(seat for seat in order if state.hands[seat])
    # A Double lapses on an empty hand.
    doubled = frozenset(seat for seat in state.doubled if state.hands[seat])
    return replace(state, turn=to, phase=Phase.TURN, pending=None, missed=False, doubled=doubled)


def end_round(state: State, ending: Ending) -> State:
    """End the round on the move of the player whose turn it is, and hand out function cards."""
    seat, seats = state.turn, range(len(state.hands))
    match ending:
        case Ending.GRADUATED:
            drawers, starter = [], seat
        case Ending.WON:
            drawers, starter = [other for other in seats if other != seat], (seat + 1) % len(seats)
        case _:
            drawers, starter = [seat], seat

    for drawer in drawers:
        held = state.function_cards[drawer] + state.function_deck[:1]
        state = state.with_function_cards(drawer, held)
        state = replace(state, function_deck=state.function_deck[1:])

    losers = tuple(each for each in seats if len(state.function_cards[each]) == LOSING_COUNT)
    outcome = Outcome(ending, seat, losers)
    phase = Phase.GAME_OVER if outcome.ends_game else Phase.ROUND_OVER
    return replace(state, turn=starter, phase=phase, pending=None, outcome=outcome)
