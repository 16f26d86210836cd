"""An author's own game: a few plain functions, made into a description."""

import random
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import KW_ONLY, dataclass, field, replace
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from chalkdeck.core import game as core
from chalkdeck.core.typed import check_among
from chalkdeck.drawing.shapes import Figure, Label
from chalkdeck.games import game_match, settings
from chalkdeck.games.controller import GameController
from chalkdeck.games.description import GameDescription
from chalkdeck.games.game_match import GameMatch
from chalkdeck.games.many_games import AuthorsBot, as_bot
from chalkdeck.games.plan import Plan
from chalkdeck.games.settings import Values
from chalkdeck.text.catalogue import Catalogue
from chalkdeck.text.languages import DEFAULT

if TYPE_CHECKING:
    from chalkdeck.games.view import GameView


@dataclass(frozen=True)
class Game:
    """A turn-taking game. Its functions must depend on nothing but their arguments."""

    name: str
    _: KW_ONLY
    players: range
    start: Callable[..., Any]
    """`start(players, chance, **settings)` gives the first state. `chance` is a seeded `Random`."""
    to_move: Callable[[Any], int | None]
    """The seat whose turn it is in a state, or None at the end."""
    legal_moves: Callable[[Any], Iterable[Any]]
    """From the view of the seat to move. `str(move)` is a move's notation, and its button."""
    play: Callable[[Any, Any], Any]
    """`play(state, move)` gives the next state. It is given legal moves only."""
    winners: Callable[[Any], Collection[int]]
    """The seats that have won, from a view of the ended game."""
    show: Callable[[Any], str]
    """A view as lines of text. The first is shown large."""
    view: Callable[[Any, int], Any] = field(default=lambda state, seat: state)
    """`view(state, seat)` gives what a seat may see. By default, everything."""
    bots: Mapping[str, AuthorsBot] = field(default_factory=dict)
    """Besides "random", which every game has."""

    def deal(
        self,
        players: int | None = None,
        seed: int | None = None,
        language: str = DEFAULT,
        **more: Any,
    ) -> GameMatch:
        """Further settings go to `start`. They are saved with the game, so must be plain JSON."""
        count = self.players[0] if players is None else players
        return game_match.deal(_OwnPlan(self._description), seed, language, players=count, **more)

    def load(self, path: str | Path, language: str = DEFAULT) -> GameMatch:
        return game_match.load(self._description, path, language)

    @cached_property
    def _description(self) -> GameDescription:
        def start(values: Values, seed: int) -> Any:
            return self.start(chance=random.Random(seed), **values)

        def legal_moves(view: Any) -> list[Any]:
            return list(self.legal_moves(view))

        rules = core.Game(start, self.to_move, self._apply, self.view, legal_moves, str)
        game = GameDescription(
            self.name,
            "",
            rules,
            (settings.players(self.players),),
            dict,
            _own_view,
            bots={"random": lambda view, chance: chance.pick(legal_moves(view))},
            stand_in="random",
            controller=partial(OwnController, self),
        )
        own = {name: as_bot(game, bot) for name, bot in self.bots.items()}
        return replace(game, bots={**game.bots, **own})

    def _apply(self, state: Any, seat: int, move: object) -> tuple[Any, tuple[Any]]:
        """Its one event is the move itself, which may have come as its notation."""
        legal = {str(each): each for each in self.legal_moves(self.view(state, seat))}
        check_among(str(move), legal)
        return self.play(state, legal[str(move)]), (legal[str(move)],)


class _OwnPlan(Plan):
    def _settled(self, values: Values, seed: int) -> Values:
        return values | super()._settled(values, seed)


class OwnController(GameController):
    def __init__(self, own: Game, *dealt: Any, **more: Any) -> None:
        self.own = own
        super().__init__(*dealt, **more)

    @property
    def outcome(self) -> tuple[int, ...]:
        return tuple(self.own.winners(self.match.view(0)))

    @property
    def last_move(self) -> Any:
        return self.match.turns[-1].events[0]

    def caption(self, say: Catalogue) -> str:
        return self.own.name

    def score(self, seat: int) -> Values:
        return {"won": self.match.to_move is None and seat in self.outcome}

    def lines(self, say: Catalogue) -> list[str]:
        return say.text(self.own.show(self.view)).splitlines() or [""]

    def picture(self, say: Catalogue) -> Figure:
        first, *rest = lines = self.lines(say)
        labels = [Label(300, 40, first, min(40, 1000 / (len(first) + 1)))]
        labels += [Label(300, 95 + 30 * at, line, 20, bold=False) for at, line in enumerate(rest)]
        return Figure(tuple(labels), say.paragraph(*lines), 600, 85 + 30 * len(rest))

    def _view_on_show(self) -> Any:
        """While a bot thinks, a person's: the bot's may have secrets."""
        people = (at for at, seat in enumerate(self.seats) if not seat.bot)
        return self.match.view(next(people, 0)) if self.bot_to_move else super()._view_on_show()


def _own_view() -> "GameView":
    from chalkdeck.games.own_view import OwnView

    return OwnView()
