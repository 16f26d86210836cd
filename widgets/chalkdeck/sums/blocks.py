"""Base-ten blocks to move by hand."""

from collections.abc import Callable, Sequence
from typing import Any

import traitlets as t

from chalkdeck.kit.base.still import Grid, Heading, Piece
from chalkdeck.kit.base.widget import KitWidget

PLACES = 4
MOST_IN_A_COLUMN = 20
"""Room for two digits and a carry, or for a digit and a broken ten."""

_MOVES = {"add": {0: 1}, "take": {0: -1}, "bundle": {0: -10, 1: 1}, "break": {0: -1, -1: 10}}
"""What each does to its own column (0), and to those on its left (1) and right (-1)."""


class Blocks(KitWidget, part="blocks"):
    """Blocks in place-value columns: add, take away, bundle ten into one, break one into ten.

    >>> blocks = Blocks(43)
    >>> blocks.on_change(print)
    """

    value = t.Int(0, min=0, max=10**PLACES - 1, help="The number. A new one is laid out by digit.")
    counts = t.List(
        t.Int(min=0, max=MOST_IN_A_COLUMN),
        [0] * PLACES,
        maxlen=PLACES,
        help="How many ones, tens, hundreds and thousands there are, up to 20 of each.",
    )
    places = t.Int(PLACES, min=1, max=PLACES, help="How many columns there are, from the ones.")
    enabled = t.Bool(True, help="Whether the blocks can be moved.").tag(sync=True)
    _shown: "t.Dict[str, Any]" = t.Dict().tag(sync=True)

    def __init__(self, value: int = 0, **traits: Any) -> None:
        self._news: tuple[str, int] | None = None
        """The sentence about the last move, and the place that it is about."""
        counts = traits.pop("counts", None)
        super().__init__(value=value, **traits)
        if counts is not None:
            self.counts = counts
        if value and value != self.value:
            raise t.TraitError(f"counts makes {self.value}, but value is {value}")
        self._show()

    def on_change(self, callback: Callable[[int], object], remove: bool = False) -> None:
        """Call `callback(value)` after each move by hand, bundling and breaking included."""
        self._listen("change", callback, remove)

    def _handle(self, intent: str, value: Any) -> None:
        if not (self.enabled and intent in self._moves_at(value)):
            return
        hindrance = self._hindrance(intent, value)
        with self.hold_sync():
            if not hindrance:
                self.counts = self._after(intent, value)
            self._news = hindrance or (f"done.{intent}", value)
            self._show()
        if not hindrance:
            self._tell("change", self.value)

    def _still(self) -> list[Piece]:
        rows = ([column[row] for column in self._shown["columns"]] for row in ("name", "count"))
        return [Heading(self._shown["equation"]), Grid(rows)]

    def _moves_at(self, place: object) -> list[str]:
        if type(place) is not int:
            return []
        on_the_mat = range(self.places)
        return [move for move, to in _MOVES.items() if all(place + at in on_the_mat for at in to)]

    def _after(self, move: str, place: int) -> list[int]:
        return [count + _MOVES[move].get(at - place, 0) for at, count in enumerate(self.counts)]

    def _hindrance(self, move: str, place: int) -> tuple[str, int] | None:
        after = self._after(move, place)
        if after[place] < 0:
            can_break = move == "take" and any(after[place + 1 :])
            return "few" if move == "bundle" else "break_first" if can_break else "none", place
        if _worth(after) >= 10**self.places:
            return "largest", place
        return ("full", after.index(max(after))) if max(after) > MOST_IN_A_COLUMN else None

    @t.validate("value", "counts", "places")
    def _on_the_mat(self, proposal: t.Bunch) -> Any:
        name, given = proposal.trait.name, proposal.value
        value = given if name == "value" else _worth(given) if name == "counts" else self.value
        places = given if name == "places" else self.places
        if value >= 10**places:
            raise t.TraitError(f"{value} does not fit in {places} places")
        return [*given, *[0] * (PLACES - len(given))] if name == "counts" else given

    @t.observe("value", "counts", "places", "language")
    def _follow(self, change: t.Bunch) -> None:
        if change.name == "counts":
            self.value, self._news = _worth(self.counts), None
        elif self.value != _worth(self.counts):
            self.counts = [self.value // 10**place % 10 for place in range(PLACES)]
        self._show()

    def _show(self) -> None:
        say, places = self.say, range(self.places)[::-1]
        held = [place for place in places if self.counts[place]] or [0]
        parts = " + ".join(str(self.counts[place] * 10**place) for place in held)
        counted = say("blocks.and").join(self._count(place, self.counts[place]) for place in held)
        self._shown = {
            "columns": [self._column(place) for place in places],
            "equation": f"{parts} = {self.value}" if held[1:] else parts,
            "news": self._sentence(*self._news) if self._news else say("blocks.how"),
            "state": say("blocks.state", counted=counted, value=self.value),
        }

    def _column(self, place: int) -> dict[str, object]:
        return {
            "place": place,
            "name": self.say(f"place.{place}.column"),
            "count": self.counts[place],
            "counted": self._count(place, self.counts[place]),
            "moves": {
                move: {
                    "spoken": self._sentence(f"move.{move}", place),
                    "possible": not self._hindrance(move, place),
                }
                for move in self._moves_at(place)
            },
        }

    def _sentence(self, key: str, place: int) -> str:
        return self.say(
            f"blocks.{key}",
            column=self.say(f"place.{place}.column"),
            one=self._count(place, 1),
            ten=self._count(place, 10),
            larger=self._count(min(place + 1, PLACES - 1), 1),
            smaller=self._count(max(place - 1, 0), 10),
            largest=10**self.places - 1,
        )

    def _count(self, place: int, count: int) -> str:
        return self.say(f"place.{place}.count", count=count)


def _worth(counts: Sequence[int]) -> int:
    return sum(count * int(10**place) for place, count in enumerate(counts))
