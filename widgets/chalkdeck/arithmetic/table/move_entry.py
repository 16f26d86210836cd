"""A match as it is played at one screen: what has been tapped so far, and what comes next."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import takewhile

from chalkdeck.arithmetic.challenge import Hint
from chalkdeck.arithmetic.picture import still
from chalkdeck.arithmetic.rules.events import Ending, Event
from chalkdeck.arithmetic.rules.function_cards import Effect
from chalkdeck.arithmetic.rules.game import ArithmeticMatch
from chalkdeck.arithmetic.rules.moves import Move, PlayCard, Signal, Use, Verdict
from chalkdeck.arithmetic.rules.settings import Mode
from chalkdeck.arithmetic.rules.state import Phase
from chalkdeck.arithmetic.rules.view import View
from chalkdeck.core.errors import Refused
from chalkdeck.core.match import Turn
from chalkdeck.core.number_cards import CARDS
from chalkdeck.drawing.shapes import Figure
from chalkdeck.games.controller import Call, GameController, Glance
from chalkdeck.games.settings import Values
from chalkdeck.sums.calculation import USUAL_LIMITS, Calculation
from chalkdeck.text.catalogue import Catalogue


class Stage(Enum):
    """What the table is waiting for."""

    PLAY = auto()
    VERDICT = auto()
    EFFECT = auto()
    TARGET = auto()
    GIFT = auto()
    LAST_CHANCE = auto()
    """A stuck player still has a function card."""
    COVERED = auto()
    LOOK = auto()
    BOT = auto()
    WAITING = auto()
    """The turn is being taken on another device."""
    PAUSED = auto()
    OVER = auto()


@dataclass
class Progress:
    """How far the next move has come. It is not saved: a move is made whole or not at all."""

    stage: Stage = Stage.PLAY
    picked: int | None = None
    """The position in hand of the chosen card."""
    calling: bool = False
    """A card has been chosen, so the clock is on the call. Changing cards gains no time."""
    uses: tuple[Use, ...] = ()
    """The uses of a function card that fit what has been chosen so far."""
    refusal: Refused | None = None
    hinting: bool = False
    explaining: Calculation | None = None
    """What to explain in place of the last move."""


class MoveEntry(GameController):
    """Turns taps into moves. `view` is that of the player to move, whose cards may be hidden."""

    match: ArithmeticMatch
    view: View
    progress: Progress
    paused = False
    hint: Hint | None = None

    @property
    def stage(self) -> Stage:
        if self.log and not (self.acts_here or (self.view.outcome and self.log.own is not None)):
            return Stage.WAITING
        if self.view.outcome:
            return Stage.OVER
        if self.paused:
            return Stage.PAUSED
        if self.bot_to_move:
            return Stage.BOT
        looking = self.view.phase is Phase.LOOK
        if (self.covered or looking) and not self.uncovered:
            return Stage.COVERED
        return Stage.LOOK if looking else self.progress.stage

    @property
    def other_hand(self) -> View | None:
        """The view whose hand is on show, where it is not that of the player to move."""
        if not self.log or self.view.seat == self.log.own:
            return None
        return self.view if self.log.own is None else self.match.view(self.log.own)

    @property
    def on_the_clock(self) -> bool:
        """A shared table's first card waits until its players have found one another.

        In strict play there, a child cannot gain time by opening the last move's working.
        """
        begun = not self.log or self.match.turns or self.progress.calling
        held = self.studying and not (self.log and self.match.settings.strict)
        return self.stage is Stage.PLAY and bool(begun) and not held

    def glance(self, say: Catalogue) -> Glance:
        view = self.view
        cards = say("room.tables.played", count=len(view.played))
        if view.settings.mode is Mode.STANDARD:
            cards = say("room.tables.left", count=sum(each.cards for each in view.players))
        detail = f"{say('table.round', round=view.round)} · {cards}"
        over = self.match.to_move is None
        turn = None if view.outcome else view.turn
        return Glance(str(view.number), say("end.game_over") if over else detail, turn)

    def picture(self, say: Catalogue) -> Figure:
        view, whose = self.view, say("table.hand", name=self.names(say)[self.view.seat])
        limits = say("table.limits", floor=view.limits.floor, ceiling=view.limits.ceiling)
        return still(view, limits, self.glance(say).detail, whose)

    def score(self, seat: int) -> Values:
        view = self.match.view(seat)
        end = view.outcome if self.match.to_move is None else None
        return {
            "won": bool(end and seat not in end.losers),
            "graduated": bool(end and end.ending is Ending.GRADUATED),
            "rounds": view.round,
            "function_cards": len(view.function_cards),
        }

    @property
    def chosen(self) -> Calculation | None:
        picked = self.progress.picked
        return None if picked is None else self.view.attempt(self.view.hand[picked])

    def this_round(self) -> Iterator[Turn[Move, Event]]:
        """The round's turns in which something happened, latest first."""
        turns = takewhile(lambda turn: turn.move is not Signal.DEAL, reversed(self.match.turns))
        return (turn for turn in turns if turn.events)

    def uncover(self) -> None:
        self.uncovered, self.studying = True, False

    def set_paused(self, paused: bool) -> None:
        self.paused, self.studying = paused, False

    def study(self, calculation: Calculation | None = None) -> None:
        """Someone is going through an explanation, so the clock and the bots wait."""
        self.studying = True
        self.progress.explaining = calculation or self.progress.explaining

    def pick(self, position: int) -> None:
        if self.other_hand:
            return
        card, progress = self.view.hand[position], self.progress
        tried = self.view.attempt(card)
        if progress.refusal:
            progress.explaining = None
        self.studying, progress.refusal, progress.hinting = False, None, False
        if self.stage is Stage.OVER:
            progress.explaining = tried
        elif self.stage is Stage.GIFT:
            self._narrow([use for use in progress.uses if use.gift == card])
        elif tried.obstacle and not self.match.settings.strict:
            self.study(tried)
            progress.picked = None
            optional = self.view.phase is Phase.OPTIONAL_PLAY
            progress.refusal = Refused(
                "unplayable_extra" if optional else "unplayable", card=str(card)
            )
        else:
            progress.picked, progress.calling = position, True

    def call(self, call: int | Verdict) -> None:
        if self.progress.picked is None:
            self.progress.refusal = self.progress.refusal or Refused("no_card")
        else:
            self.attempt(PlayCard(self.view.hand[self.progress.picked], call))

    def ask_for_hint(self) -> None:
        self.hint = Hint.at(self.match, self.hint)
        self.progress.hinting, self.progress.refusal = True, None
        self.study()

    def reveal(self) -> None:
        self.progress.stage, self.progress.explaining = Stage.VERDICT, self.chosen

    def give_up(self) -> None:
        if self.stage is Stage.PLAY and self.view.uses() and not self.view.plays():
            self.progress.stage = Stage.LAST_CHANCE
        else:
            self.attempt(Signal.STUCK)

    def open_function_cards(self) -> None:
        self.progress = Progress(Stage.EFFECT, calling=self.progress.calling)

    def cancel(self) -> None:
        self.progress = Progress(calling=self.progress.calling)

    def choose_effect(self, slot: int, effect: Effect) -> None:
        self._narrow([u for u in self.view.uses() if (u.slot, u.effect) == (slot, effect)])

    def choose_target(self, seat: int) -> None:
        self._narrow([use for use in self.progress.uses if use.target == seat])

    def attempt(self, move: Move) -> None:
        """Make a move, or keep the refusal for the table to explain."""
        picked = self.progress.picked
        try:
            self.make(move)
        except Refused as refused:
            self.progress.refusal = refused
            return
        self.uncovered &= not (self.view.phase is Phase.LOOK or self.view.outcome)
        self.uncovered &= move is not Signal.DEAL
        if self.view.missed and isinstance(move, PlayCard) and not self.view.outcome:
            self.progress.picked, self.progress.calling = picked, True

    @property
    def can_undo(self) -> bool:
        return self.progress.stage is not Stage.PLAY or super().can_undo

    def undo(self) -> None:
        """A half-made move is dropped first."""
        if self.progress.stage is not Stage.PLAY:
            self.cancel()
        else:
            super().undo()
            # Whatever ran out or moved by itself must not do so again at once.
            hurried = self.match.settings.clock or self.stage is Stage.BOT
            self.paused = bool(hurried or self.paused) and not self.view.outcome

    def resume(self, saved: Values) -> None:
        self.leave()

    def leave(self) -> None:
        """Nobody should lose a round to a clock that ran while the table was not on show."""
        self.paused |= bool(self.match.settings.clock) and not self.view.outcome

    def _narrow(self, uses: list[Use]) -> None:
        """Ask for whatever the function card still needs: its target, then the card to give."""
        self.progress.uses = tuple(uses)
        if self.progress.stage is Stage.EFFECT and uses[0].target is not None:
            self.progress.stage = Stage.TARGET
        elif self.progress.stage is Stage.TARGET and uses[0].gift:
            self.progress.stage = Stage.GIFT
        else:
            self.attempt(uses[0])

    def _is_anyones(self, move: Move) -> bool:
        return move is Signal.DEAL

    def _call_in(self, move: Move) -> Call | None:
        """A first call, on a sum that practice could ask. A second comes after the working."""
        view = self.view
        if not isinstance(move, PlayCard) or not isinstance(move.call, int) or view.missed:
            return None
        usual = view.limits == USUAL_LIMITS and move.card in CARDS
        usual &= not view.attempt(move.card).obstacle
        return Call(view.number, move.card, move.call) if usual else None

    def _begin_move(self) -> None:
        super()._begin_move()
        self.progress, self.studying = Progress(), False

    def _view_on_show(self) -> View:
        """When a round has ended, it is that of the player who ended it."""
        public = self.match.view(0)
        view = self.match.view(public.outcome.seat if public.outcome else public.turn)
        secret = self.log and view.seat != self.log.own
        return replace(view, hand=(), function_cards=(), peeked=None) if secret else view
