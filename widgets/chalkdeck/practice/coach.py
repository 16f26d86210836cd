"""Choosing the next problem of a drill."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import cache, partial

from chalkdeck.core.chance import Chance
from chalkdeck.practice.composer import PLAIN_SKILLS, Composer
from chalkdeck.practice.habits import SLIPS, weigh
from chalkdeck.practice.learner import Learner
from chalkdeck.practice.practised import (
    AnySkill,
    Practised,
    errors_in,
    exercising,
    in_order,
    skill_of,
    solution_of,
    terms_of,
)
from chalkdeck.practice.problems import CardProblem, Kind, Problem
from chalkdeck.practice.sheets import Drill
from chalkdeck.practice.skills import CardSum, Skill

BACK_AFTER = 3
"""Other problems between a miss and its return."""
MISSES_IN_A_ROW = 2
LOOK_BACK = 30
"""How long a miss waits to come back."""
REMEMBERED = 150
"""Problems whose sums are not asked again while there are others."""
LATELY = 8
SUSPECT = 0.2
ENOUGH_TESTS = 3
OFFERS = 40


def next_problem(learner: Learner, drill: Drill, seed: int) -> Problem:
    """Give a breather; tell two causes apart; bring a miss back; or else work on a weak skill."""
    coach = _Coach(learner, drill, Chance(seed, "drill", len(learner.attempts)))
    return coach.breather() or coach.separating() or coach.missed() or coach.for_a_weak_skill()


class _Coach:
    def __init__(self, learner: Learner, drill: Drill, chance: Chance) -> None:
        self._learner, self._drill, self._chance = learner, drill, chance
        self._skills = in_order(drill.skills)
        self._weigh = cache(partial(weigh, learner.evidence))
        remembered = [s for each in learner.attempts[-REMEMBERED:] for s in each.problem.working()]
        self._last_asked = {each: at for at, each in enumerate(remembered, 1)}
        self._lately = Counter(look for each in remembered[-LATELY:] for look in _looks(each))

    def breather(self) -> Problem | None:
        """After a run of misses, a sum on which none of their likely causes would show."""
        run = self._learner.attempts[-MISSES_IN_A_ROW:]
        if sum(each.wrong for each in run) < MISSES_IN_A_ROW:
            return None
        likeliest = (cause for each in run for seen in each.evidence for cause in seen.causes()[:1])
        causes = {cause.code for cause in likeliest if not cause.code.startswith("any.")}
        for skill in sorted(self._skills, key=lambda s: -self._learner.mastery.get(s, 0.5)):
            if found := self._plain([skill], lambda each: causes.isdisjoint(errors_in(each))):
                return found
        return None

    def separating(self) -> Problem | None:
        """After an answer that fits two causes, a sum on which they would differ."""
        last = self._learner.attempts[-1].evidence[-1:] if self._learner.attempts else []
        causes = [cause.code for each in last for cause in each.causes()]
        if len(causes) < 2:
            return None
        chances = self._weigh(last[0].operator)
        one, other = sorted(causes, key=lambda code: -chances.get(code, 0))[:2]

        def tells_apart(shown: Sequence[str], asked: Practised) -> bool:
            if terms_of(asked)[1] is not last[0].operator:
                return False
            known = errors_in(asked)
            apart = set(known.get(one, ())).isdisjoint(known.get(other, ()))
            return apart and all(code in known for code in shown)

        tests = (partial(tells_apart, shown) for shown in ((one, other), (one,), (other,)))
        return next(filter(None, (self._plain(self._skills, test) for test in tests)), None)

    def missed(self) -> Problem | None:
        """The oldest miss that has rested. It comes back once, and never next to another."""
        attempts = self._learner.attempts
        asked = Counter(each.problem for each in attempts[-REMEMBERED:])
        if attempts and asked[attempts[-1].problem] > 1:
            return None
        rested = (each.problem for each in attempts[-LOOK_BACK:-BACK_AFTER] if each.wrong)
        return next((each for each in rested if asked[each] == 1 and self._fits(each)), None)

    def for_a_weak_skill(self) -> Problem:
        chance, learner = self._chance, self._learner
        twice = {each.skill for each in learner.evidence[-2:]} if learner.evidence[1:] else set()
        skills = [each for each in self._skills if {each} != twice or chance.below(3) == 0]
        skill = chance.pick([s for s in skills or self._skills for _ in range(self._share(s))])
        offers = self._offers([skill])
        # The other kinds lean on the plain result, so they wait for the first star.
        waiting = not learner.stars(skill) or chance.below(3) == 0
        if self._drill.of_sums or (Kind.RESULT in self._drill.kinds and waiting):
            return Problem.asking(self._telling(offers))
        last = [each.problem.kind for each in learner.attempts[-1:]]
        kinds = [kind for kind in Kind if kind in self._drill.kinds]
        kind = chance.pick([each for each in kinds if each not in last] or kinds)
        if kind is Kind.RESULT:
            return Problem.asking(self._telling(offers))
        composer = Composer(chance, self._drill.card_skills)
        sums = [each for each in offers[: OFFERS // 2] if isinstance(each, CardSum)]
        asked = {each.problem for each in learner.attempts[-REMEMBERED:]}
        problems = (composer.compose(kind, sums) for _ in range(3))
        return next((each for each in problems if each not in asked), composer.compose(kind, sums))

    def _share(self, skill: AnySkill) -> int:
        """Times 0 and 1 is soon learnt, and dull."""
        return 1 if skill is Skill.ZERO_ONE else 4 - self._learner.stars(skill)

    def _telling(self, offers: list[Practised]) -> Practised:
        """Two times in three, one that shows a suspected or untested error. Else the freshest."""
        if self._chance.below(3) == 0:
            return offers[0]
        sign = terms_of(offers[0])[1]
        chances = self._weigh(sign)
        if 1 - chances[SLIPS] > SUSPECT:
            suspect = max(chances.keys() - {SLIPS}, key=lambda code: (chances[code], code))
            alike = (each for each in self._offers(self._skills) if terms_of(each)[1] is sign)
            return next((each for each in alike if suspect in errors_in(each)), offers[0])
        recent = self._learner.evidence[-REMEMBERED:]
        tests = Counter(code for each in recent if each.operator is sign for code in each.errors)
        doubted = {code for code in chances if chances[code] > 1.5 * min(chances.values())}
        wanted = {code for code in doubted if tests[code] < ENOUGH_TESTS or chances[code] > 0.01}
        return next((each for each in offers if wanted & errors_in(each).keys()), offers[0])

    def _plain(
        self, skills: Sequence[AnySkill], wanted: Callable[[Practised], bool]
    ) -> Problem | None:
        offers = self._offers(skills) if Kind.RESULT in self._drill.kinds else []
        return next(map(Problem.asking, filter(wanted, offers)), None)

    def _offers(self, skills: Sequence[AnySkill]) -> list[Practised]:
        """The freshest first: not asked for longest, then least like the last few."""
        drawn = [self._chance.pick(exercising(each)) for _ in range(OFFERS) for each in skills]
        return sorted(dict.fromkeys(drawn), key=self._staleness)

    def _staleness(self, asked: Practised) -> tuple[int, int]:
        return self._last_asked.get(asked, 0), sum(self._lately[look] for look in _looks(asked))

    def _fits(self, problem: Problem) -> bool:
        drill = self._drill
        if not isinstance(problem, CardProblem):
            asked = problem.working()[0]
            return problem == Problem.asking(asked) and skill_of(asked) in drill.skills
        signs = {skill.operator for skill in drill.card_skills | PLAIN_SKILLS}
        known = signs >= {card.operator for card in problem.cards}
        return known and problem.kind in drill.kinds and not drill.of_sums


def _looks(asked: Practised) -> Iterable[object]:
    """What would make a child say "that one again"."""
    left, sign, right = terms_of(asked)
    return ("left", left), (sign, right), (sign, "ones", left % 10), solution_of(asked)
