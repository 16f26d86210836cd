"""A game in play, as a script sees it."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from chalkdeck.core.errors import Refused
from chalkdeck.drawing.svg import to_svg
from chalkdeck.games import saved_game
from chalkdeck.games.controller import GameController
from chalkdeck.games.description import GameDescription
from chalkdeck.games.plan import Plan
from chalkdeck.games.seating import Seat
from chalkdeck.text.catalogue import catalogue, worded
from chalkdeck.text.languages import DEFAULT, read_language


@contextmanager
def in_words(language: str) -> Iterator[str]:
    """A script has no page to word a refusal, so the error itself carries the sentence."""
    spoken = DEFAULT
    try:
        spoken = read_language(language)
        yield spoken
    except Refused as refused:
        raise worded(refused, spoken) from None


class GameMatch:
    """What `deal` gives. Seats count from 0. Whatever it refuses is a `ValueError`."""

    def __init__(self, played: GameController, language: str, seeded: bool = True) -> None:
        self._played, self._language, self._seeded = played, language, seeded
        self._watchers: list[Callable[[], object]] = []
        self._seed_near: Callable[[int], int] = int
        """For dealing again, in a mode that not every deal suits."""

    @property
    def to_move(self) -> int | None:
        """A seat, or None at the end."""
        return self._played.match.to_move

    @property
    def outcome(self) -> Any:
        """How the game ended, or None until it has."""
        return None if self.to_move is not None else self._played.outcome

    @property
    def players(self) -> int:
        return len(self._played.seats)

    @property
    def seed(self) -> int:
        return self._played.match.seed

    @property
    def moves(self) -> list[str]:
        """Those made so far, in their notation."""
        return list(self._played.match.record.moves)

    def view(self, seat: int) -> Any:
        """What that seat may see."""
        with in_words(self._language):
            if seat not in range(self.players):
                raise Refused("no_seat", seat=seat, last=self.players - 1)
        return self._played.match.view(seat)

    def legal_moves(self) -> list[Any]:
        """For the seat to move, each once. `str(move)` is its notation."""
        if (seat := self.to_move) is None:
            return []
        moves = self._played.game.rules.legal_moves(self._played.match.view(seat))
        return list({str(move): move for move in moves}.values())

    def play(self, move: object) -> None:
        """A move or its notation. One that is refused changes nothing."""
        with in_words(self._language):
            try:
                self._played.make(self._played.game.rules.read_move(" ".join(str(move).split())))
            except Refused as refused:
                if refused.code != "unplayable":  # whose sentence speaks of the screen
                    raise
                raise Refused("does_not_fit", **refused.values) from None
        self._changed()

    def undo(self) -> None:
        """Take back the last move, whoever made it."""
        with in_words(self._language):
            if not (length := len(self._played.match.turns)):
                raise Refused("nothing_to_undo")
        self._played.go_back_to(length - 1)
        self._changed()

    def save(self, path: str | Path) -> None:
        """Write the deal and the moves to a file, for `load`."""
        text = saved_game.write(self._dealt(self.seed, [Seat()] * self.players, self.moves))
        Path(path).write_text(text, encoding="utf-8")

    def __repr__(self) -> str:
        played, say = self._played, catalogue(self._language)
        return f"<{played.game.name}, seed {self.seed}: {played.glance(say).detail}>"

    def _repr_svg_(self) -> str:
        figure = self._played.picture(catalogue(self._language))
        return to_svg(figure).replace("<svg ", f'<svg width="{figure.width}" ', 1)

    def _deal_again(self, seed: int) -> None:
        self._played = self._dealt(self._seed_near(seed), list(self._played.seats), [])
        self._changed()

    def _dealt(self, seed: int, seats: list[Seat], moves: list[str]) -> GameController:
        old = self._played
        return old.game.controller(old.game, old.values, seed, seats, moves, old.options)

    def _changed(self) -> None:
        for watcher in self._watchers:
            watcher()


def deal(plan: Plan, seed: int | None, language: str, **values: object) -> GameMatch:
    with in_words(language) as spoken:
        plan.values |= values
        plan.seed = plan.seed if seed is None else str(seed)
        return GameMatch(plan.deal(), spoken, seeded=seed is not None)


def load(game: GameDescription, path: str | Path, language: str) -> GameMatch:
    with in_words(language) as spoken:
        text = Path(path).read_text(encoding="utf-8-sig", errors="replace")
        try:
            return GameMatch(saved_game.read(game, text), spoken)
        except Refused as refused:
            why = "newer_game_file" if refused.code == "newer_save" else "bad_game_file"
            raise Refused(why, file=Path(path).name) from None
