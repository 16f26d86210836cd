"""A care game as it is played at one screen: what has been tapped so far, and what comes next."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from enum import Enum, auto
from functools import partial

from chalkdeck.care.pictures.faces import how_far
from chalkdeck.care.pictures.statuses import SYMBOLS
from chalkdeck.care.pictures.still import still
from chalkdeck.care.rules.game import CARE, CareMatch, choice_of
from chalkdeck.care.rules.moves import Action, Move
from chalkdeck.care.rules.phases import would_empty_budget
from chalkdeck.care.rules.state import Happening, Markers, Outcome
from chalkdeck.care.rules.view import View, legal_moves
from chalkdeck.core import stored
from chalkdeck.core.match import Match, Record
from chalkdeck.drawing.shapes import Figure
from chalkdeck.games.controller import GameController, Glance
from chalkdeck.games.journal import NotedMove, OwnJournal, Way
from chalkdeck.games.seating import Seat
from chalkdeck.games.settings import Values
from chalkdeck.text.catalogue import Catalogue


class Stage(Enum):
    COVERED = auto()
    CHOOSE = auto()
    WARNING = auto()
    """A move that would empty the budget waits for a second thought."""
    WAITING = auto()
    """The turn is a bot's, or is being taken on another device."""
    REVIEW = auto()
    """A round is being gone through. Each device does that at its own pace."""
    OVER = auto()


@dataclass
class _Notes:
    step: int | None
    finished: Way
    other_ways: list[Way]
    played_open: bool


class MoveEntry(GameController):
    """Turns taps into moves."""

    match: CareMatch
    view: View
    picked: int | None
    picked_public: int | None
    risky: Move | None
    step: int | None = None
    """While a round is being gone through, the step on show."""
    finished: Way = ()
    """The game as it was first finished, once another way has been tried."""
    other_ways: tuple[Way, ...] = ()
    """Those that were tried, and are not on show."""
    played_open = True
    """No move was made with the hands covered, so everyone knew every hand."""
    public_last = False
    """Whether a public card was the last to be tapped, and so is the one to describe."""

    @property
    def stage(self) -> Stage:
        if self.step is not None:
            return Stage.REVIEW
        if self.view.outcome:
            return Stage.OVER
        if self.bot_to_move or not self.acts_here:
            return Stage.WAITING
        if self.covered and not self.uncovered:
            return Stage.COVERED
        return Stage.WARNING if self.risky else Stage.CHOOSE

    @property
    def last_round(self) -> tuple[Happening, ...]:
        return next((turn.events for turn in reversed(self.match.turns) if turn.events), ())

    @property
    def set_aside(self) -> list[NotedMove]:
        return self.own_journal.set_aside(self.match.record.moves)

    def glance(self, say: Catalogue) -> Glance:
        view = self.view
        statuses = " ".join(map("{}{}".format, SYMBOLS.values(), view.markers.statuses))
        detail, label = f"{statuses} · {how_far(say, view)}", say("widget.budget.title")
        return Glance(str(view.markers.budget), detail, self.match.to_move, label)

    def picture(self, say: Catalogue) -> Figure:
        return still(say, self.view, how_far(say, self.view))

    def score(self, seat: int) -> Values:
        view = self.match.view(seat)
        return {
            "won": view.outcome is Outcome.WON,
            "outcome": str(view.outcome),
            "case": view.settings.case.id,
            "rounds": view.round,
            "budget": view.markers.budget,
        }

    def markers(self) -> tuple[Markers, Markers]:
        """The markers on show, and where they stood before the last step or round."""
        rounds = [turn.events for turn in self.match.turns if turn.events]
        start, step = Markers.at_start(self.match.settings), self.step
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
        match = self.match
        earlier = [match.view(each.seat).choices[at] for at, each in enumerate(self.view.choices)]
        empties = partial(would_empty_budget, match.settings, self.view.markers)
        if empties([*earlier, choice_of(self.view, move)]) and not empties(earlier):
            self.risky = move
        else:
            self.make(move)

    def follow(self, moves: Sequence[str], seats: Sequence[Seat]) -> None:
        known = len(self.match.turns)
        super().follow(moves, seats)
        if any(turn.events for turn in self.match.turns[known:]):
            self.step = 0

    def go_back_to(self, length: int) -> None:
        """Undo, or try another way. A game that has ended is kept to come back to."""
        if self.view.outcome:
            self._keep_this_way()
        self.step = None
        super().go_back_to(length)

    def switch_to(self, way: Way) -> None:
        self._keep_this_way()
        self.other_ways = tuple(each for each in self.other_ways if each != way)
        self.match, self.step = self.played_out(way), None
        super().go_back_to(len(way))

    def played_out(self, way: Way) -> CareMatch:
        return Match(CARE, Record(self.match.settings, self.match.seed, way))

    def notes(self) -> Values:
        notes = _Notes(self.step, self.finished, list(self.other_ways), self.played_open)
        return vars(notes) | {"journal": asdict(self.own_journal)}

    def resume(self, saved: Values) -> None:
        notes = stored.checked(_Notes, saved)
        self.own_journal = stored.checked(OwnJournal, saved.get("journal", {}))
        noted = (each.before + (each.move,) * bool(each.move) for each in self.set_aside)
        for way in (notes.finished, *notes.other_ways, *noted):
            self.played_out(way)
        if notes.step is not None and notes.step not in range(len(self.match.turns[-1].events)):
            raise ValueError("no such step")
        self.step, self.played_open = notes.step, notes.played_open
        self.finished, self.other_ways = notes.finished, tuple(notes.other_ways)

    def _keep_this_way(self) -> None:
        way = self.match.record.moves
        self.finished = self.finished or way
        if way not in (self.finished, *self.other_ways):
            self.other_ways += (way,)

    def _moved(self) -> None:
        self.played_open &= self.open_hands
        self.own_journal.moved(self.match.record.moves)
        self.step = 0 if self.match.turns[-1].events else None
        super()._moved()

    def _begin_move(self) -> None:
        super()._begin_move()
        self.picked = self.picked_public = self.risky = None
        self.legal = legal_moves(self.view)

    def _concealed(self, view: View) -> View:
        face_down = (replace(c, card=None) if c.action is Action.PLAY else c for c in view.choices)
        return replace(view, hand=(), choices=tuple(face_down))
