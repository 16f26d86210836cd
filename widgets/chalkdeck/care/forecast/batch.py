"""The rules on arrays, one row a game. Every game begins at the same decision."""

from collections.abc import Sequence

import numpy as np

from chalkdeck.care.forecast import planner
from chalkdeck.care.forecast.card_arrays import PUBLIC_SLOTS, Flags, Whole, tables
from chalkdeck.care.forecast.planner import APPLY, PICK, PLAY, RETURN, Decisions
from chalkdeck.care.forecast.worlds import Worlds
from chalkdeck.care.rules.cards import LEVELS
from chalkdeck.care.rules.moves import Action, Move
from chalkdeck.care.rules.settings import SUBSIDY_CARDS
from chalkdeck.care.rules.view import View


class Batch:
    """A game that is lost stays as it ended, while the others go on."""

    def __init__(self, views: Sequence[View], worlds: Worlds) -> None:
        view = self._view = views[0]
        self._tables, self._settings, self._worlds = tables(view.settings), view.settings, worlds
        self._games = np.arange(len(worlds.hands))
        self.hands, self.deck = worlds.hands, worlds.deck
        self.public = self._everywhere(self._tables.rows(view.public, PUBLIC_SLOTS))
        self.statuses = self._everywhere(view.markers.statuses)
        self.budget = self._everywhere(view.markers.budget)
        self.level = self._everywhere(view.markers.level)
        self.due = self._everywhere([player.due for player in view.players])
        self.alive: Flags = np.ones(len(self._games), dtype=bool)
        self.rounds_left = len(worlds.events)
        self.choices: list[tuple[int, Whole, Whole]] = []
        """A seat, and for each game its action and the card to be carried out."""
        for place, choice in enumerate(view.choices):
            action = self._everywhere(planner.ACTIONS.index(choice.action))
            seen = [card for each in views if (card := each.choices[place].card)]
            if choice.action is Action.PLAY and not seen:
                slot = planner.best_card(self._tables, self.sight())
                self.play(Decisions(action, slot, slot * 0))
            else:
                rows = self._everywhere(self._tables.rows(seen[:1], 1)[0])
                self.choices.append((choice.seat, action, rows))

    @property
    def turn(self) -> int:
        return len(self.choices) // self._settings.by_players.actions

    def wins(self, moves: Sequence[Move]) -> Flags:
        """Try each move in one copy of the worlds, and let the planner play on to the end."""
        self.play(planner.as_decisions(self._view, moves, len(self._games) // len(moves)))
        while self.rounds_left:
            self.play(planner.decide(self._tables, self.sight()))
        return self.alive.reshape(len(moves), -1)

    def sight(self) -> planner.Sight:
        seat, coming, applied = self.turn, np.zeros_like(self.statuses), 0 * self.budget
        for owner, action, card in self.choices:
            coming += self._tables.icons.take(card * ((action == PICK) | (owner == seat)), axis=0)
            applied += action == APPLY
        return planner.Sight(
            self.hands[:, seat],
            self.public,
            self.statuses,
            self.budget,
            self.level,
            coming,
            self.due[:, seat],
            SUBSIDY_CARDS - applied - self.due.sum(axis=1),
            self.rounds_left,
            may_pass=any(owner == seat for owner, _, _ in self.choices),
        )

    def play(self, decided: Decisions) -> None:
        """One move in every game. The round's last plays the round out."""
        seat, action = self.turn, np.where(self.alive, decided.action, planner.PASS)
        hand, in_public = self.hands[:, seat], (self._games, decided.public_slot)
        own = hand[self._games, decided.hand_slot] * (action < RETURN)
        card = own * (action == PLAY) + self.public[in_public] * (action == PICK)
        closing_up = (own > 0)[:, None] & (np.arange(hand.shape[1]) >= decided.hand_slot[:, None])
        np.copyto(hand[:, :-1], hand[:, 1:], where=closing_up[:, :-1])
        hand[:, -1] *= own == 0
        self.public[in_public] *= action != PICK
        self.due[:, seat] -= action == RETURN
        self.deck.discard(own * (action != PLAY))
        self.choices.append((seat, action, card))
        if self.turn == self._settings.players:
            self._carry_out()
            self._refill()
            self._suffer(self._worlds.events[-self.rounds_left])

    def _carry_out(self) -> None:
        flipped = [self.deck.draw(self.alive) for _ in range(self._settings.by_players.flipped)]
        icons = np.zeros_like(self.statuses)
        for seat, action, card in self.choices:
            for_statuses, for_subsidy = self._worlds.roll()
            icons += self._serve(card, for_statuses)
            rolled = np.arange(3) < self._tables.subsidy_dice[self.level][:, None]
            self._move_budget((action == RETURN) * np.einsum("gd,gd->g", for_subsidy, rolled))
            self.due[:, seat] += action == APPLY
        for card in flipped:
            icons += self._serve(card, self._worlds.roll()[0])
        self._move_budget(-np.maximum(icons - 1, 0).sum(axis=1))
        self.choices = []

    def _serve(self, card: Whole, dice: Whole) -> Whole:
        """Pay and roll, where the budget can. Returns the icons that count towards overlaps."""
        self.deck.discard(card)
        card = card * (self._tables.price[card] <= self.budget)
        self._move_budget(-self._tables.price[card])
        icons: Whole = self._tables.icons.take(card * self.alive, axis=0)
        hits = icons * self._tables.succeeds[dice, np.arange(4)] * self._tables.gain[card][:, None]
        self.statuses = np.minimum(self.statuses + hits, self._settings.pack.top)
        return icons

    def _refill(self) -> None:
        seats = self._settings.by_players
        for hand in self.hands.transpose(1, 0, 2):
            for _ in range(seats.actions):
                held = np.count_nonzero(hand, axis=1)
                short = self.alive & (held < seats.refill_to)
                hand[self._games, held * short] += self.deck.draw(short)

    def _suffer(self, event: Whole) -> None:
        event = event * self.alive[:, None]
        self.statuses = np.clip(self.statuses + event[:, :4], 0, self._settings.pack.top)
        self.level = np.clip(self.level + event[:, 4], LEVELS[0], LEVELS[-1])
        self._move_budget(event[:, 5])
        self.alive &= self.statuses.all(axis=1)
        self.rounds_left -= 1

    def _move_budget(self, change: Whole) -> None:
        self.budget = np.maximum(self.budget + change * self.alive, 0)
        self.alive &= self.budget > 0

    def _everywhere(self, value: int | Sequence[int] | Whole) -> Whole:
        return np.repeat(np.array([value], dtype=np.int64), len(self._games), axis=0)
