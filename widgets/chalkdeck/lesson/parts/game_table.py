"""The real table of any game, as an ordinary widget."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import traitlets as t

from chalkdeck.core.chance import Chance
from chalkdeck.core.errors import Refused
from chalkdeck.games.controller import GameController
from chalkdeck.games.game_match import GameMatch, in_words
from chalkdeck.games.many_games import AuthorsBot, as_bot
from chalkdeck.games.plan import SHORT_SEEDS
from chalkdeck.games.seating import PUPIL, Seat
from chalkdeck.kit.base.widget import Tap
from chalkdeck.kit.controls import Button, Group, action
from chalkdeck.kit.dialog import Content
from chalkdeck.lesson.parts.part import Part
from chalkdeck.text.catalogue import Catalogue


class GameTable(Part, layout="game-table"):
    """A match to play by tapping. It follows moves made from Python, and they follow it.

    >>> table = GameTable(arithmetic.deal(seed=7), names=["Ann", "Robot"], bots={1: "greedy"})
    """

    def __init__(
        self,
        match: GameMatch,
        names: Sequence[str] = (),
        bots: Mapping[int, AuthorsBot] | None = None,
        *,
        language: str | None = None,
    ) -> None:
        if not isinstance(match, GameMatch):
            raise TypeError("GameTable takes a match, as in GameTable(arithmetic.deal(players=2))")
        self.match, game = match, match._played.game
        if names or bots:
            with in_words(language or match._language):
                _seat(match._played, names, bots or {})
        self._view = game.view()
        self._debrief = self._view.debrief
        self._shown: GameController | None = None
        self._callbacks: list[Callable[[int, Any], object]] = []
        self._told = len(match.moves)
        screens = {"table": self._view} | ({"debrief": self._debrief} if self._debrief else {})
        super().__init__(language or match._language, **screens)
        match._watchers.append(self._follow)
        for widget in self.kit_widgets():
            widget._listen("tapped", match._changed)

    def on_move(self, callback: Callable[[int, Any], object], remove: bool = False) -> None:
        """Call `callback(seat, move)` after each move, however it was made."""
        self._callbacks = [each for each in self._callbacks if each != callback]
        self._callbacks += [] if remove else [callback]

    def for_the_plan(self) -> list[str]:
        played, say = self.match._played, self.say
        return [say.listed(played.names(say)), *[played.caption(say)] * self.match._seeded]

    def facts(self) -> tuple[object, ...]:
        played = self.match._played
        return played.game.name, played.values, self.match._seeded and self.match.seed

    def in_play(self) -> bool:
        return self.match.to_move is not None

    def games_to_hand_in(self) -> list[GameController]:
        return [self.match._played] if self._debrief and self.match.moves else []

    def repeats(self, tap: Tap) -> bool:
        return not (self._debrief and self._debrief.only_reads(tap))

    def __repr__(self) -> str:
        return f"GameTable({self.match!r})"

    def _repr_html_(self) -> str:
        return self.match._repr_svg_()

    @t.observe("seed")
    def _take_chance(self, _: object) -> None:
        """A match with no seed of its own takes the lesson's, so a reload deals the same."""
        if not (self.match._seeded or self.match.moves):
            self.match._deal_again(Chance(self.seed, "table").below(SHORT_SEEDS))

    def _follow(self) -> None:
        self._draw()
        played = self.match._played
        moved, self._told = len(played.match.turns) == self._told + 1, len(played.match.turns)
        if moved:
            seat, move = played.match.turns[-1].seat, played.last_move
            for callback in self._callbacks:
                callback(seat, move)

    def _draw(self) -> None:
        say, played = self.say, self.match._played
        if played is not self._shown:
            self._view.sit(played)
            self._shown = played
        menu = action(say, "menu", partial(self._view.show, self._menu), "menu")
        self._view.draw(say, (menu,) * bool(played.game.options), self._after_game(say))
        (self.add_class if self._view.looking_back else self.remove_class)("cd-looking-back")

    def _after_game(self, say: Catalogue) -> tuple[Button, ...]:
        if self._debrief:
            return ()
        seed = Chance(self.match.seed, "again").below(SHORT_SEEDS)
        return (action(say, "again", partial(self.match._deal_again, seed), "play", primary=True),)

    def _menu(self, say: Catalogue) -> Content:
        ways = Group("ways-out", tuple(self._view.menu_buttons(say)))
        return say("action.menu"), [*self._view.option_groups(say), ways]


def _seat(played: GameController, names: Sequence[str], bots: Mapping[int, AuthorsBot]) -> None:
    count = len(played.seats)
    if isinstance(names, str) or len(names) > count:
        raise Refused("names_and_seats", players=count)
    for seat in bots:
        if seat not in range(count):
            raise Refused("no_seat", seat=seat, last=count - 1)
    own = {f"bot {seat}": as_bot(played.game, bot) for seat, bot in bots.items()}
    played.game = replace(played.game, bots={**played.game.bots, **own})
    named = [*names, *[""] * count][:count]
    seats = [Seat(f"bot {at}" if at in bots else PUPIL, name) for at, name in enumerate(named)]
    played.follow((), seats)
