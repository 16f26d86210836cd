"""What there is to practise: a fixed sheet of problems, or a drill that adapts."""

from dataclasses import dataclass, replace
from functools import cached_property
from itertools import cycle, islice

from chalkdeck.core.chance import MAX_SEED, Chance
from chalkdeck.core.errors import Refused
from chalkdeck.core.number_cards import Operator
from chalkdeck.core.typed import excerpt
from chalkdeck.practice.composer import Composer, sums_showing
from chalkdeck.practice.problems import Kind, Problem
from chalkdeck.practice.skills import GRADE_2, GRADE_3, Skill, skills_with, sums_for
from chalkdeck.sums.known_errors import CODES, ERRORS, NOT_EXACT, PAST_LIMIT

MOST_PROBLEMS = 40
OFFERS = 12
SHEET_SEEDS = 1000
"""Fresh seeds are below this, which keeps a code short."""


@dataclass(frozen=True)
class Drill:
    """Adaptive practice. Its problems depend on the child, so it has settings but no seed."""

    skills: frozenset[Skill] = GRADE_3
    kinds: frozenset[Kind] = frozenset(Kind)

    def __post_init__(self) -> None:
        if not self.skills:
            raise Refused("no_skills")
        if not self.kinds:
            raise Refused("no_kinds")


@dataclass(frozen=True)
class Sheet:
    """The same problems on every screen and on paper, in every release."""

    drill: Drill = Drill()
    count: int = 12
    seed: int = 0
    error: str | None = None
    """An error to mend. It takes the place of the drill's skills."""

    def __post_init__(self) -> None:
        for value, lowest, highest in ((self.count, 1, MOST_PROBLEMS), (self.seed, 0, MAX_SEED)):
            if not lowest <= value <= highest:
                raise Refused("bad_number", text=value, lowest=lowest, highest=highest)
        if self.error is not None:
            if self.error not in CODES:
                raise Refused("bad_choice", text=excerpt(self.error), allowed=", ".join(CODES))
            kinds = self.drill.kinds
            if self.error in (PAST_LIMIT, NOT_EXACT):  # no other kind has a card that fails
                kinds = frozenset({Kind.PLAYABLE})
            object.__setattr__(self, "drill", Drill(_skills_for(self.error), kinds))

    def version(self, index: int) -> "Sheet":
        """The sheet for a neighbour, from 0: as hard, with other numbers and a code of its own."""
        return replace(self, seed=(self.seed + index) % (MAX_SEED + 1))

    @cached_property
    def problems(self) -> tuple[Problem, ...]:
        """Grouped by kind. Results come three times as often as any other."""
        kinds = [kind for kind in Kind if kind in self.drill.kinds]
        shares = [*kinds, *[Kind.RESULT] * 2 * (Kind.RESULT in kinds)]
        return self._compose("problems", sorted(islice(cycle(shares), self.count), key=kinds.index))

    @cached_property
    def example(self) -> Problem:
        """One to work through first, that gives none of the answers away."""
        taken = {each for problem in self.problems for each in problem.working()}
        kind = Kind.PLAYABLE if self.error in (PAST_LIMIT, NOT_EXACT) else Kind.RESULT
        offers = self._compose("example", [kind] * 8)
        return min(offers, key=lambda offer: len(taken.intersection(offer.working())))

    def _compose(self, purpose: str, kinds: list[Kind]) -> tuple[Problem, ...]:
        skills, chance = self.drill.skills, Chance(self.seed, "sheet", purpose)
        composer = Composer(chance, skills, self.error)
        pools = (
            [sums_showing(self.error, skills)]
            if self.error
            else [sums_for(skill) for skill in Skill if skill in skills]
        )
        problems: list[Problem] = []
        for kind, sums in zip(kinds, cycle(chance.shuffled(pools)), strict=False):
            offers = []
            for _ in range(OFFERS):
                offers.append(composer.compose(kind, sums))
                if not _clashes(offers[-1], problems):
                    break
            problems.append(min(offers, key=lambda offer: _clashes(offer, problems)))
        return tuple(problems)


def _clashes(offer: Problem, others: list[Problem]) -> int:
    """Being asked twice is worse than sharing a sum, which may give an answer away."""
    sums = set(offer.lines() if offer.kind is Kind.MISTAKE else offer.working())
    return sum(
        MOST_PROBLEMS * (other == offer) + bool(sums & {*other.working()}) for other in others
    )


def _skills_for(error: str) -> frozenset[Skill]:
    if error == NOT_EXACT:
        return skills_with({Operator.DIVIDE})
    operators = {sign for sign in Operator if error in (each.code for each in ERRORS[sign])}
    return skills_with(operators) if len(operators) == 1 else GRADE_2
