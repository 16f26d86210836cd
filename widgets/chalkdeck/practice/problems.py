"""Problems and their solutions: six kinds with cards, and ordinary sums with or without a story."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from chalkdeck.core.errors import Refused
from chalkdeck.core.number_cards import Card
from chalkdeck.core.typed import excerpt, whole_number
from chalkdeck.practice.skills import CardSum
from chalkdeck.sums.calculation import HIGHEST_CALL, USUAL_LIMITS, result, results_of
from chalkdeck.sums.sum import Sum

MOST_CARDS = 6
LONGEST_STORY = 500
HIGHEST_KEYED = 999_999

Answer = tuple[int, ...]
"""Numbers that were typed, or positions that were tapped. Each kind says which. Empty is blank."""


class Kind(StrEnum):
    """Of a problem with cards."""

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


BY_CARDS = (Kind.PLAYABLE, Kind.MISSING, Kind.TARGET)
"""Those that are answered by tapping cards."""


class SumKind(StrEnum):
    """The answer is the number in the blank, and then any remainder."""

    SUM = "sum"
    STORY = "story"


class Problem(ABC):
    """Its `str` is the form that is stored, the same in every language."""

    kind: Kind | SumKind

    @property
    @abstractmethod
    def solution(self) -> Answer:
        """Empty only for a story that has no sum."""

    @abstractmethod
    def working(self) -> Sequence[CardSum | Sum]:
        """The sums that show why the solution is right."""

    @staticmethod
    def parse(text: str) -> "Problem":
        """The inverse of `str`. Raises `ValueError`.

        Such as "missing 24 +3 ×3 −8 12", "sum 28 + ☐ = 31" or "story 27 + 8: Mia has…".
        """
        head, _, story = text.partition(": ")
        kind, _, asked = head.strip().partition(" ")
        if kind in tuple(SumKind):
            return SumProblem(Sum.parse(asked) if asked else None, story)
        kind, number, *rest = text.split()
        cards = tuple(Card.parse(word) for word in rest if not word.isdigit())
        shown = tuple(whole_number(word, 0, HIGHEST_CALL) for word in rest if word.isdigit())
        return CardProblem(Kind(kind), int(number), cards, shown)

    @staticmethod
    def asking(asked: CardSum | Sum) -> "Problem":
        """For its plain answer. A card that cannot be played is refused."""
        if isinstance(asked, Sum):
            return SumProblem(asked)
        return Problem.playing(asked.number, [asked.card])

    @staticmethod
    def playing(number: int, cards: Iterable[Card]) -> "CardProblem":
        """The result of one card, or a chain of several."""
        cards = tuple(cards)
        return CardProblem(Kind.RESULT if len(cards) == 1 else Kind.CHAIN, number, cards)


@dataclass(frozen=True)
class SumProblem(Problem):
    """An ordinary sum, or a story. A story with no sum is left to the teacher to mark."""

    sum: Sum | None
    story: str = ""

    def __post_init__(self) -> None:
        if not (self.sum or self.story) or len(self.story) > LONGEST_STORY:
            raise Refused("bad_problem", text=excerpt(self.story))
        object.__setattr__(self, "kind", SumKind.STORY if self.story else SumKind.SUM)

    def __str__(self) -> str:
        head = f"{self.kind} {self.sum}" if self.sum else self.kind
        return f"{head}: {self.story}" if self.story else head

    @property
    def solution(self) -> Answer:
        return self.sum.solution if self.sum else ()

    def working(self) -> list[Sum]:
        return [self.sum] if self.sum else []


@dataclass(frozen=True)
class CardProblem(Problem):
    """One that has a solution; any other is refused."""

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
                return self._shortest_way()
            case Kind.MISTAKE:
                wrong = [(at, n) for at, n in enumerate(results) if n != self.shown[at]]
                return next(((at, n) for at, n in wrong if n is not None and len(wrong) == 1), ())

    def _shortest_way(self) -> Answer:
        """Two orders of the same cards that reach the same number are followed only once."""
        tables = [results_of(card, USUAL_LIMITS) for card in self.cards]
        ways: list[tuple[Answer, int, int]] = [((), 0, self.number)]
        seen = set()
        for way, used, number in ways:
            for at, table in enumerate(tables):
                state = (used | 1 << at, reached := table[number])
                if at in way or reached is None or state in seen:
                    continue
                if reached == self.shown[0]:
                    return (*way, at)
                seen.add(state)
                ways.append(((*way, at), state[0], reached))
        return ()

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
