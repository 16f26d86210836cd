"""The table: the kit's widgets, composed over a game in play."""

from collections.abc import Hashable
from functools import partial

from chalkdeck.arithmetic.rules.events import Ending
from chalkdeck.arithmetic.rules.moves import Signal
from chalkdeck.arithmetic.rules.state import Phase
from chalkdeck.arithmetic.table import controls, dialogs, explained
from chalkdeck.arithmetic.table.move_entry import MoveEntry, Stage
from chalkdeck.arithmetic.table.narration import Narrator
from chalkdeck.games.view import GameView
from chalkdeck.kit.choices import Choices
from chalkdeck.kit.clock import Clock
from chalkdeck.kit.controls import Button, Group, action
from chalkdeck.kit.hand import Hand
from chalkdeck.kit.keypad import Keypad
from chalkdeck.kit.players import Player
from chalkdeck.kit.steps import Steps
from chalkdeck.sums.running_number import RunningNumber
from chalkdeck.sums.slides import question
from chalkdeck.text.catalogue import Catalogue


class ArithmeticView(GameView, layout="arithmetic-table"):
    controller: MoveEntry

    def __init__(self) -> None:
        self.clock, self.number, self.steps = Clock(), RunningNumber(), Steps(_yields=True)
        self.hand, self.keypad, self.side = Hand(), Keypad(), Choices()
        self._timed: Hashable = None
        self._explained: tuple[str, Hashable] = ("", None)
        super().__init__(
            self.steps,
            clock=self.clock,
            number=self.number,
            hand=self.hand,
            keypad=self.keypad,
            side=self.side,
        )
        self.players.on_pick(lambda _: self._show_hands())
        self.hand.on_pick(lambda _: self.controller.pick(self.hand.selected or 0))
        self.hand.on_uncover(lambda: self.controller.uncover())
        self.keypad.on_submit(lambda number: self.controller.call(number))
        self.steps.on_step(lambda _: self.controller.study())
        self.clock.on_expire(lambda: self.controller.attempt(Signal.TIME_OUT))

    def menu_buttons(self, say: Catalogue) -> list[Button]:
        return [action(say, "hands", self._show_hands, "eye")] * self.controller.open_hands

    def _show_hands(self) -> None:
        self.show(partial(dialogs.hands, self.controller))

    def _draw_game(self, say: Catalogue, after_game: tuple[Button, ...]) -> None:
        narrator = Narrator(say, self.controller)
        self._draw_hand(narrator)
        self._draw_number()
        self._draw_side(say, after_game)
        self._draw_words(narrator)
        self._draw_players(narrator)
        self._draw_steps(say)
        self._draw_clock()

    def _tools(self, say: Catalogue, undo: tuple[Button, ...]) -> tuple[Button, ...]:
        entry, button = self.controller, partial(action, say)
        if entry.log:
            return ()
        history = partial(dialogs.history, entry, partial(self.show, None))
        can_pause = entry.stage not in (Stage.PAUSED, Stage.OVER)
        pause = button("pause", partial(entry.set_paused, True), "pause", enabled=can_pause)
        return button("history", partial(self.show, history), "list"), *undo, pause

    def _turn_buttons(self, say: Catalogue, after_game: tuple[Button, ...]) -> tuple[Button, ...]:
        return tuple(controls.for_the_turn(say, self.controller))

    def _bot_may_go(self) -> bool:
        return self.controller.stage is Stage.BOT and not self.controller.studying

    def _draw_hand(self, narrator: Narrator) -> None:
        entry, view, stage = self.controller, self.controller.view, self.controller.stage
        if other := entry.other_hand:
            label = narrator.say("table.hand", name=narrator.names[other.seat])
            self.hand.update(
                visible=bool(other.hand), cards=list(other.hand), label=label, selected=None
            )
            self.hand.update(covered=False, enabled=False, crossed=[])
            return
        ending = view.outcome.ending if view.outcome else None
        laid_open = ending in (Ending.STUCK, Ending.OVERLOOKED)
        private = entry.covered and stage in (Stage.BOT, Stage.OVER) and not laid_open
        looking = view.peeked is not None and stage in (Stage.COVERED, Stage.LOOK)
        cards = (view.peeked or ()) if looking else view.hand
        cover = "table.cover_look" if looking else "table.cover"
        self.hand.update(
            visible=True,
            cards=list(cards),
            covered=private or stage in (Stage.COVERED, Stage.PAUSED),
            enabled=not private and stage in (Stage.PLAY, Stage.GIFT, Stage.COVERED, Stage.OVER),
            selected=entry.progress.picked,
            crossed=[card for card in cards if laid_open and view.attempt(card).obstacle],
            label=narrator.say(
                cover if stage is Stage.COVERED else "table.hand", name=narrator.name
            ),
        )

    def _draw_number(self) -> None:
        view, jump = self.controller.view, explained.last_jump(self.controller)
        self.number.update(
            visible=not view.outcome,
            value=jump.reached if jump else view.number,
            previous=jump.number if jump else None,
            card=jump.action if jump else None,
            floor=view.limits.floor,
            ceiling=view.limits.ceiling,
        )

    def _draw_side(self, say: Catalogue, after_game: tuple[Button, ...]) -> None:
        entry = self.controller
        typing = not entry.options["aloud"] and entry.stage in (Stage.PLAY, Stage.COVERED)
        self.keypad.update(
            visible=typing,
            enabled=typing and entry.stage is Stage.PLAY,
            prompt=question(entry.chosen) if entry.chosen else "",
        )
        if entry.view.phase is Phase.GAME_OVER:
            groups = [Group("next", after_game)]
        else:
            groups = [] if typing else controls.beside_the_hand(say, entry)
        self.side.update(visible=not typing, groups=groups)

    def _draw_words(self, narrator: Narrator) -> None:
        outcome = self.controller.view.outcome
        self.note.update(**vars(narrator.note()))
        self.status.lines = [narrator.status(), self.controller.caption(narrator.say)]
        self.banner.update(
            visible=bool(outcome), **vars(narrator.ending(outcome)) if outcome else {}
        )

    def _draw_players(self, narrator: Narrator) -> None:
        view, seats = self.controller.view, self.controller.seats
        players = [
            Player(
                name,
                player.cards,
                player.unused_function_cards,
                player.used_function_cards,
                bot=seat.bot,
                badge=narrator.say("effect.double.name") if player.doubled else "",
            )
            for name, player, seat in zip(narrator.names, view.players, seats, strict=True)
        ]
        turn = None if view.outcome else view.turn
        self.players.update(players=players, turn=turn, enabled=self.controller.open_hands)

    def _draw_steps(self, say: Catalogue) -> None:
        entry = self.controller
        subject = (entry, entry.revision, entry.progress.explaining)
        if (say.language, subject) == self._explained:
            return
        slides, index = explained.explanation(say, entry)
        if subject == self._explained[1]:
            index = self.steps.index  # only the language has changed
        self._explained = (say.language, subject)
        self.steps.slides, self.steps.index = slides, index
        self.steps.placeholder = say("table.no_steps")

    def _draw_clock(self) -> None:
        entry, seconds = self.controller, self.controller.match.settings.clock
        timed = (entry, entry.revision, entry.progress.calling)
        if seconds and timed != self._timed:
            self.clock.restart()
            turn = len(entry.match.turns), entry.progress.calling
            self.clock._lap_name = f"{entry.log.name} {turn}" if entry.log else ""
        free = entry.on_the_clock and not self.dialog.visible
        self.clock.running = bool(seconds) and free
        own = entry.stage is not Stage.WAITING  # another device's clock is not known here
        self.clock.update(visible=bool(seconds) and own, seconds=seconds or self.clock.seconds)
        self._timed = timed
