"""The many ways that the hidden cards could lie, given only what the players have seen."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from chalkdeck.care.forecast.card_arrays import HAND_SLOTS, CardArrays, Whole
from chalkdeck.care.rules.cards import Service
from chalkdeck.care.rules.moves import Action
from chalkdeck.care.rules.view import View


@dataclass(frozen=True)
class Worlds:
    hands: Whole
    """By world, seat and slot. An unseen face-down card is still among its owner's."""
    deck: Whole
    events: Whole
    """By world and round to come: the changes to the four statuses, the level and the budget."""


def imagine(
    tables: CardArrays, views: Sequence[View], count: int, rng: np.random.Generator
) -> Worlds:
    """`views` are those of the seats whose cards the deciding player could see."""
    view, settings = views[0], tables.settings
    known = {each.seat: each.hand for each in views}
    chosen = [_first(each.choices[at].card for each in views) for at in range(len(view.choices))]
    seen = Counter((*view.public, *view.discards, *filter(None, chosen), *sum(known.values(), ())))

    def shuffled(rows: Whole) -> Whole:
        return rng.permuted(np.tile(rows, (count, 1)), axis=1)

    services = shuffled(tables.rows((Counter(settings.pack.services) - seen).elements()))
    basics = shuffled(tables.rows((Counter(settings.basics) - seen).elements()))
    face_down = {
        choice.seat
        for choice, card in zip(view.choices, chosen, strict=True)
        if choice.action is Action.PLAY and not card
    }

    hands = np.zeros((count, settings.players, HAND_SLOTS), dtype=np.int64)
    for seat, player in enumerate(view.players):
        if seat in known:
            hands[:, seat] = tables.rows(known[seat], HAND_SLOTS)
            continue
        held = player.services + (seat in face_down)
        dealt = np.hstack([basics[:, : player.basics], services[:, :held]])
        hands[:, seat, : dealt.shape[1]] = dealt
        basics, services = basics[:, player.basics :], services[:, held:]

    # A small deck runs out. Its reshuffles are taken to hold all of its cards.
    rounds = settings.by_level.rounds - view.round + 1
    while services.shape[1] < 4 * rounds + 1:
        services = np.hstack([services, shuffled(tables.rows(settings.pack.services))])

    unseen = list((Counter(settings.pack.events) - Counter(view.past_events)).elements())
    changes = np.array([(*event.statuses, event.level, event.budget) for event in unseen])
    return Worlds(hands, services, changes[shuffled(np.arange(len(unseen)))[:, :rounds]])


def _first(cards: Iterable[Service | None]) -> Service | None:
    return next(filter(None, cards), None)
