"""What there is to practise: a fixed sheet of problems, or a drill that adapts."""

from dataclasses import dataclass, replace
from functools import cached_property
from itertools import cycle, islice

from chalkdeck.core.chance import MAX_SEED, Chance
from chalkdeck.core.errors import Refused
from chalkdeck.core.number_cards import Operator
from chalkdeck.core.typed import excerpt
from chalkdeck.practice.composer import Composer, sums_showing
from chalkdeck.practice.practised import AnySkill
from chalkdeck.practice.problems import CardProblem, Kind, Problem, SumProblem
from chalkdeck.practice.skills import CARD_GRADES, GRADE_2, GRADE_3, Skill, skills_with, sums_for
from chalkdeck.practice.sum_sheets import deal_sums, skills_showing
from chalkdeck.practice.sum_skills import SumSkill, grade_of
from chalkdeck.sums.known_errors import ALL_CODES, CODES, ERRORS, NOT_EXACT, PAST_LIMIT

MOST_PROBLEMS = 40
OFFERS = 12
SHEET_SEEDS = 1000
"""Fresh seeds are below this, which keeps a code short."""


@dataclass(frozen=True)
class Drill:
    """Adaptive practice. Its problems depend on the child, so it has settings but no seed."""

    skills: frozenset[AnySkill] = GRADE_3
    """Those of the cards, or those of sums."""
    kinds: frozenset[Kind] = frozenset(Kind)
    """They matter only with cards."""

    def __post_init__(self) -> None:
        if not self.skills:
            raise Refused("no_skills")
        if self.of_sums:
            object.__setattr__(self, "kinds", frozenset(Kind))
        elif self.card_skills != self.skills:
            raise Refused("mixed_skills")
        if not self.kinds:
            raise Refused("no_kinds")

    @property
    def card_skills(self) -> frozenset[Skill]:
        return frozenset(each for each in self.skills if isinstance(each, Skill))

    @property
    def sum_skills(self) -> frozenset[SumSkill]:
        return frozenset(each for each in self.skills if isinstance(each, SumSkill))

    @property
    def of_sums(self) -> bool:
        return not self.card_skills

    @property
    def grade(self) -> int:
        """The first that has all of its cards' skills, or that of its hardest sums."""
        if self.of_sums:
            return max(map(grade_of, self.sum_skills))
        return min(grade for grade, skills in CARD_GRADES.items() if self.skills <= skills)


@dataclass(frozen=True)
class Sheet:
    """The same problems on every screen and on paper, in every release."""

    drill: Drill = Drill()
    count: int = 12
    seed: int = 0
    error: str | None = None
    """An error to mend. The drill's skills give way to those in which it shows."""

    def __post_init__(self) -> None:
        for value, lowest, highest in ((self.count, 1, MOST_PROBLEMS), (self.seed, 0, MAX_SEED)):
            if not lowest <= value <= highest:
                raise Refused("bad_number", text=value, lowest=lowest, highest=highest)
        if self.error is not None:
            if self.error not in ALL_CODES:
                allowed = ", ".join(ALL_CODES)
                raise Refused("bad_choice", text=excerpt(self.error), allowed=allowed)
            object.__setattr__(self, "drill", _mending(self.error, self.drill))

    def version(self, index: int) -> "Sheet":
        """The sheet for a neighbour, from 0: as hard, with other numbers and a code of its own."""
        return replace(self, seed=(self.seed + index) % (MAX_SEED + 1))

    @cached_property
    def problems(self) -> tuple[Problem, ...]:
        """Sums are grouped by skill, and cards by kind, with three times as many results."""
        if self.drill.of_sums:
            sums = deal_sums(self.drill.sum_skills, self.error, self.count, self.seed)
            return tuple(map(SumProblem, sums))
        kinds = [kind for kind in Kind if kind in self.drill.kinds]
        shares = [*kinds, *[Kind.RESULT] * 2 * (Kind.RESULT in kinds)]
        return self._compose("problems", sorted(islice(cycle(shares), self.count), key=kinds.index))

    @cached_property
    def example(self) -> Problem:
        """One to work through first, that gives none of the answers away."""
        if self.drill.of_sums:
            others = deal_sums(self.drill.sum_skills, self.error, 8, self.seed, "example")
            return SumProblem(
                next((s for s in others if SumProblem(s) not in self.problems), others[0])
            )
        taken = {each for problem in self.problems for each in problem.working()}
        kind = Kind.PLAYABLE if self.error in (PAST_LIMIT, NOT_EXACT) else Kind.RESULT
        offers = self._compose("example", [kind] * 8)
        return min(offers, key=lambda offer: len(taken.intersection(offer.working())))

    def _compose(self, purpose: str, kinds: list[Kind]) -> tuple[CardProblem, ...]:
        skills, chance = self.drill.card_skills, Chance(self.seed, "sheet", purpose)
        composer = Composer(chance, skills, self.error)
        pools = (
            [sums_showing(self.error, skills)]
            if self.error
            else [sums_for(skill) for skill in Skill if skill in skills]
        )
        problems: list[CardProblem] = []
        for kind, sums in zip(kinds, cycle(chance.shuffled(pools)), strict=False):
            offers = []
            for _ in range(OFFERS):
                offers.append(composer.compose(kind, sums))
                if not _clashes(offers[-1], problems):
                    break
            problems.append(min(offers, key=lambda offer: _clashes(offer, problems)))
        return tuple(problems)


def _clashes(offer: CardProblem, others: list[CardProblem]) -> int:
    """Being asked twice is worse than sharing a sum, which may give an answer away."""
    sums = set(offer.lines() if offer.kind is Kind.MISTAKE else offer.working())
    return sum(
        MOST_PROBLEMS * (other == offer) + bool(sums & {*other.working()}) for other in others
    )


def _mending(error: str, drill: Drill) -> Drill:
    """An error that cards and sums share is mended with whichever the drill has."""
    if error not in CODES or (drill.of_sums and not error.startswith("rule.")):
        return Drill(skills_showing(error, drill.sum_skills))
    failing = error in (PAST_LIMIT, NOT_EXACT)  # no other kind has a card that fails
    return Drill(_skills_for(error), frozenset({Kind.PLAYABLE}) if failing else drill.kinds)


def _skills_for(error: str) -> frozenset[Skill]:
    if error == NOT_EXACT:
        return skills_with({Operator.DIVIDE})
    operators = {sign for sign in Operator if error in (each.code for each in ERRORS[sign])}
    return skills_with(operators) if len(operators) == 1 else GRADE_2
