"""A pupil's page in sections and rows. A page may end only between rows."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from chalkdeck.core.chance import Chance
from chalkdeck.core.number_cards import Operator
from chalkdeck.practice.own_problems.reading import Reading
from chalkdeck.practice.problems import MOST_CARDS, CardProblem, Kind, Problem, SumKind, SumProblem
from chalkdeck.practice.worksheets.sum_layout import SumLayout, has_columns, squares, suits_columns

COLUMNS = 12
CARDS_IN_HALF_A_ROW = {Kind.CHAIN: 3, Kind.TARGET: 4, Kind.PLAYABLE: 5}


@dataclass(frozen=True)
class Numbered:
    number: int
    problem: Problem
    in_columns: bool = False
    least_width: int = 3

    @property
    def width(self) -> int:
        """In columns of the page."""
        return max(self._needed, self.least_width)

    @property
    def _needed(self) -> int:
        match self.problem:
            case CardProblem(kind, _, cards) if kind is not Kind.RESULT:
                half = len(cards) <= CARDS_IN_HALF_A_ROW.get(kind, MOST_CARDS)
                return COLUMNS // 2 if half else COLUMNS
            case SumProblem(story=story) if story:
                return COLUMNS
            case SumProblem(sum=asked) if asked and self.in_columns:
                return 3 if len(squares(asked)[0]) <= 5 else 4
            case SumProblem(sum=asked) if asked:
                size = len(asked.equation())
                return 3 if size <= 13 and len(asked.solution) == 1 else 4 if size <= 18 else 6
        return 3


@dataclass
class Section:
    """Problems of one kind. One that has only the teacher's headings ends the sheet."""

    headings: list[str] = field(default_factory=list)
    placed: list[Numbered] = field(default_factory=list)

    @property
    def kind(self) -> Kind | SumKind | None:
        return self.placed[0].problem.kind if self.placed else None

    @property
    def lone(self) -> bool:
        """Whether it may share a row with another section."""
        widths = [each.width for each in self.placed]
        return isinstance(self.kind, Kind) and not self.headings and widths in ([3], [6])

    @property
    def multiplies(self) -> bool:
        hands = (
            each.problem.cards for each in self.placed if isinstance(each.problem, CardProblem)
        )
        return any(card.operator is Operator.MULTIPLY for hand in hands for card in hand)

    def rows(self) -> list[list[Numbered]]:
        rows: list[list[Numbered]] = [[]]
        # Sums stand in even columns: all of them in three, if some are too wide for four.
        wide = self.kind is SumKind.SUM and any(each.width > 3 for each in self.placed)
        for each in (replace(placed, least_width=4 if wide else 3) for placed in self.placed):
            if sum(other.width for other in rows[-1]) + each.width > COLUMNS:
                rows.append([])
            rows[-1].append(each)
        return rows


def as_readings(problems: Iterable[Problem]) -> list[Reading]:
    """Problems that nobody typed, each set out as suits it."""

    def suited(problem: Problem) -> bool:
        return isinstance(problem, SumProblem) and all(map(suits_columns, problem.working()))

    return [Reading(0, "", each, in_columns=suited(each)) for each in problems]


def sections_of(readings: Sequence[Reading], layout: SumLayout) -> list[Section]:
    sections, number = [Section()], 0
    for each in readings:
        problem, last = each.problem, sections[-1]
        if last.placed and (each.heading or (problem and problem.kind is not last.kind)):
            sections.append(last := Section())
        last.headings += filter(None, [each.heading])
        if problem:
            wanted = each.in_columns if layout is SumLayout.SUITED else layout is SumLayout.COLUMNS
            can, number = isinstance(problem, SumProblem) and has_columns(problem), number + 1
            last.placed.append(Numbered(number, problem, wanted and can))
    return sections


def reordered(readings: Sequence[Reading], index: int) -> list[Reading]:
    """Problems of one kind under one heading move round a ring, so that neighbours differ."""
    order, heading = list(readings), 0
    alike: dict[tuple[int, str], list[int]] = {}
    for at, each in enumerate(readings):
        heading += bool(each.heading)
        # A story may go on from the one before it.
        if each.problem and each.problem.kind is not SumKind.STORY:
            alike.setdefault((heading, each.problem.kind), []).append(at)
    for (_, kind), places in alike.items():
        ring = Chance(0, "versions", kind).shuffled(places)
        for step, at in enumerate(ring):
            order[at] = readings[ring[(step + index) % len(ring)]]
    return order
