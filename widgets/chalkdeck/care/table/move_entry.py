"""A care game as it is played at one screen: what has been tapped so far, and what comes next."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial

from chalkdeck.care.rules.game import CARE, choice_of
from chalkdeck.care.rules.moves import Action, Move
from chalkdeck.care.rules.phases import would_empty_budget
from chalkdeck.care.rules.state import Happening, Markers
from chalkdeck.care.rules.view import legal_moves
from chalkdeck.care.saved_game import CareGame
from chalkdeck.core.match import Match, Record
from chalkdeck.games.seating import Seat, Seating
from chalkdeck.text.catalogue import Catalogue


class Stage(Enum):
    COVERED = auto()
    CHOOSE = auto()
    WARNING = auto()
    """A move that would empty the budget waits for a second thought."""
    WAITING = auto()
    """The turn is being taken on another device."""
    REVIEW = auto()
    """A round is being gone through."""
    OVER = auto()


class MoveEntry:
    """Turns taps into moves. It knows no widgets."""

    def __init__(self, game: CareGame, on_round: Callable[[], None]) -> None:
        self.game, self._on_round = game, on_round
        self.revision = 0
        self.uncovered = False
        self.picked: int | None = None
        self.picked_public: int | None = None
        self.public_last = False
        """Whether a public card was the last to be tapped, and so is the one to describe."""
        self.risky: Move | None = None
        self._begin_move()

    @property
    def stage(self) -> Stage:
        if self.game.step is not None:
            return Stage.REVIEW
        if self.view.outcome:
            return Stage.OVER
        if self.game.covered and not self.uncovered:
            return Stage.COVERED
        return Stage.WARNING if self.risky else Stage.CHOOSE

    def caption(self, say: Catalogue) -> str:
        return say("code.shown", code=self.game.code)

    @property
    def last_round(self) -> tuple[Happening, ...]:
        return next((turn.events for turn in reversed(self.game.match.turns) if turn.events), ())

    def names(self, say: Catalogue) -> list[str]:
        return Seating(tuple(Seat(name=name) for name in self.game.names)).names(say)

    def markers(self) -> tuple[Markers, Markers]:
        """The markers on show, and where they stood before the last step or round."""
        settings, step = self.game.match.settings, self.game.step
        rounds = [turn.events for turn in self.game.match.turns if turn.events]
        start = Markers(settings.case.statuses, settings.by_level.budget, settings.case.level)
        before = rounds[-2][-1].markers if len(rounds) > 1 else start
        if step is None:
            return self.view.markers, before
        return rounds[-1][step].markers, rounds[-1][step - 1].markers if step else before

    def move_for(self, action: Action) -> Move | None:
        """The move that the tapped cards would make with this action, if it is legal."""
        card = "" if self.picked is None else self.view.hand[self.picked].id
        public = "" if self.picked_public is None else self.view.public[self.picked_public].id
        cards = {Action.PLAY: [card], Action.APPLY: [card], Action.PICK: [card, public]}
        move = Move(action, *cards.get(action, []))
        return move if move in self.legal else None

    def pick(self, position: int, public: bool) -> None:
        """A second tap puts a card back."""
        if public:
            self.picked_public = None if position == self.picked_public else position
        else:
            self.picked = None if position == self.picked else position
        self.public_last = public

    def propose(self, move: Move) -> None:
        # The table is the referee here, and counts the face-down cards too.
        match = self.game.match
        earlier = [match.view(each.seat).choices[at] for at, each in enumerate(self.view.choices)]
        empties = partial(would_empty_budget, match.settings, self.view.markers)
        if empties([*earlier, choice_of(self.view, move)]) and not empties(earlier):
            self.risky = move
        else:
            self.make(move)

    def make(self, move: Move) -> None:
        seat = self.view.seat
        happenings = self._play(move)
        self.game.played_open &= not self.game.covered
        self._begin_move()
        self.uncovered &= self.view.seat == seat
        if happenings:
            self.game.step = 0
            self._on_round()

    def _play(self, move: Move) -> tuple[Happening, ...]:
        return self.game.match.play(move)

    def go_back_to(self, moves: int) -> None:
        """Undo, or try another way. A finished game is kept to come back to."""
        if self.view.outcome and not self.game.finished:
            self.game.finished = self.game.match.record.moves
        self.game.match.rewind(moves)
        self.game.step, self.uncovered = None, False
        self._begin_move()

    @property
    def replaying(self) -> bool:
        return self.game.finished not in ((), self.game.match.record.moves)

    def switch_games(self) -> None:
        """Between the finished game and the other way that was tried."""
        game = self.game
        moves, game.replay = (
            (game.finished, game.match.record.moves) if self.replaying else (game.replay, ())
        )
        game.match, game.step = (
            Match(CARE, Record(game.match.settings, game.match.seed, moves)),
            None,
        )
        self.uncovered = False
        self._begin_move()

    def _begin_move(self) -> None:
        self.revision += 1
        self.picked = self.picked_public = self.risky = None
        self.view = self.game.match.view(self.game.match.to_move or 0)
        self.legal = legal_moves(self.view)
