"""What a child's attempts say that they know."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from chalkdeck.core.number_cards import DIGITS, Card, Operator
from chalkdeck.practice.habits import Habit, habits
from chalkdeck.practice.marking import Attempt, Evidence
from chalkdeck.practice.practised import AnySkill, Practised, solution_of, terms_of
from chalkdeck.sums.sum import Sum

NEWEST_SHARE = 0.25
"""How far one answer moves mastery. Six right in a row reach the last star."""
STARS = (0.4, 0.65, 0.8)


class Fact(NamedTuple):
    """A cell of the tables: a card with a ones digit, or for ÷ with its quotient."""

    card: Card
    digit: int

    @classmethod
    def behind(cls, asked: Practised) -> "Fact | None":
        """None for a sum that takes several facts, or has a remainder."""
        left, sign, right = terms_of(asked)
        several = left > {Operator.MULTIPLY: 9, Operator.DIVIDE: 9 * right}.get(sign, 99)
        if right not in DIGITS or (isinstance(asked, Sum) and (several or asked.remainder)):
            return None
        return cls(Card(sign, right), left // right if sign is Operator.DIVIDE else left % 10)


class Learner:
    """A right answer that needed a hint counts neither for nor against."""

    def __init__(self, attempts: Sequence[Attempt]) -> None:
        # A second try follows the help, so it says little.
        pairs = zip([None, *attempts], attempts, strict=False)
        self.attempts = [now for last, now in pairs if not (last and now.is_second_try_of(last))]
        self.evidence = [each for attempt in self.attempts for each in _unaided(attempt)]

    @cached_property
    def mastery(self) -> dict[AnySkill, float]:
        """From 0 to 1, for each skill that has been tried."""
        levels: dict[AnySkill, float] = {}
        for attempt in self.attempts:
            # A problem counts once for each skill in it, and a miss outweighs the rest.
            seen = sorted(_unaided(attempt), key=lambda each: not each.right)
            for skill, right in {each.skill: each.right for each in seen}.items():
                level = levels.get(skill, 0.0)
                levels[skill] = level + NEWEST_SHARE * (right - level)
        return levels

    def stars(self, skill: AnySkill) -> int:
        return sum(self.mastery.get(skill, 0) >= needed for needed in STARS)

    @cached_property
    def facts(self) -> dict[Fact, bool]:
        """Whether each fact was right when it was last called."""
        called = (e for e in self.evidence if e.call is not None and solution_of(e.sum))
        return {fact: each.right for each in called if (fact := Fact.behind(each.sum))}

    @cached_property
    def habits(self) -> list[Habit]:
        return habits(self.evidence)


def _unaided(attempt: Attempt) -> list[Evidence]:
    return [each for each in attempt.evidence if not (each.right and attempt.hints)]
