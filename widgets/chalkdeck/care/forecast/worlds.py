"""The many ways that the hidden cards and the dice could fall, given what the players have seen."""

from collections import Counter
from collections.abc import Callable, Sequence

import numpy as np

from chalkdeck.care.forecast.card_arrays import CardArrays, Flags, Whole, tables
from chalkdeck.care.rules.moves import Action
from chalkdeck.care.rules.view import View


class Deck:
    """Each game's service deck and discards. Basic cards never come back, so none is kept."""

    def __init__(
        self, arrays: CardArrays, cards: Whole, discards: Whole, shuffle: Callable[[Whole], Whole]
    ) -> None:
        """`shuffle(games)` gives those games' discards in a new order, with no card last."""
        self._is_service, self._shuffle, self._games = (
            arrays.is_service,
            shuffle,
            np.arange(len(cards)),
        )
        room = len(arrays.settings.pack.services) + 1
        self.cards, self.discards = np.zeros((2, len(cards), room), dtype=np.int64)
        self.cards[:, : cards.shape[1]], self.discards[:, : len(discards)] = cards, discards
        self.drawn, self._discarded = 0 * self._games, np.full(len(cards), len(discards))

    def discard(self, card: Whole) -> None:
        kept = self._is_service[card]
        self.discards[self._games, self._discarded] = card * kept
        self._discarded += kept

    def draw(self, drawing: Flags) -> Whole:
        empty = np.flatnonzero(drawing & (self.cards[self._games, self.drawn] == 0))
        if len(empty):
            self.cards[empty] = self._shuffle(empty)
            self.discards[empty] = self.drawn[empty] = self._discarded[empty] = 0
        card: Whole = self.cards[self._games, self.drawn] * drawing
        self.drawn += card > 0
        return card


class Worlds:
    """`count` worlds, `copies` times over. Copies meet the same luck, which so cancels out."""

    def __init__(
        self, views: Sequence[View], count: int, copies: int, rng: np.random.Generator
    ) -> None:
        """`views` are those of the seats whose cards the deciding player could see."""
        view, settings, arrays = views[0], views[0].settings, tables(views[0].settings)
        self._count, self._copies, self._rng = count, copies, rng
        self._faces = settings.pack.die_faces
        known = {each.seat: each.hand for each in views}
        by_place = zip(*(each.choices for each in views), strict=True)
        chosen = [next((c.card for c in same if c.card), None) for same in by_place]
        held = sum(known.values(), ())
        seen = Counter((*view.public, *view.discards, *filter(None, chosen), *held))
        services = self._dealt(arrays.rows((Counter(settings.pack.services) - seen).elements()))
        basics = self._dealt(arrays.rows((Counter(settings.basics) - seen).elements()))
        face_down = {
            choice.seat
            for choice, card in zip(view.choices, chosen, strict=True)
            if choice.action is Action.PLAY and not card
        }

        self.hands = np.zeros((count * copies, settings.players, arrays.hand_slots), dtype=np.int64)
        """By game, seat and slot. An unseen face-down card is still among its owner's."""
        for seat, player in enumerate(view.players):
            if seat in known:
                self.hands[:, seat] = arrays.rows(known[seat], arrays.hand_slots)
                continue
            taken = player.services + (seat in face_down)
            dealt = np.hstack([basics[:, : player.basics], services[:, :taken]])
            self.hands[:, seat, : dealt.shape[1]] = dealt
            basics, services = basics[:, player.basics :], services[:, taken:]
        discards = arrays.rows(card for card in view.discards if not card.basic)
        self.deck = Deck(arrays, services, discards, self.reshuffled)

        unseen = list((Counter(settings.pack.events) - Counter(view.past_events)).elements())
        changes = np.array([(*event.statuses, event.level, event.budget) for event in unseen])
        rounds = settings.by_level.rounds - view.round + 1
        self.events: Whole = changes[self._dealt(np.arange(len(unseen))).T[:rounds]]
        """By round to come and game: the changes to the four statuses, the level and the budget."""

    def roll(self) -> tuple[Whole, Whole]:
        """All the dice that one action could need: one for each status, and three for a subsidy."""
        dice = np.tile(self._rng.integers(1, self._faces + 1, (self._count, 7)), (self._copies, 1))
        return dice[:, :4], dice[:, 4:]

    def reshuffled(self, games: Whole) -> Whole:
        piles = self.deck.discards[games]
        worlds, of_game = np.unique(games % self._count, return_inverse=True)
        order = self._rng.random((len(worlds), piles.shape[1]))[of_game] + (piles == 0)
        return np.take_along_axis(piles, order.argsort(axis=1), axis=1)

    def _dealt(self, rows: Whole) -> Whole:
        shuffled = self._rng.permuted(np.tile(rows, (self._count, 1)), axis=1)
        return np.tile(shuffled, (self._copies, 1))
