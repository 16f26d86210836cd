"""The table: the kit's widgets, composed over one sitting."""

from collections.abc import Hashable
from functools import partial

from chalkdeck.arithmetic.rules.events import Ending
from chalkdeck.arithmetic.rules.moves import Signal
from chalkdeck.arithmetic.rules.state import Phase
from chalkdeck.arithmetic.table import controls, explained
from chalkdeck.arithmetic.table.move_entry import MoveEntry, Stage
from chalkdeck.arithmetic.table.narration import Narrator
from chalkdeck.games.view import GameView
from chalkdeck.kit.choices import Choices
from chalkdeck.kit.clock import Clock
from chalkdeck.kit.controls import Button, Group, action
from chalkdeck.kit.hand import Hand
from chalkdeck.kit.keypad import Keypad
from chalkdeck.kit.note import Note
from chalkdeck.kit.players import Player, Players
from chalkdeck.kit.steps import Steps
from chalkdeck.sums.running_number import RunningNumber
from chalkdeck.sums.slides import question
from chalkdeck.text.catalogue import Catalogue

BOT_SECONDS = 2.5
"""Long enough for the class to read the move before."""


class ArithmeticView(GameView, layout="arithmetic-table"):
    """Shows a sitting and passes taps on to it. Its widgets are made once and updated in place."""

    sitting: MoveEntry

    def __init__(self) -> None:
        self.players, self.status = Players(), Note()
        self.clock, self.bot_timer = Clock(), Clock(seconds=BOT_SECONDS, visible=False)
        self.number, self.banner, self.note, self.steps = RunningNumber(), Note(), Note(), Steps()
        self.hand, self.keypad, self.side = Hand(), Keypad(), Choices()
        self.bar, self.dialog = Choices(), Choices(modal=True, visible=False)
        self._timed: Hashable = None
        self._explained: tuple[str, Hashable] = ("", None)
        super().__init__(
            players=self.players,
            clock=self.clock,
            timer=self.bot_timer,
            status=self.status,
            number=self.number,
            banner=self.banner,
            note=self.note,
            hand=self.hand,
            keypad=self.keypad,
            side=self.side,
            bar=self.bar,
            steps=self.steps,
            dialog=self.dialog,
        )
        self.hand.on_pick(lambda _: self.sitting.pick(self.hand.selected or 0))
        self.hand.on_uncover(lambda: self.sitting.uncover())
        self.keypad.on_submit(lambda number: self.sitting.call(number))
        self.steps.on_step(lambda _: self.sitting.study())
        self.clock.on_expire(lambda: self.sitting.make(Signal.TIME_OUT))
        self.bot_timer.on_expire(lambda: self.sitting.play_bot())

    def draw(
        self,
        say: Catalogue,
        *,
        menus: tuple[Button, ...],
        after_game: tuple[Button, ...],
    ) -> None:
        narrator = Narrator(say, self.sitting)
        self._draw_hand(narrator)
        self._draw_number()
        self._draw_side(say, after_game)
        self._draw_words(narrator)
        self._draw_players(narrator)
        self._draw_bar(say, menus)
        self._draw_steps(say)
        self._draw_clocks(held=self.dialog.visible)

    def _draw_hand(self, narrator: Narrator) -> None:
        sitting, view, stage = self.sitting, self.sitting.view, self.sitting.stage
        if other := sitting.other_hand:
            label = narrator.say("table.hand", name=narrator.names[other.seat])
            self.hand.update(
                visible=bool(other.hand), cards=list(other.hand), label=label, selected=None
            )
            self.hand.update(covered=False, enabled=False, crossed=[])
            return
        ending = view.outcome.ending if view.outcome else None
        laid_open = ending in (Ending.STUCK, Ending.OVERLOOKED)
        private = sitting.seating.covered and stage in (Stage.BOT, Stage.OVER) and not laid_open
        looking = view.peeked is not None and stage in (Stage.COVERED, Stage.LOOK)
        cards = (view.peeked or ()) if looking else view.hand
        cover = "table.cover_look" if looking else "table.cover"
        self.hand.update(
            visible=True,
            cards=list(cards),
            covered=private or stage in (Stage.COVERED, Stage.PAUSED),
            enabled=not private and stage in (Stage.PLAY, Stage.GIFT, Stage.COVERED, Stage.OVER),
            selected=sitting.progress.picked,
            crossed=[card for card in cards if laid_open and view.attempt(card).obstacle],
            label=narrator.say(
                cover if stage is Stage.COVERED else "table.hand", name=narrator.name
            ),
        )

    def _draw_number(self) -> None:
        view, jump = self.sitting.view, explained.last_jump(self.sitting)
        self.number.update(
            visible=not view.outcome,
            value=jump.reached if jump else view.number,
            previous=jump.number if jump else None,
            card=jump.action if jump else None,
            floor=view.limits.floor,
            ceiling=view.limits.ceiling,
        )

    def _draw_side(self, say: Catalogue, after_game: tuple[Button, ...]) -> None:
        sitting = self.sitting
        typing = not sitting.seating.aloud and sitting.stage in (Stage.PLAY, Stage.COVERED)
        self.keypad.update(
            visible=typing,
            enabled=typing and sitting.stage is Stage.PLAY,
            prompt=question(sitting.chosen) if sitting.chosen else "",
        )
        if sitting.view.phase is Phase.GAME_OVER:
            groups = [Group("next", after_game)]
        else:
            groups = [] if typing else controls.beside_the_hand(say, sitting)
        self.side.update(visible=not typing, groups=groups)

    def _draw_words(self, narrator: Narrator) -> None:
        outcome = self.sitting.view.outcome
        self.note.update(**vars(narrator.note()))
        self.status.lines = [narrator.status(), self.sitting.caption(narrator.say)]
        self.banner.update(
            visible=bool(outcome), **vars(narrator.ending(outcome)) if outcome else {}
        )

    def _draw_players(self, narrator: Narrator) -> None:
        view, seating = self.sitting.view, self.sitting.seating
        players = [
            Player(
                name,
                player.cards,
                player.unused_function_cards,
                player.used_function_cards,
                bot=bool(seat.bot),
                badge=narrator.say("effect.double.name") if player.doubled else "",
            )
            for name, player, seat in zip(narrator.names, view.players, seating.seats, strict=True)
        ]
        turn = None if view.outcome else view.turn
        self.players.update(players=players, turn=turn, enabled=self.sitting.open_hands)

    def _draw_bar(self, say: Catalogue, menus: tuple[Button, ...]) -> None:
        sitting, button = self.sitting, partial(action, say)
        can_pause = sitting.stage not in (Stage.PAUSED, Stage.OVER)
        undo = button("undo", sitting.undo, "undo", enabled=sitting.can_undo)
        pause = button("pause", partial(sitting.set_paused, True), "pause", enabled=can_pause)
        self.bar.groups = [
            Group("table", menus if sitting.shared else (*menus, undo, pause)),
            Group("turn", tuple(controls.for_the_turn(say, sitting))),
        ]

    def _draw_steps(self, say: Catalogue) -> None:
        sitting = self.sitting
        subject = (sitting, sitting.revision, sitting.progress.explaining)
        if (say.language, subject) == self._explained:
            return
        slides, index = explained.explanation(say, sitting)
        if subject == self._explained[1]:
            index = self.steps.index  # only the language has changed
        self._explained = (say.language, subject)
        self.steps.slides, self.steps.index = slides, index
        self.steps.placeholder = say("table.no_steps")

    def _draw_clocks(self, held: bool) -> None:
        sitting, seconds = self.sitting, self.sitting.match.settings.clock
        free = not (held or sitting.studying)
        timed = (sitting, sitting.revision, sitting.progress.calling)
        for clock, stage, used in (
            (self.clock, Stage.PLAY, bool(seconds)),
            (self.bot_timer, Stage.BOT, sitting.stage is Stage.BOT),
        ):
            if used and timed != self._timed:
                clock.restart()
            clock.running = used and free and sitting.stage is stage
        self.clock.update(visible=bool(seconds), seconds=seconds or self.clock.seconds)
        self._timed = timed
