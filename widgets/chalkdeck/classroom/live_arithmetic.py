"""The arithmetic table, bound to one seat of a match that several devices share."""

from collections.abc import Hashable
from dataclasses import replace
from functools import partial

from chalkdeck.arithmetic.bots import Bot
from chalkdeck.arithmetic.rules.moves import Move, PlayCard, Signal
from chalkdeck.arithmetic.rules.view import View
from chalkdeck.arithmetic.table.move_entry import MoveEntry, Stage
from chalkdeck.arithmetic.table.view import ArithmeticView
from chalkdeck.classroom import games
from chalkdeck.classroom.place import Place
from chalkdeck.classroom.store import tables
from chalkdeck.core.errors import Refused
from chalkdeck.games.seating import People, Seat, Seating
from chalkdeck.kit.base.screen import Screen
from chalkdeck.kit.controls import Button, action
from chalkdeck.practice.marking import Attempt
from chalkdeck.practice.problems import Problem
from chalkdeck.sums.calculation import USUAL_LIMITS
from chalkdeck.text.catalogue import Catalogue


class SharedSitting(MoveEntry):
    """`view` is that of the player to move, with their cards taken out unless they sit here."""

    shared = True

    def __init__(self, place: Place) -> None:
        self.place = place
        super().__init__(games.arithmetic_match(place.activity, place.table), Seating(()))
        self.follow(place)

    def follow(self, place: Place) -> None:
        seats = (
            Seat(Bot.GREEDY if each.bot else People.PUPIL, each.name) for each in place.table.seats
        )
        seating = Seating(tuple(seats))
        changed = games.catch_up(place.db, place.table, self.match) or seating != self.seating
        self.place, self.seating = place, seating
        if changed:
            self._begin_move()

    def caption(self, say: Catalogue) -> str:
        """Not the lesson code, which would deal every hand."""
        return self.place.caption(say)

    @property
    def stage(self) -> Stage:
        stage, own = super().stage, self.place.own
        at_the_table = own is not None and stage in (Stage.OVER, Stage.BOT)
        return stage if at_the_table or self.view.seat == own else Stage.WAITING

    @property
    def other_hand(self) -> View | None:
        own = self.place.own
        return None if self.view.seat == own else self.view if own is None else self.match.view(own)

    def pick(self, position: int) -> None:
        if not self.other_hand:
            super().pick(position)

    def play_bot(self) -> None:
        """Every device at the table tries, and the log takes the first."""
        if self.stage is Stage.BOT:
            super().play_bot()
            if self.progress.refusal and self.progress.refusal.code == "stale":
                self.progress.refusal = None

    def _play(self, move: Move) -> None:
        view, own, turn = self.view, self.place.own, len(self.match.turns)
        if own is None or self.stage is Stage.WAITING:
            raise Refused("out_of_turn")
        super()._play(move)
        position = own if move is Signal.DEAL else view.seat  # anyone may deal
        self.place.commit(turn, position, move, self.match.rewind, _as_evidence(view, move))

    def _begin_move(self) -> None:
        super()._begin_move()
        if self.view.seat != self.place.own:
            self.view = replace(self.view, hand=(), function_cards=(), peeked=None)


def _as_evidence(view: View, move: Move) -> Attempt | None:
    """A first call, on a sum that practice could have asked. A second comes after the working."""
    if not isinstance(move, PlayCard) or not isinstance(move.call, int) or view.missed:
        return None
    usual = view.limits == USUAL_LIMITS and not view.attempt(move.card).obstacle
    return Attempt(Problem.playing(view.number, [move.card]), (move.call,)) if usual else None


class LiveArithmetic:
    def __init__(self) -> None:
        self.screen = ArithmeticView()
        self.sitting: SharedSitting

    def sit(self, place: Place) -> None:
        self.sitting = self.screen.sitting = SharedSitting(place)

    def situation(self) -> Hashable:
        return self.sitting, self.sitting.revision, self.sitting.stage

    def draw(self, say: Catalogue, menus: tuple[Button, ...]) -> Screen:
        place = self.sitting.place
        deal = partial(tables.play_again, place.db, place.activity.id, place.device, place.table)
        again = () if place.own is None else (action(say, "again", deal, "play", primary=True),)
        self.screen.draw(say, menus=menus, after_game=again)
        return self.screen
