"""The kinds of sum among a teacher's problems, each with its likeliest error."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from chalkdeck.core.chance import Chance
from chalkdeck.practice.practised import (
    AnySkill,
    Practised,
    errors_in,
    exercising,
    skill_of,
    solution_of,
    terms_of,
)
from chalkdeck.practice.problems import Answer, Problem
from chalkdeck.practice.skills import Skill
from chalkdeck.practice.sum_skills import SumSkill
from chalkdeck.sums.sum import Sum

LOOKED_AT = 200
"""Of a skill's sums, in the search for some that are like the teacher's."""
_TYPICAL: dict[AnySkill, tuple[str, ...]] = {
    Skill.ZERO_ONE: ("multiply.by_zero", "multiply.by_one"),
    Skill.DIVIDE: ("divide.neighbour",),
    Skill.SHARE: ("divide.digit_by_digit",),
    SumSkill.DIVIDE_TABLES: ("divide.neighbour",),
    SumSkill.DIVIDE_1_DIGIT: ("divide.digit_by_digit",),
    SumSkill.DIVIDE_LARGE: ("divide.digit_by_digit",),
    SumSkill.QUOTIENT_ZEROS: ("divide.skips_zero",),
}
"""Where a kind's own error is not the first of its sign's."""


@dataclass(frozen=True)
class Topic:
    skill: AnySkill
    own: Sequence[Practised]
    error: str

    @property
    def example(self) -> Practised:
        return next((each for each in self.own if self.error in errors_in(each)), self.own[0])

    @cached_property
    def fresh(self) -> list[Practised]:
        """Two more like the example, in which the error shows. They give none of the page away."""
        pool = Chance(0, "topic", str(self.example)).shuffled(exercising(self.skill))
        others = sorted((each for each in pool if each not in self.own), key=self._unlikeness)
        showing = (each for each in others[:LOOKED_AT] if self.error in errors_in(each))
        return [next(showing, self.example), next(showing, self.own[-1])]

    def wrong_answer(self, asked: Practised) -> Answer:
        """If it can be, one that no earlier error explains, so that the working names this one."""
        answers = errors_in(asked)[self.error]
        return next((a for a in answers if causes_of(asked, a)[0] == self.error), answers[0])

    def _unlikeness(self, other: Practised) -> int:
        pairs = zip(_shape(other), _shape(self.example), strict=True)
        return sum(theirs != ours for theirs, ours in pairs)


def topics_in(problems: Sequence[Problem], error: str | None = None) -> list[Topic]:
    """In the order of the page. With an `error`, only the sums in which it shows count."""
    by_skill: dict[AnySkill, list[Practised]] = defaultdict(list)
    for asked in (each for problem in problems for each in problem.working()):
        if error in errors_in(asked) if error else solution_of(asked):
            by_skill[skill_of(asked)].append(asked)
    return [Topic(skill, own, error or _likeliest(skill, own)) for skill, own in by_skill.items()]


def causes_of(asked: Practised, answer: Answer) -> list[str]:
    return [code for code, answers in errors_in(asked).items() if answer in answers]


def _likeliest(skill: AnySkill, sums: Sequence[Practised]) -> str:
    """The most telling error of the most sums. A slip, which any sum allows, comes last."""
    for code in _TYPICAL.get(skill, ()):
        if any(code in errors_in(each) for each in sums):
            return code
    telling = Counter(code for each in sums for code in list(errors_in(each))[:1])
    return max(telling, key=lambda code: (not code.startswith("any."), telling[code]), default="")


def _shape(asked: Practised) -> tuple[object, ...]:
    left, sign, right = terms_of(asked)
    written = (asked.operator, asked.blank) if isinstance(asked, Sum) else None
    return sign, written, len(str(left)), len(str(right)), len(solution_of(asked))
