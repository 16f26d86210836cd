"""The rules: the set-up, and one action applied to one state."""

from dataclasses import replace
from itertools import islice

from chalkdeck.care.rules.cards import Service
from chalkdeck.care.rules.moves import Action, Move, read_move
from chalkdeck.care.rules.phases import play_out
from chalkdeck.care.rules.settings import Settings
from chalkdeck.care.rules.state import Choice, Happening, Markers, State
from chalkdeck.care.rules.view import View, legal_moves, view
from chalkdeck.core.chance import Chance
from chalkdeck.core.errors import Refused
from chalkdeck.core.game import Game
from chalkdeck.core.match import Match


def start(settings: Settings, seed: int) -> State:
    level, seats = settings.by_level, settings.by_players
    services = iter(Chance(seed, "services").shuffled(settings.pack.services))
    basics = iter(Chance(seed, "basics").shuffled(settings.basics))
    public = tuple(islice(basics, level.public_cards))
    hands = tuple(
        (*islice(basics, seats.basics_dealt), *islice(services, seats.services_dealt))
        for _ in range(settings.players)
    )
    return State(
        settings,
        seed,
        Markers.at_start(settings),
        hands,
        public,
        deck=tuple(services),
        events=Chance(seed, "events").shuffled(settings.pack.events)[: level.rounds],
        due=(0,) * settings.players,
    )


def to_move(state: State) -> int | None:
    return None if state.outcome else state.turn


def apply(state: State, seat: int, move: Move) -> tuple[State, tuple[Happening, ...]]:
    """The round's last action plays the round out, and returns all that happened in it."""
    if state.outcome:
        raise Refused("game_over")
    if seat != state.turn:
        raise Refused("out_of_turn")
    seen = view(state, seat)
    if move not in legal_moves(seen):
        raise Refused("not_now")

    hands, due = list(state.hands), list(state.due)
    hands[seat] = _without(hands[seat], move.card)
    due[seat] -= move.action is Action.RETURN
    choice = choice_of(seen, move)
    discarded = (choice.discarded,) if choice.discarded else ()
    state = replace(
        state,
        hands=tuple(hands),
        due=tuple(due),
        public=_without(state.public, move.public),
        discards=state.discards + discarded,
        choices=(*state.choices, choice),
    )
    return play_out(state) if state.turn == state.settings.players else (state, ())


def choice_of(view: View, move: Move) -> Choice:
    """What a move leaves to be carried out."""
    own, public = _named(view.hand, move.card), _named(view.public, move.public)
    if move.action is Action.PLAY:
        return Choice(view.seat, move.action, own)
    return Choice(view.seat, move.action, public, discarded=own)


def _named(cards: tuple[Service, ...], name: str) -> Service | None:
    return next((card for card in cards if card.id == name), None)


def _without(cards: tuple[Service, ...], name: str) -> tuple[Service, ...]:
    left = list(cards)
    if card := _named(cards, name):
        left.remove(card)
    return tuple(left)


CARE = Game(start, to_move, apply, view, legal_moves, read_move)
CareMatch = Match[Settings, State, Move, Happening, View]
