"""Many games played on from one decision by the planner, all at once."""

from collections.abc import Sequence

import numpy as np

from chalkdeck.care.forecast import planner
from chalkdeck.care.forecast.card_arrays import PUBLIC_SLOTS, Flags, Real, Whole, tables
from chalkdeck.care.forecast.planner import APPLY, PICK, PLAY, RETURN, Decisions
from chalkdeck.care.forecast.worlds import imagine
from chalkdeck.care.rules.cards import LEVELS
from chalkdeck.care.rules.moves import Action, Move
from chalkdeck.care.rules.settings import SUBSIDY_CARDS
from chalkdeck.care.rules.view import View

Task = tuple[int, Whole, Whole]
"""A seat, and for each game its action and the card to be carried out."""


class Batch:
    """Each move is tried in the same `count` worlds with the same dice, so luck cancels out."""

    def __init__(
        self, views: Sequence[View], moves: Sequence[Move], count: int, rng: np.random.Generator
    ) -> None:
        self._views, self._moves, self._count, self._rng = views, moves, count, rng
        view = self._view = views[0]
        self._tables, self._settings = tables(view.settings), view.settings
        worlds = imagine(self._tables, views, count, rng)
        self._games = np.arange(count * len(moves))

        self._hands, self._deck = (
            self._for_each_move(worlds.hands),
            self._for_each_move(worlds.deck),
        )
        self._events = self._for_each_move(worlds.events)
        self._public = self._in_every_game(self._tables.rows(view.public, PUBLIC_SLOTS))
        self._statuses = self._in_every_game(view.markers.statuses)
        self._budget = self._in_every_game(view.markers.budget)
        self._level = self._in_every_game(view.markers.level)
        self._due = self._in_every_game([player.due for player in view.players])
        self._drawn = self._in_every_game(0)
        self._alive: Flags = np.ones(len(self._games), dtype=bool)
        self._rounds_left = self._settings.by_level.rounds - view.round + 1
        self._tasks: list[Task] = []

    def wins(self) -> Flags:
        """Play to the end. The result is by move and world."""
        self._take_up_choices()
        self._act(self._view.seat, self._tried())
        seats = self._settings.by_players
        for event in self._events.transpose(1, 0, 2):
            for place in range(len(self._tasks), self._settings.players * seats.actions):
                seat = place // seats.actions
                self._act(seat, planner.decide(self._tables, self._sight(seat)))
            self._carry_out()
            self._refill()
            self._suffer(event)
        return self._alive.reshape(len(self._moves), self._count)

    def _take_up_choices(self) -> None:
        for place, choice in enumerate(self._view.choices):
            action = self._in_every_game(planner.ACTIONS.index(choice.action))
            seen = [card for view in self._views if (card := view.choices[place].card)]
            if choice.action is Action.PLAY and not seen:
                slot = planner.best_card(self._tables, self._sight(choice.seat))
                self._act(choice.seat, Decisions(action, slot, slot * 0))
            else:
                rows = self._in_every_game(self._tables.rows(seen[:1], 1)[0])
                self._tasks.append((choice.seat, action, rows))

    def _tried(self) -> Decisions:
        hand, public = ([c.id for c in cards] for cards in (self._view.hand, self._view.public))
        columns = (
            [planner.ACTIONS.index(move.action) for move in self._moves],
            [hand.index(move.card) if move.card else 0 for move in self._moves],
            [public.index(move.public) if move.public else 0 for move in self._moves],
        )
        return Decisions(*(np.repeat(column, self._count) for column in columns))

    def _sight(self, seat: int) -> planner.Sight:
        coming, applied = np.zeros_like(self._statuses), 0 * self._budget
        for owner, action, card in self._tasks:
            coming += self._tables.icons[card * ((action == PICK) | (owner == seat))]
            applied += action == APPLY
        return planner.Sight(
            self._hands[:, seat],
            self._public,
            self._statuses,
            self._budget,
            self._level,
            coming,
            self._due[:, seat],
            SUBSIDY_CARDS - applied - self._due.sum(axis=1),
            self._rounds_left,
            may_pass=any(owner == seat for owner, _, _ in self._tasks),
        )

    def _act(self, seat: int, decided: Decisions) -> None:
        action = decided.action
        in_hand, in_public = (
            (self._games, seat, decided.hand_slot),
            (self._games, decided.public_slot),
        )
        card = self._hands[in_hand] * (action == PLAY) + self._public[in_public] * (action == PICK)
        self._hands[in_hand] *= ~np.isin(action, (PLAY, PICK, APPLY))
        self._public[in_public] *= action != PICK
        self._due[:, seat] -= action == RETURN
        self._tasks.append((seat, action, card))

    def _carry_out(self) -> None:
        icons = np.zeros_like(self._statuses)
        for seat, action, card in self._tasks:
            icons += self._serve(card)
            dice = (self._dice(3) * self._settings.pack.die_faces).astype(np.int64) + 1
            rolled = np.arange(3) < self._tables.subsidy_dice[self._level][:, None]
            self._budget += (action == RETURN) * (dice * rolled).sum(axis=1)
            self._due[:, seat] += action == APPLY
        for _ in range(self._settings.by_players.flipped):
            icons += self._serve(self._draw(self._alive))
        self._budget -= np.maximum(icons - 1, 0).sum(axis=1)
        self._alive &= self._budget > 0
        self._tasks = []

    def _serve(self, card: Whole) -> Whole:
        """Pay and roll, where the budget can. Returns the icons that count towards overlaps."""
        card = card * (self._tables.price[card] <= self._budget)
        self._budget -= self._tables.price[card]
        self._alive &= self._budget > 0
        icons = self._tables.icons[card]
        hits = icons * (self._dice(4) < self._tables.success) * self._tables.gain[card][:, None]
        self._statuses = np.minimum(self._statuses + hits, self._settings.pack.top)
        return icons

    def _refill(self) -> None:
        seats = self._settings.by_players
        for hand in self._hands.transpose(1, 0, 2):
            for _ in range(seats.actions):
                short = (hand > 0).sum(axis=1) < seats.refill_to
                hand[self._games, hand.argmin(axis=1)] += self._draw(short)

    def _suffer(self, event: Whole) -> None:
        self._statuses = np.clip(self._statuses + event[:, :4], 0, self._settings.pack.top)
        self._level = np.clip(self._level + event[:, 4], LEVELS[0], LEVELS[-1])
        self._budget += event[:, 5]
        self._alive &= (self._budget > 0) & (self._statuses > 0).all(axis=1)
        self._rounds_left -= 1

    def _draw(self, drawing: Flags) -> Whole:
        card: Whole = self._deck[self._games, self._drawn] * drawing
        self._drawn += drawing
        return card

    def _dice(self, count: int) -> Real:
        return np.tile(self._rng.random((self._count, count)), (len(self._moves), 1))

    def _for_each_move(self, by_world: Whole) -> Whole:
        return np.concatenate([by_world] * len(self._moves))

    def _in_every_game(self, value: int | Sequence[int] | Whole) -> Whole:
        return np.repeat(np.array([value], dtype=np.int64), len(self._games), axis=0)
