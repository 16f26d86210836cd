"""The rules on arrays are the real rules: the same cards and dice give the same state."""

from collections import Counter
from dataclasses import replace
from itertools import product

import numpy as np
import pytest

from chalkdeck.care.forecast import planner
from chalkdeck.care.forecast.batch import Batch
from chalkdeck.care.forecast.bots import Bot, choose
from chalkdeck.care.forecast.card_arrays import tables
from chalkdeck.care.forecast.worlds import Deck
from chalkdeck.care.rules.cards import Event
from chalkdeck.care.rules.game import CARE
from chalkdeck.care.rules.moves import Action
from chalkdeck.care.rules.settings import Settings
from chalkdeck.care.rules.state import Outcome
from chalkdeck.core.chance import Chance
from tests.support.care import PACK, SMALL_PACK, random_game
from tests.support.repeats import mostly_full

GAMES = 4
HARSH_PACK = replace(
    SMALL_PACK,
    services=tuple(replace(card, cost=card.cost * 4) for card in SMALL_PACK.services),
    events=tuple(
        Event(f"e{n}", (n % 3 - 1, 0, 1, -(n % 2)), n % 5 - 2, 9 - 3 * n) for n in range(12)
    ),
    satisfaction=tuple(map(frozenset, ({1, 8}, {2, 3, 5, 7}, range(1, 9), {4}))),
    die_faces=8,
    top=7,
)
PACKS = {"whole": PACK, "small": SMALL_PACK, "harsh": HARSH_PACK}
CARD_BEGINS = ("pay", "pay_more", "free", "unpaid")


class TrueWorlds:
    """The hidden cards as they really lie, and the dice that the real rules have rolled."""

    def __init__(self, states):
        arrays = self.arrays = tables(states[0].settings)
        self.seeds = [state.seed for state in states]
        self.reshuffles = [state.reshuffles for state in states]
        self.hands = np.array(
            [[arrays.rows(h, arrays.hand_slots) for h in s.hands] for s in states]
        )
        decks = np.array([arrays.rows(state.deck) for state in states])
        discards = arrays.rows(card for card in states[0].discards if not card.basic)
        self.deck = Deck(arrays, decks, discards, self.reshuffled)
        events = [s.events[s.round - 1 :] for s in states]
        changes = [[(*e.statuses, e.level, e.budget) for e in each] for each in events]
        self.events = np.array(changes).transpose(1, 0, 2)
        self.rolls = []

    def roll(self):
        dice = np.array([next(each) for each in self.rolls])
        return dice[:, :4], dice[:, 4:]

    def reshuffled(self, games):
        piles = self.deck.discards[games]
        for game, pile in zip(games, piles, strict=True):
            chance = Chance(self.seeds[game], "reshuffle", self.reshuffles[game])
            pile[pile > 0] = chance.shuffled(pile[pile > 0])
            self.reshuffles[game] += 1
        return piles


def dice_by_action(settings, actions, happenings):
    """A die that the rules did not roll shows a success, so that using it would be seen."""
    unrolled, rolled = [*map(max, settings.pack.satisfaction), 6, 6, 6], []
    for each in happenings:
        if each.step.kind in (*CARD_BEGINS, "subsidy"):
            rolled.append(unrolled[:])
        if each.dice:
            first = each.step.values.get("status", 4)
            rolled[-1][first : first + len(each.dice)] = each.dice
    for action in actions:
        yield rolled.pop(0) if rolled and action not in (Action.APPLY, Action.PASS) else unrolled
    yield from rolled
    yield from [unrolled] * settings.by_players.flipped


def in_the_rules(state):
    def rows(cards):
        return tables(state.settings).rows(cards).tolist()

    return {
        "markers": (list(state.markers.statuses), state.markers.budget, state.markers.level),
        "hands": list(map(rows, state.hands)),
        "public": rows(state.public),
        "deck": rows(state.deck),
        "discards": rows(card for card in state.discards if not card.basic),
        "due": list(state.due),
        "lost": state.outcome not in (None, Outcome.WON),
        "going on": None
        if state.outcome
        else (
            len(state.events) - state.round + 1,
            state.turn,
            [(c.seat, c.action, rows(filter(None, [c.card]))) for c in state.choices],
        ),
    }


