"""The six kinds of problem, and their solutions."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from itertools import permutations
from typing import Self

from chalkdeck.core.errors import Refused
from chalkdeck.core.number_cards import Card
from chalkdeck.core.typed import excerpt, whole_number
from chalkdeck.practice.skills import CardSum
from chalkdeck.sums.calculation import HIGHEST_CALL, USUAL_LIMITS, result

MOST_CARDS = 6

Answer = tuple[int, ...]
"""Numbers that were typed, or positions that were tapped. Each kind says which. Empty is blank."""


class Kind(StrEnum):
    RESULT = "result"
    """The answer is the new number."""
    CHAIN = "chain"
    """The number after each card."""
    PLAYABLE = "playable"
    """The positions of the cards that can be played."""
    MISSING = "missing"
    """The position of the card that gives the number shown."""
    TARGET = "target"
    """The positions of some cards that lead to the number shown, in playing order."""
    MISTAKE = "mistake"
    """The position of the call shown that is wrong, then the right number."""


@dataclass(frozen=True)
class Problem:
    """A problem that has a solution; any other is refused."""

    kind: Kind
    number: int
    cards: tuple[Card, ...]
    shown: tuple[int, ...] = ()

    def __post_init__(self) -> None:
        cards = len(self.cards)
        shown = {Kind.MISSING: 1, Kind.TARGET: 1, Kind.MISTAKE: cards}.get(self.kind, 0)
        sound = (
            0 < cards <= (1 if self.kind is Kind.RESULT else MOST_CARDS)
            and len(self.shown) == shown
            and 0 <= self.number <= USUAL_LIMITS.ceiling
        )
        if not (sound and self.solution):
            raise Refused("bad_problem", text=excerpt(str(self).partition(" ")[2]))

    def __str__(self) -> str:
        return " ".join(map(str, (self.kind, self.number, *self.cards, *self.shown)))

    @classmethod
    def parse(cls, text: str) -> Self:
        """The inverse of `str`, as in "missing 24 +3 ×3 −8 12". Raises `ValueError`."""
        kind, number, *rest = text.split()
        cards = tuple(Card.parse(word) for word in rest if not word.isdigit())
        shown = tuple(whole_number(word, 0, HIGHEST_CALL) for word in rest if word.isdigit())
        return cls(Kind(kind), int(number), cards, shown)

    @classmethod
    def playing(cls, number: int, cards: Iterable[Card]) -> Self:
        """The result of one card, or a chain of several."""
        cards = tuple(cards)
        return cls(Kind.RESULT if len(cards) == 1 else Kind.CHAIN, number, cards)

    @cached_property
    def solution(self) -> Answer:
        """Of several ways to a target, a shortest."""
        positions, results = range(len(self.cards)), [each.result for each in self.lines()]
        match self.kind:
            case Kind.RESULT | Kind.CHAIN:
                return self.along(positions)
            case Kind.PLAYABLE:
                return tuple(at for at in positions if results[at] is not None)
            case Kind.MISSING:
                return tuple(at for at in positions if results[at] == self.shown[0])[:1]
            case Kind.TARGET:
                ways = (way for size in positions for way in permutations(positions, size + 1))
                return next((way for way in ways if self.along(way)[-1:] == self.shown), ())
            case Kind.MISTAKE:
                wrong = [(at, n) for at, n in enumerate(results) if n != self.shown[at]]
                return next(((at, n) for at, n in wrong if n is not None and len(wrong) == 1), ())

    def along(self, positions: Iterable[int]) -> tuple[int, ...]:
        """The number after each of these cards in turn. Empty if one cannot be played."""
        numbers = [self.number]
        for at in positions:
            if (reached := result(numbers[-1], self.cards[at])) is None:
                return ()
            numbers.append(reached)
        return tuple(numbers[1:])

    def lines(self) -> list[CardSum]:
        """Each card, on the number that it is shown with."""
        if self.kind is Kind.MISTAKE:
            return list(map(CardSum, (self.number, *self.shown), self.cards))
        return [CardSum(self.number, card) for card in self.cards]

    def working(self) -> list[CardSum]:
        """The sums that show why the solution is right."""
        solution, lines = self.solution, self.lines()
        match self.kind:
            case Kind.RESULT | Kind.CHAIN:
                return list(map(CardSum, (self.number, *solution), self.cards))
            case Kind.PLAYABLE:
                return lines
            case Kind.MISSING | Kind.MISTAKE:
                return [lines[solution[0]]]
            case Kind.TARGET:
                cards = (self.cards[at] for at in solution)
                return list(map(CardSum, (self.number, *self.along(solution)), cards))


@dataclass(frozen=True)
class Poll:
    """A question with choices. Its answer is the position of one."""

    question: str
    choices: tuple[str, ...]
    right: int | None = None


Asked = Problem | Poll
