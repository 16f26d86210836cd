"""A game in play: its match, seats, bots and undo, and the log that it may share."""

import time
from collections.abc import Callable, Hashable, Iterable, Sequence
from itertools import product
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from chalkdeck.core.errors import Refused
from chalkdeck.core.match import Match, Record
from chalkdeck.core.number_cards import Card
from chalkdeck.drawing.shapes import Figure
from chalkdeck.games.journal import Journal, OwnJournal
from chalkdeck.games.seating import Seat, names
from chalkdeck.games.settings import Values
from chalkdeck.text.catalogue import Catalogue

if TYPE_CHECKING:
    from chalkdeck.games.description import GameDescription


class Call(NamedTuple):
    """A number that a player called for a card, and which says something of what they know."""

    number: int
    card: Card
    called: int


class Glance(NamedTuple):
    """A table in a few words, none of them secret."""

    headline: str
    detail: str
    turn: int | None
    label: str = ""
    """What the headline counts."""


class Figures(Protocol):
    """Results that are slow to work out, by a key that says what they are of."""

    def get(self, key: str, /) -> str | None: ...

    def __setitem__(self, key: str, figures: str, /) -> None: ...


class SharedLog(Protocol):
    """Where a match that several devices follow is saved. Any other is saved by its page."""

    own: int | None
    """This device's seat. None on the board, which sees no hand and makes no move."""

    @property
    def name(self) -> str:
        """No other match has it, and it tells nothing of the deal."""

    @property
    def live(self) -> bool:
        """Other tables may still be playing this deal."""

    @property
    def journal(self) -> Journal: ...

    @property
    def figures(self) -> Figures: ...

    def caption(self, say: Catalogue) -> str: ...

    def commit(self, turn: int, seat: int, move: str, call: Call | None) -> None:
        """Raises `Refused` if another device was first."""