def on_the_arrays(batch, game):
    def rows(slots):
        return [row for row in slots.tolist() if row]

    return {
        "markers": (batch.statuses[game].tolist(), batch.budget[game], batch.level[game]),
        "hands": list(map(rows, batch.hands[game])),
        "public": rows(batch.public[game]),
        "deck": rows(batch.deck.cards[game, batch.deck.drawn[game] :]),
        "discards": rows(batch.deck.discards[game]),
        "due": batch.due[game].tolist(),
        "lost": not batch.alive[game],
        "going on": (
            batch.rounds_left,
            batch.turn,
            [(s, planner.ACTIONS[a[game]], rows(c[game, None])) for s, a, c in batch.choices],
        )
        if batch.alive[game] and batch.rounds_left
        else None,
    }


def put_in(decided, game, own, public):
    """A public card that has been taken leaves a gap in the arrays."""
    decided.action[game], decided.hand_slot[game] = own.action[0], own.hand_slot[0]
    decided.public_slot[game] = [*np.flatnonzero(public), 0][own.public_slot[0]]


def assert_alike(batch, states):
    for game, state in enumerate(states):
        assert on_the_arrays(batch, game) == in_the_rules(state)


def play_side_by_side(states, chance):
    """Game 0 is the planner's, and the others are played at random. Gives what happened."""
    settings, worlds, met = states[0].settings, TrueWorlds(states), Counter()
    batch = Batch([CARE.view(states[0], seat) for seat in range(settings.players)], worlds)
    while batch.rounds_left:
        assert_alike(batch, states)
        decided, worlds.rolls = planner.decide(worlds.arrays, batch.sight()), []
        for game, state in enumerate(states):
            actions, happenings = [choice.action for choice in state.choices], ()
            if not state.outcome:
                view = CARE.view(state, state.turn)
                move = choose(Bot.RANDOM if game else Bot.PLANNER, view, chance)
                if game:
                    put_in(decided, game, planner.as_decisions(view, [move], 1), batch.public[game])
                states[game], happenings = CARE.apply(state, state.turn, move)
                actions.append(move.action)
                met.update([move.action, *(each.step.kind for each in happenings)])
            actions += [Action.PASS] * (len(batch.choices) + 1 - len(actions))
            worlds.rolls.append(dice_by_action(settings, actions, happenings))
        batch.play(decided)
    assert_alike(batch, states)
    return met + Counter(s.outcome for s in states) + Counter(reshuffle=max(worlds.reshuffles))


@pytest.mark.slow
@pytest.mark.parametrize("seeds", [1, pytest.param(20, marks=pytest.mark.full)])
@pytest.mark.parametrize("players", mostly_full(range(1, 5), 1, 3))
def test_the_arrays_agree_with_the_rules_after_every_move(players, seeds):
    met = Counter()
    for name, case, low_income, seed in product(PACKS, PACK.cases, (False, True), range(seeds)):
        settings = Settings(PACKS[name], case, players, low_income)
        chance = Chance(seed, name, case.id, players, low_income)
        # From the deal, or from any later point with the hidden cards lying differently.
        along = [state for state, move in random_game(settings, chance.below(10**9)) if move]
        state = chance.pick(along) if chance.below(2) else along[0]
        met += play_side_by_side(
            [
                replace(state, seed=chance.below(10**9), deck=chance.shuffled(state.deck))
                for _ in range(GAMES)
            ],
            chance,
        )
    rare = {"unpaid", "reshuffle", "hit_top", "hit_bonus", "event_level", "event_budget_zero"}
    assert {*Outcome, *Action, *rare} - {Action.PASS} <= met.keys()
    assert (Action.PASS in met) == (players == 1)
