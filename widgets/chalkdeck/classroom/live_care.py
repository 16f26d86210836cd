"""The care table, bound to one seat of a match that several devices share."""

from collections.abc import Callable, Hashable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from chalkdeck.care.forecast import bots
from chalkdeck.care.rules.moves import Action, Move
from chalkdeck.care.rules.state import Happening
from chalkdeck.care.rules.view import legal_moves
from chalkdeck.care.table import controls, dialogs
from chalkdeck.care.table.move_entry import MoveEntry, Stage
from chalkdeck.care.table.view import CareView
from chalkdeck.classroom import games
from chalkdeck.classroom.place import Place
from chalkdeck.core.chance import Chance
from chalkdeck.core.errors import Refused
from chalkdeck.kit.base.screen import Screen
from chalkdeck.kit.controls import Button, Group, action
from chalkdeck.kit.dialog import Content, dialog_traits
from chalkdeck.text.catalogue import Catalogue


class SharedSitting(MoveEntry):
    """`view` is this device's own, whoever is to move. Each device reviews a round at its pace."""

    def __init__(self, place: Place) -> None:
        self.place = place
        super().__init__(games.care_game(place.activity, place.table), on_round=lambda: None)
        games.catch_up(place.db, place.table, self.game.match)
        self._begin_move()
        self.follow(place)

    def follow(self, place: Place) -> None:
        self.place = place
        self.game.names = tuple(each.name for each in place.table.seats)
        if news := games.catch_up(place.db, place.table, self.game.match):
            self.game.step = 0 if any(news) else self.game.step
            self._begin_move()
        with suppress(Refused):  # another device moved for the bot first
            self._play_bots()

    def caption(self, say: Catalogue) -> str:
        """Not the lesson code, which would deal every hand."""
        return self.place.caption(say)

    @property
    def stage(self) -> Stage:
        self.uncovered = True
        stage = super().stage
        elsewhere = self.view.turn != self.place.own or self.place.table.seats[self.view.turn].bot
        return Stage.WAITING if stage is Stage.CHOOSE and elsewhere else stage

    def _play_bots(self) -> None:
        """They wait for a review to end, or a table of bots would be over before it was seen."""
        match, places = self.game.match, self.place.table.seats
        while (seat := match.to_move) is not None and places[seat].bot:
            if self.place.own is None or self.game.step is not None:
                return
            self.make(bots.choose(bots.Bot.PLANNER, match.view(seat), Chance(match.seed, "bot")))

    def _play(self, move: Move) -> tuple[Happening, ...]:
        match = self.game.match
        turn, position = len(match.turns), match.to_move or 0
        happenings = super()._play(move)
        self.place.commit(turn, position, move, match.rewind)
        return happenings

    def _begin_move(self) -> None:
        super()._begin_move()
        self.view = view = self.game.match.view(self.place.own or 0)
        if self.place.own is None:
            face_down = (
                replace(c, card=None) if c.action is Action.PLAY else c for c in view.choices
            )
            self.view = replace(view, hand=(), choices=tuple(face_down))
        self.legal = legal_moves(self.view)


class LiveCare:
    def __init__(self) -> None:
        self.screen = CareView()
        self.sitting: SharedSitting
        self._dialog: Callable[[Catalogue, MoveEntry], Content] | None = None

    def sit(self, place: Place) -> None:
        self.sitting = self.screen.sitting = SharedSitting(place)
        self._dialog = None if place.table.turns else dialogs.case

    def situation(self) -> Hashable:
        return self.sitting, self.sitting.revision, self.sitting.stage, self._dialog

    def draw(self, say: Catalogue, menus: tuple[Button, ...]) -> Screen:
        table, sitting, read = self.screen, self.screen.sitting, partial(setattr, self, "_dialog")

        def show_all() -> None:
            sitting.game.step = len(sitting.last_round) - 1
            read(dialogs.last_round)

        aids = (
            action(say, "aid", partial(read, dialogs.player_aid)),
            action(say, "case", partial(read, dialogs.case)),
        )
        table.draw(say)
        turn = tuple(controls.for_the_turn(say, sitting, show_all))
        table.bar.groups = [Group("table", (*menus, *aids)), Group("turn", turn)]
        content = self._dialog(say, sitting) if self._dialog else None
        table.dialog.update(**dialog_traits(say, content, partial(read, None)))
        return table