class GameController:
    """It knows no widgets. A game whose moves take several taps adds those in a subclass."""

    match: Match[Any, Any, Any, Any, Any]
    view: Any
    """What this screen may show."""

    def __init__(
        self,
        game: "GameDescription",
        values: Values,
        seed: int,
        seats: Sequence[Seat],
        moves: Iterable[str] = (),
        options: Values | None = None,
        log: SharedLog | None = None,
    ) -> None:
        self.game, self.seats, self.log = game, tuple(seats), log
        self.values = game.defaults | values | {"players": len(seats)}
        self.options = {each.name: each.default for each in game.options} | (options or {})
        self.match = Match(game.rules, Record(game.agree(self.values), seed, tuple(moves)))
        self.revision = 0
        """Counts moves and undos, so it never repeats."""
        self.moved_at = 0
        """When the last move was made at this screen, in seconds. 0 if that is not known."""
        self.uncovered = False
        self.own_journal = OwnJournal()
        self._codes: dict[Hashable, str] = {}
        self.on_move: Callable[[], object] = lambda: None
        self._begin_move()

    @property
    def code(self) -> str:
        """Written once for each choice of options, since a care game's takes long."""
        if (chosen := tuple(self.options.values())) not in self._codes:
            self._codes[chosen] = self.game.write_code(self.values | self.options, self.match.seed)
        return self._codes[chosen]

    def is_dealt_by(self, code: str) -> bool:
        """With whichever options."""
        ways = product(*([(o.name, way) for way in o.options] for o in self.game.options))
        written = (self.game.write_code(self.values | dict(way), self.match.seed) for way in ways)
        return code in written

    def caption(self, say: Catalogue) -> str:
        """A shared table does not show its code, which would deal every hand."""
        if self.log:
            return self.log.caption(say)
        return say("code.shown", code=self.code) if self.code else say("house.no_code")

    def names(self, say: Catalogue) -> list[str]:
        return names(say, self.seats)

    def glance(self, say: Catalogue) -> Glance:
        over, played = self.match.to_move is None, len(self.match.turns)
        detail = say("end.game_over") if over else say("room.tables.played", count=played)
        return Glance("", detail, self.match.to_move)

    def picture(self, say: Catalogue) -> Figure:
        """For a cell that has no widgets."""
        return Figure((), self.glance(say).detail, height=1)

    def score(self, seat: int) -> Values:
        """Plain figures for a seat, as the match now stands, with "won" among them."""
        return {"won": False}

    @property
    def outcome(self) -> Any:
        """How the game ended, once it has."""
        return self.match.view(0).outcome

    @property
    def journal(self) -> Journal:
        return self.log.journal if self.log else self.own_journal

    @property
    def last_move(self) -> Any:
        return self.match.turns[-1].move

    @property
    def stage(self) -> Hashable:
        """What the table is waiting for, within one move."""
        return None

    @property
    def covered(self) -> bool:
        return bool(self.options.get("covered")) and not self.log

    @property
    def open_hands(self) -> bool:
        return not (self.log or self.covered)

    @property
    def bot_to_move(self) -> bool:
        return (seat := self.match.to_move) is not None and self.seats[seat].bot

    @property
    def acts_here(self) -> bool:
        """Every device at a shared table may move for a bot, and the log takes the first."""
        if not self.log:
            return True
        own = self.log.own
        return own is not None and (self.match.to_move == own or self.bot_to_move)

    def make(self, move: Any) -> None:
        """Raises `Refused`, and then nothing has changed."""
        seat, turn, log = self.match.to_move, len(self.match.turns), self.log
        if log and self._is_anyones(move):
            seat = log.own
        elif not self.acts_here:
            raise Refused("out_of_turn")
        self.match.play(move)
        if log:
            try:
                if seat is None:
                    raise Refused("out_of_turn")
                log.commit(turn, seat, str(move), self._call_in(move))
            except Refused:
                self.match.rewind(turn)
                raise
        self.uncovered &= self.match.to_move == seat
        self.moved_at = int(time.time())
        self._begin_move()
        self._moved()

    def play_bot(self) -> None:
        seat, match = self.match.to_move, self.match
        if seat is not None and self.bot_to_move and self.acts_here:
            bot = self.game.bots[self.seats[seat].occupant]
            try:
                self.make(bot(match.view(seat), match.bots_chance()))
            except Refused as refused:
                if refused.code != "stale":
                    raise

    def follow(self, moves: Sequence[str], seats: Sequence[Seat]) -> None:
        """Take up what has happened on other devices."""
        for move in moves:
            self.match.play_written(move)
        if moves or tuple(seats) != self.seats:
            self.seats = tuple(seats)
            self._begin_move()

    @property
    def can_undo(self) -> bool:
        return self._undo_length() is not None

    def undo(self) -> None:
        if (length := self._undo_length()) is not None:
            self.go_back_to(length)

    def go_back_to(self, length: int) -> None:
        self.match.rewind(length)
        self.uncovered = False
        self._begin_move()

    def notes(self) -> Values:
        """Whatever else is saved with the game, as JSON."""
        return {}

    def resume(self, saved: Values) -> None:
        """Take up the `notes` of a saved game. Raises `ValueError` if they are unsound."""

    def leave(self) -> None:
        """The table is about to go off the screen."""

    def _undo_length(self) -> int | None:
        """To before a person's last move. A bot's alone would only be made again."""
        turns, only_bots = self.match.turns, all(seat.bot for seat in self.seats)
        for length in reversed(range(len(turns))):
            turn = turns[length]
            if only_bots or self._is_anyones(turn.move) or not self.seats[turn.seat].bot:
                return length
        return None

    def _is_anyones(self, move: Any) -> bool:
        """Whether any person at the table may make this move, such as dealing again."""
        return False

    def _call_in(self, move: Any) -> Call | None:
        """`view` is still that from before the move."""
        return None

    def _moved(self) -> None:
        self.on_move()

    def _begin_move(self) -> None:
        self.revision += 1
        self.view = self._view_on_show()

    def _view_on_show(self) -> Any:
        seat = self.log.own if self.log else self.match.to_move
        view = self.match.view(seat or 0)
        return self._concealed(view) if self.log and seat is None else view

    def _concealed(self, view: Any) -> Any:
        """A seat's view without its secrets."""
        return view
