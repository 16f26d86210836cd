"""Arithmetic games in chosen positions, and random ones."""

from contextlib import suppress
from dataclasses import replace

from hypothesis import strategies as st

from chalkdeck.arithmetic.bots import Bot, choose
from chalkdeck.arithmetic.description import ARITHMETIC_GAME
from chalkdeck.arithmetic.rules.deck import in_order
from chalkdeck.arithmetic.rules.function_cards import FUNCTION_DECK
from chalkdeck.arithmetic.rules.game import ARITHMETIC
from chalkdeck.arithmetic.rules.moves import PlayCard, Signal, Use, Verdict, read_move
from chalkdeck.arithmetic.rules.settings import Mode, Settings
from chalkdeck.arithmetic.rules.state import PLAYING
from chalkdeck.arithmetic.table.move_entry import MoveEntry
from chalkdeck.core.chance import Chance
from chalkdeck.core.errors import Refused
from chalkdeck.core.match import Match, Record
from chalkdeck.core.number_cards import CARDS, Card, Operator
from chalkdeck.games import saved_game
from chalkdeck.games.seating import Seat


def cards(text):
    return tuple(map(Card.parse, text.split()))


def written(hand):
    return " ".join(map(str, hand))


def position(*hands, number=24, deck="", played="", holding=None, **settings):
    """A state with these hands. `holding` maps a seat to the effects of its function cards."""
    state = ARITHMETIC.start(Settings(players=len(hands), **settings), 0)
    for seat, effects in (holding or {}).items():
        held = (
            next(card for card in FUNCTION_DECK if each in card.effects) for each in effects.split()
        )
        state = state.with_function_cards(seat, tuple(held))
    hands = tuple(in_order(cards(hand)) for hand in hands)
    return replace(state, hands=hands, number=number, deck=cards(deck), played=cards(played))


def after(state, *moves):
    for move in moves:
        state, _ = ARITHMETIC.apply(state, state.turn, read_move(move))
    return state


def settings_from(chance):
    """Any that can be dealt. Half have house rules."""
    while True:
        players = 2 + chance.below(5)
        some = frozenset(sign for sign in Operator if chance.below(2))
        with suppress(Refused):
            return Settings(
                players,
                chance.pick(list(Mode)),
                chance.pick([frozenset(Operator), some]),
                strict=bool(chance.below(2)),
                clock=chance.pick([0, 5]),
                first_seat=chance.below(players),
                floor_binds_all=bool(chance.below(2)),
                **_house_rules_from(chance) if chance.below(2) else {},
            )


def _house_rules_from(chance):
    ceiling = 1 + chance.below(chance.pick([20, 100, 999]))
    floor = chance.pick([0, 1, chance.below(ceiling)])
    large = [Card.parse_any(f"{chance.pick('+−')}{10 + chance.below(90)}") for _ in range(9)]
    own = [chance.pick([*CARDS, *large]) for _ in range(2 + chance.below(chance.pick([20, 119])))]
    return {
        "start": floor + chance.below(ceiling - floor + 1),
        "floor": floor,
        "ceiling": ceiling,
        "cards": chance.pick([(), tuple(own), tuple(own)]),
        "whole_number": bool(chance.below(2)),
        "race": bool(chance.below(2)),
    }


def any_settings():
    return st.integers(0, 10**9).map(lambda seed: settings_from(Chance(seed, "settings")))


def careless_move(view, chance):
    """Mostly a sound move, keen on function cards; now and then a slip of any kind."""
    moves = ARITHMETIC.legal_moves(view)
    if view.phase in PLAYING and view.hand and chance.below(7) == 0:
        card = chance.pick(view.hand)
        slips = [PlayCard(card, chance.below(60)), PlayCard(card, Verdict.WRONG), Signal.STUCK]
        return chance.pick([*slips, Signal.TIME_OUT])
    uses = [move for move in moves if isinstance(move, Use)]
    if uses and chance.below(4) == 0:
        effect = chance.pick(sorted({use.effect for use in uses}))
        return chance.pick([use for use in uses if use.effect == effect])
    return chance.pick([move for move in moves if move not in uses] or moves)


def match_where(wanted, settings, lose_first=0):
    """The first match of random bots to reach a view that is `wanted`, stopped there.

    Seat 0 first throws `lose_first` rounds, to hold that many function cards.
    """
    for seed in range(2000):
        match = Match(ARITHMETIC, Record(settings, seed))
        while len(match.view(0).function_cards) < lose_first:
            slip = PlayCard(match.view(0).plays()[0].card, Verdict.WRONG)
            match.play(slip)
            if match.view(0).outcome:
                match.play(Signal.DEAL)
        while (seat := match.to_move) is not None:
            if wanted(match.view(seat)):
                return match
            if match.view(seat).outcome:
                break
            match.play(choose(Bot.RANDOM, match.view(seat), match.bots_chance()))
    raise AssertionError("no seed leads there")


def careless_game(settings, seed, most_moves=250):
    """Yields (state, move) before each accepted move, and at last (state, None)."""
    state, chance = ARITHMETIC.start(settings, seed), Chance(seed, "test")
    for _ in range(most_moves):
        if (seat := ARITHMETIC.to_move(state)) is None:
            break
        move = careless_move(ARITHMETIC.view(state, seat), chance)
        try:
            following, _ = ARITHMETIC.apply(state, seat, move)
        except Refused:
            continue
        yield state, move
        state = following
    yield state, None


def in_play(match, seats=None, **options):
    """A match as its page holds it."""
    agreed = match.settings
    values = {name: getattr(agreed, name) for name in ARITHMETIC_GAME.defaults if name != "house"}
    values["operators"] = "".join(sign for sign in Operator if sign in agreed.operators)
    seats = seats or [Seat()] * agreed.players
    return MoveEntry(ARITHMETIC_GAME, values, match.seed, seats, match.record.moves, options)


def saved(match, seats=None, **options):
    return saved_game.write(in_play(match, seats, **options))


def dealt_by(game, code):
    return game.plan(game).seated(*game.read_code(code)).match


def awkward_first(playable):
    return max(playable.items(), key=lambda play: ("+−×÷".index(play[0][0]), play[0]), default=None)


def easy_first(playable):
    return next(iter(playable.items()), None)


WHOLE_GAMES = {
    "standard": (
        "mode=standard&players=2&seed=1",
        awkward_first,
        "Everyone graduates!",
        "graduates",
    ),
    "endless": ("mode=endless&players=3&seed=115", easy_first, "Game over", "is stuck"),
    "uno": ("mode=uno&players=2&seed=51", easy_first, "Game over", "wins the round"),
}
"""Each one's address, how its cards are chosen, its last title, and words from some round's."""
