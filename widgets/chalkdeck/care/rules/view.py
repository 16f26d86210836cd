"""What one seat may see, and the moves that it can tell are open."""

from dataclasses import dataclass, replace

from chalkdeck.care.rules.cards import Event, Service
from chalkdeck.care.rules.moves import Action, Move
from chalkdeck.care.rules.settings import SUBSIDY_CARDS, Settings
from chalkdeck.care.rules.state import Choice, Markers, Outcome, State


@dataclass(frozen=True, slots=True)
class SeatView:
    """What everyone knows about a seat. The two kinds of card have different backs."""

    services: int
    basics: int
    due: int


@dataclass(frozen=True, slots=True)
class View:
    seat: int
    hand: tuple[Service, ...]
    choices: tuple[Choice, ...]

    settings: Settings
    players: tuple[SeatView, ...]
    markers: Markers
    round: int
    turn: int
    public: tuple[Service, ...]
    discards: tuple[Service, ...]
    past_events: tuple[Event, ...]
    outcome: Outcome | None

    @property
    def free_subsidies(self) -> int:
        applied = sum(choice.action is Action.APPLY for choice in self.choices)
        return SUBSIDY_CARDS - applied - sum(player.due for player in self.players)

    @property
    def actions_left(self) -> int:
        actions = self.settings.by_players.actions
        return actions - len(self.choices) % actions


def view(state: State, seat: int) -> View:
    def as_seen(choice: Choice) -> Choice:
        face_down = choice.action is Action.PLAY and choice.seat != seat
        return replace(choice, card=None) if face_down else choice

    basics = [sum(card.basic for card in hand) for hand in state.hands]
    players = zip(state.hands, basics, state.due, strict=True)
    return View(
        seat=seat,
        hand=state.hands[seat],
        choices=tuple(map(as_seen, state.choices)),
        settings=state.settings,
        players=tuple(SeatView(len(hand) - held, held, due) for hand, held, due in players),
        markers=state.markers,
        round=state.round,
        turn=state.turn,
        public=state.public,
        discards=state.discards,
        past_events=state.events[: state.round - 1],
        outcome=state.outcome,
    )


def legal_moves(view: View) -> list[Move]:
    if view.outcome or view.seat != view.turn:
        return []
    due = view.players[view.seat].due
    moves = [Move(Action.RETURN)] if due else []
    if due == view.actions_left:
        return moves

    held = list(dict.fromkeys(card.id for card in view.hand))
    public = list(dict.fromkeys(card.id for card in view.public))
    moves += [Move(Action.PLAY, card) for card in held]
    moves += [Move(Action.PICK, card, taken) for taken in public for card in held]
    if view.free_subsidies:
        moves += [Move(Action.APPLY, card) for card in held]
    if view.actions_left < view.settings.by_players.actions:
        moves.append(Move(Action.PASS))
    return moves
