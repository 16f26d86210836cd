"""A match as it is played at one screen: what has been tapped so far, and what comes next."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from itertools import takewhile

from chalkdeck.arithmetic import bots
from chalkdeck.arithmetic.challenge import Hint
from chalkdeck.arithmetic.rules.events import Event
from chalkdeck.arithmetic.rules.function_cards import Effect
from chalkdeck.arithmetic.rules.game import ArithmeticMatch
from chalkdeck.arithmetic.rules.moves import Move, PlayCard, Signal, Use, Verdict
from chalkdeck.arithmetic.rules.state import Phase
from chalkdeck.arithmetic.rules.view import View
from chalkdeck.core.errors import Refused
from chalkdeck.core.match import Turn
from chalkdeck.games.seating import Seating
from chalkdeck.practice import codes
from chalkdeck.sums.calculation import Calculation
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


class MoveEntry:
    """Turns taps into moves. It knows no widgets."""

    shared = False
    """Whether other devices follow the same match, so that nothing can be undone or paused."""

    def __init__(self, match: ArithmeticMatch, seating: Seating, paused: bool = False) -> None:
        self.match, self.seating, self.paused = match, seating, paused
        self.revision = 0
        """Counts moves and undos, so it never repeats."""
        self.uncovered = False
        self.progress = Progress()
        self.hint: Hint | None = None
        self._begin_move()

    @property
    def code(self) -> str:
        return codes.write(codes.Deal(self.match.settings, self.match.seed))

    def caption(self, say: Catalogue) -> str:
        return say("code.shown", code=self.code)

    @property
    def stage(self) -> Stage:
        if self.view.outcome:
            return Stage.OVER
        if self.paused:
            return Stage.PAUSED
        if self.seating.seats[self.view.seat].bot:
            return Stage.BOT
        looking = self.view.phase is Phase.LOOK
        if (self.seating.covered or looking) and not self.uncovered:
            return Stage.COVERED
        return Stage.LOOK if looking else self.progress.stage

    @property
    def open_hands(self) -> bool:
        return not (self.shared or self.seating.covered)

    @property
    def other_hand(self) -> View | None:
        """The view whose hand is on show, where it is not that of the player to move."""
        return None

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
            self.make(PlayCard(self.view.hand[self.progress.picked], call))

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
            self.make(Signal.STUCK)

    def open_function_cards(self) -> None:
        self.progress = Progress(Stage.EFFECT, calling=self.progress.calling)

    def cancel(self) -> None:
        self.progress = Progress(calling=self.progress.calling)

    def choose_effect(self, slot: int, effect: Effect) -> None:
        self._narrow([u for u in self.view.uses() if (u.slot, u.effect) == (slot, effect)])

    def choose_target(self, seat: int) -> None:
        self._narrow([use for use in self.progress.uses if use.target == seat])

    def play_bot(self) -> None:
        if bot := self.seating.seats[self.view.seat].bot:
            self.make(bots.next_move(bot, self.match, self.view.seat))

    def make(self, move: Move) -> None:
        seat, picked = self.view.seat, self.progress.picked
        try:
            self._play(move)
        except Refused as refused:
            self.progress.refusal = refused
            return
        self._begin_move()
        same_hand = self.view.seat == seat and self.view.phase is not Phase.LOOK
        self.uncovered &= same_hand and move is not Signal.DEAL and not self.view.outcome
        if self.view.missed and isinstance(move, PlayCard) and not self.view.outcome:
            self.progress.picked, self.progress.calling = picked, True

    def _play(self, move: Move) -> None:
        self.match.play(move)

    @property
    def can_undo(self) -> bool:
        return self.progress.stage is not Stage.PLAY or self._undo_length() is not None

    def undo(self) -> None:
        """Drop a half-made move, or else go back to before a person's last one."""
        if self.progress.stage is not Stage.PLAY:
            self.cancel()
        elif (length := self._undo_length()) is not None:
            self.match.rewind(length)
            self._begin_move()
            self.uncovered = False
            # Whatever ran out or moved by itself must not do so again at once.
            hurried = self.match.settings.clock or self.stage is Stage.BOT
            self.paused = bool(hurried or self.paused) and not self.view.outcome

    def _undo_length(self) -> int | None:
        """A bot's move alone is not undone, as it would only be made again."""
        turns, seats = self.match.turns, self.seating.seats
        only_bots = all(seat.bot for seat in seats)
        for length in reversed(range(len(turns))):
            turn = turns[length]
            if only_bots or turn.move is Signal.DEAL or not seats[turn.seat].bot:
                return length
        return None

    def _narrow(self, uses: list[Use]) -> None:
        """Ask for whatever the function card still needs: its target, then the card to give."""
        self.progress.uses = tuple(uses)
        if self.progress.stage is Stage.EFFECT and uses[0].target is not None:
            self.progress.stage = Stage.TARGET
        elif self.progress.stage is Stage.TARGET and uses[0].gift:
            self.progress.stage = Stage.GIFT
        else:
            self.make(uses[0])

    def _begin_move(self) -> None:
        self.revision += 1
        self.progress = Progress()
        self.studying = False
        # When a round has ended, the hand on show is that of the player who ended it.
        public = self.match.view(0)
        self.view = self.match.view(public.outcome.seat if public.outcome else public.turn)
