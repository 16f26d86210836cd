"""What every game's table has: its players, a few words, a bar, a dialog and the bots' pace."""

from collections.abc import Callable, Hashable
from functools import partial

import ipywidgets

from chalkdeck.games.controller import GameController
from chalkdeck.kit.base.screen import Screen
from chalkdeck.kit.base.widget import Tap
from chalkdeck.kit.choices import Choices
from chalkdeck.kit.clock import Clock
from chalkdeck.kit.controls import Button, Group, action
from chalkdeck.kit.dialog import Content, dialog_traits
from chalkdeck.kit.note import Note
from chalkdeck.kit.players import Player, Players
from chalkdeck.kit.steps import Steps
from chalkdeck.text.catalogue import Catalogue

Dialog = Callable[[Catalogue], Content]


class Debriefing(Screen):
    """The screen on which a game that has ended is looked back on."""

    def look_back_on(self, played: GameController) -> None:
        raise NotImplementedError

    def draw(self, say: Catalogue, languages: Group | None, ways_out: tuple[Button, ...]) -> None:
        raise NotImplementedError

    def only_reads(self, tap: Tap) -> bool:
        """Whether a tap changes nothing that a reload has to bring back."""
        raise NotImplementedError


class GameView(Screen, layout="table"):
    """Shows a controller and passes taps on to it. Its widgets are made once, then updated."""

    controller: GameController
    BOT_SECONDS = 2.5
    """Long enough for the class to read the move before."""
    FOR_ADULTS = False
    """Whatever page it is on, nothing is worded for children."""

    def __init__(
        self,
        steps: Steps | None = None,
        debrief: Debriefing | None = None,
        /,
        **areas: ipywidgets.DOMWidget,
    ) -> None:
        self.debrief, self.held = debrief, (debrief,) if debrief else ()
        self._debriefed: Hashable = None
        self.players, self.status, self.note = Players(), Note(), Note()
        self.banner = Note(visible=False)
        self.bot_timer = Clock(seconds=self.BOT_SECONDS, visible=False)
        self.bar, self.dialog = Choices(), Choices(modal=True, visible=False)
        self._dialog: Dialog | None = None
        self._bot_timed: Hashable = None
        self._bot_failed: Hashable = None
        super().__init__(
            players=self.players,
            timer=self.bot_timer,
            status=self.status,
            banner=self.banner,
            note=self.note,
            **areas,
            bar=self.bar,
            **{"steps": steps} if steps else {},
            dialog=self.dialog,
        )
        self.bot_timer.on_expire(self._play_bot)
        for screen in (self, *self.held) if self.FOR_ADULTS else ():
            screen.add_class("cd-for-adults")
            for widget in screen.kit_widgets():
                widget._for_adults = True

    def sit(self, controller: GameController) -> None:
        self.controller, self._dialog = controller, None

    def introduce(self) -> None:
        """Show whatever should be read before the first move."""

    def show(self, dialog: Dialog | None) -> None:
        self._dialog = dialog

    @property
    def looking_back(self) -> bool:
        """Any change to the game brings the table back."""
        return self._debriefed == (self.controller, self.controller.revision)

    def look_back(self) -> None:
        if self.debrief and self.controller.match.to_move is None:
            self.debrief.look_back_on(self.controller)
            self._debriefed = self.controller, self.controller.revision

    def situation(self) -> Hashable:
        """Changes whenever earlier taps lose their meaning."""
        played = self.controller
        return played, played.revision, played.stage, self._dialog, self.looking_back

    def option_groups(self, say: Catalogue) -> list[Group]:
        now = self.controller.options
        groups = (
            each.group(say, now[each.name], partial(now.__setitem__, each.name))
            for each in self.controller.game.options
        )
        return list(filter(None, groups))

    def menu_buttons(self, say: Catalogue) -> list[Button]:
        """This game's own entries in its page's menu."""
        return []

    def draw(
        self,
        say: Catalogue,
        menus: tuple[Button, ...],
        after_game: tuple[Button, ...],
        languages: Group | None = None,
    ) -> Screen:
        """The table or its debrief, with the buttons of the page that it is on."""
        say = say.for_adults if self.FOR_ADULTS else say
        if self.debrief and self.looking_back:
            back = action(say, "back", partial(setattr, self, "_debriefed", None), "back")
            self.debrief.draw(say, languages, (back, *after_game))
            return self.debrief
        if self.debrief:
            after_game += (action(say, "debrief", self.look_back, "list", primary=True),)
        played = self.controller
        content = self._dialog(say) if self._dialog else None
        self.dialog.update(**dialog_traits(say, content, partial(self.show, None)))
        self._draw_game(say, after_game)
        undo = action(say, "undo", played.undo, "undo", enabled=played.can_undo)
        self.bar.groups = [
            Group("table", (*menus, *self._tools(say, () if played.log else (undo,)))),
            Group("turn", self._turn_buttons(say, after_game)),
        ]
        due = played.bot_to_move and played.acts_here
        due &= self._bot_failed != (played, played.revision)
        if due and self._bot_timed != (played, played.revision):
            self.bot_timer.restart()
        self.bot_timer.running = due and not self.dialog.visible and self._bot_may_go()
        self._bot_timed = (played, played.revision)
        return self

    def _play_bot(self) -> None:
        """An author's bot that fails is not asked again and again."""
        played = self.controller
        self._bot_failed = None if played.log else (played, played.revision)
        played.play_bot()

    def _draw_game(self, say: Catalogue, after_game: tuple[Button, ...]) -> None:
        """Bring the game's own widgets up to date. This much will do for the players."""
        played = self.controller
        seated = zip(played.names(say), played.seats, strict=True)
        players = [Player(name, bot=seat.bot) for name, seat in seated]
        self.players.update(players=players, turn=played.match.to_move, enabled=False)
        self.status.lines = [played.caption(say)]

    def _tools(self, say: Catalogue, undo: tuple[Button, ...]) -> tuple[Button, ...]:
        return undo

    def _turn_buttons(self, say: Catalogue, after_game: tuple[Button, ...]) -> tuple[Button, ...]:
        """A button for each legal move, unless the game has a better way."""
        played = self.controller
        if played.match.to_move is None:
            return after_game
        moves = [] if played.bot_to_move else played.game.rules.legal_moves(played.view)
        return tuple(
            Button(f"move-{move}", str(move), partial(played.make, move), primary=True)
            for move in moves * played.acts_here
        )

    def _bot_may_go(self) -> bool:
        return True
