"""One game from a seed: any settings, sound moves, slips and nonsense, checked as it goes."""

from collections import Counter

from chalkdeck.arithmetic.rules.deck import deck
from chalkdeck.arithmetic.rules.function_cards import MainEffect
from chalkdeck.arithmetic.rules.game import ARITHMETIC
from chalkdeck.arithmetic.rules.moves import PlayCard, Signal, Use, Verdict
from chalkdeck.care.rules.game import CARE
from chalkdeck.care.rules.moves import Action, Move
from chalkdeck.care.rules.settings import Settings as CareSettings
from chalkdeck.core.chance import Chance
from chalkdeck.core.errors import Refused
from chalkdeck.core.number_cards import NumberEffect, Operator
from tests.arithmetic import test_properties as arithmetic_rules
from tests.care import test_properties as care_rules
from tests.support.care import PACK, SMALL_PACK
from tests.support.games import careless_move, settings_from

MOST_MOVES = 1000
NONSENSE_ONE_IN = 8
DEEP_ONE_IN = 200
"""These deals also go through the slow properties: secrets, steps and accounts."""
CARDS, EFFECTS = deck(frozenset(Operator)), [*MainEffect, *NumberEffect]
YES_OR_NO = (False, True)


def arithmetic(seed):
    """Returns a count of what happened."""
    chance = Chance(seed, "soak")
    settings = settings_from(chance)
    dealt, tally = settings.deck, Counter()
    for state in _played(ARITHMETIC, settings, seed, careless_move, _arithmetic_nonsense, tally):
        assert 0 <= state.number <= state.limits.ceiling
        assert sum(map(len, (*state.hands, state.deck, state.played))) == len(dealt)
        if state.outcome:
            arithmetic_rules.assert_sound(state)
    if seed % DEEP_ONE_IN == 0:
        _check(settings, seed, arithmetic_rules.test_hidden_cards_never_change_another_seats_view)
    return tally


def care(seed):
    chance, tally = Chance(seed, "soak"), Counter()
    pack, case = chance.pick([PACK, SMALL_PACK]), chance.pick(PACK.cases)
    settings = CareSettings(pack, case, 1 + chance.below(4), chance.pick(YES_OR_NO))
    dealt = care_rules.in_play(CARE.start(settings, seed))
    for state in _played(CARE, settings, seed, _care_move, _care_nonsense, tally):
        care_rules.assert_sound(state, dealt)
    if seed % DEEP_ONE_IN == 0:
        _check(
            settings,
            seed,
            care_rules.test_hidden_cards_and_coming_events_never_change_a_view,
            care_rules.test_every_change_has_its_step_and_every_equation_is_true,
            care_rules.test_the_accounts_balance,
        )
    return tally


def _played(game, settings, seed, careless, nonsense, tally):
    state, chance = game.start(settings, seed), Chance(seed, "moves")
    while (seat := game.to_move(state)) is not None and tally["moves"] < MOST_MOVES:
        view, mover = game.view(state, seat), seat
        if chance.below(NONSENSE_ONE_IN):
            move = careless(view, chance)
        else:
            move, mover = nonsense(chance), chance.pick([seat, seat, chance.below(7)])
        try:
            state, _ = game.apply(state, mover, move)
        except Refused:
            legal = game.legal_moves(view)
            assert legal, "a dead end"
            assert mover != seat or move not in legal, f"{move} was refused"
            tally["refused"] += 1
        else:
            assert mover == seat, f"{move} was taken out of turn"
            assert game.read_move(str(move)) == move
            tally["moves"] += 1
            yield state
    tally["played to the end"] += seat is None


def _check(settings, seed, *properties):
    for test in properties:
        test.hypothesis.inner_test(settings, seed)


def _arithmetic_nonsense(chance):
    card, target = chance.pick(CARDS), chance.pick([None, chance.below(7)])
    return chance.pick(
        [
            PlayCard(card, chance.pick([-1, 1000, chance.below(100), *Verdict])),
            Use(chance.below(6), chance.pick(EFFECTS), target, chance.pick([None, card])),
            chance.pick(list(Signal)),
        ]
    )


def _care_move(view, chance):
    return chance.pick(CARE.legal_moves(view))


def _care_nonsense(chance):
    names = ["", "no-such-card", chance.pick(PACK.services).id]
    return Move(chance.pick(list(Action)), chance.pick(names), chance.pick(names))
