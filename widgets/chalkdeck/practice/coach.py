"""Choosing the next problem of a drill."""

from collections import Counter
from collections.abc import Mapping, Sequence

from chalkdeck.core.chance import Chance
from chalkdeck.practice.composer import PLAIN_SKILLS, Composer
from chalkdeck.practice.habits import SLIPS, weigh
from chalkdeck.practice.learner import Learner
from chalkdeck.practice.problems import Kind, Problem
from chalkdeck.practice.sheets import Drill
from chalkdeck.practice.skills import CardSum, Skill, sums_for
from chalkdeck.sums.diagnosis import wrong_answers

BACK_AFTER = 3
"""Other problems between a miss and its return."""
MISSES_IN_A_ROW = 2
LOOK_BACK = 30
SUSPECT = 0.2
OFFERS = 6


def next_problem(learner: Learner, drill: Drill, seed: int) -> Problem:
    """Give a breather; tell two causes apart; bring a miss back; or else work on a weak skill."""
    composer = Composer(Chance(seed, "drill", len(learner.attempts)), drill.skills)
    return (
        _breather(learner, drill, composer)
        or _separating(learner, drill, composer)
        or _missed(learner, drill)
        or _for_a_weak_skill(learner, drill, composer)
    )


def _breather(learner: Learner, drill: Drill, composer: Composer) -> Problem | None:
    """After a run of misses, a sum on which none of their likely causes would show."""
    run = learner.attempts[-MISSES_IN_A_ROW:]
    if sum(each.wrong for each in run) < MISSES_IN_A_ROW or Kind.RESULT not in drill.kinds:
        return None
    likeliest = (cause for each in run for seen in each.evidence for cause in seen.causes()[:1])
    causes = {cause.code for cause in likeliest if not cause.code.startswith("any.")}
    sums = (each for skill in Skill if skill in drill.skills for each in sums_for(skill))
    safe = [each for each in sums if causes.isdisjoint(wrong_answers(*each))]
    if not safe:
        return None
    easiest = max((each.skill for each in safe), key=lambda skill: learner.mastery.get(skill, 0.5))
    return composer.compose(
        Kind.RESULT, _not_lately(learner, [s for s in safe if s.skill is easiest])
    )


def _separating(learner: Learner, drill: Drill, composer: Composer) -> Problem | None:
    """After an answer that fits two causes, a sum on which they would differ."""
    last = learner.attempts[-1].evidence[-1:] if learner.attempts else []
    causes = [cause.code for each in last for cause in each.causes()]
    if len(causes) < 2 or Kind.RESULT not in drill.kinds:
        return None
    operator = last[0].sum.card.operator
    chances = weigh(learner.evidence, operator)
    likeliest, rival = sorted(causes, key=lambda code: -chances.get(code, 0))[:2]
    skills = (skill for skill in Skill if skill in drill.skills and skill.operator is operator)
    sums = [each for skill in skills for each in sums_for(skill)]
    for shown in ((likeliest, rival), (likeliest,), (rival,)):
        if telling := [each for each in sums if _tells_apart(each, likeliest, rival, shown)]:
            return composer.compose(Kind.RESULT, _not_lately(learner, telling))
    return None


def _tells_apart(asked: CardSum, one: str, other: str, shown: Sequence[str]) -> bool:
    known = wrong_answers(*asked)
    apart = set(known.get(one, ())).isdisjoint(known.get(other, ()))
    return apart and all(code in known for code in shown)


def _missed(learner: Learner, drill: Drill) -> Problem | None:
    """The oldest miss that has rested. A child who keeps missing still meets new problems."""
    recent = learner.attempts[-LOOK_BACK:]
    asked = Counter(attempt.problem for attempt in recent)
    if recent and asked[recent[-1].problem] > 1:
        return None
    latest = {attempt.problem: at for at, attempt in enumerate(recent)}
    operators = {skill.operator for skill in drill.skills | PLAIN_SKILLS}
    for at, attempt in enumerate(recent[:-BACK_AFTER]):
        problem = attempt.problem
        fits = problem.kind in drill.kinds and operators >= {c.operator for c in problem.cards}
        if attempt.wrong and latest[problem] == at and fits:
            return problem
    return None


def _for_a_weak_skill(learner: Learner, drill: Drill, composer: Composer) -> Problem:
    chance, skills = composer.chance, [skill for skill in Skill if skill in drill.skills]
    skill = chance.pick([s for s in skills for _ in range(4 - learner.stars(s))])
    chances = weigh(learner.evidence, skill.operator)
    sums = _not_lately(learner, sums_for(skill))
    offers = [composer.pick_sum(sums) for _ in range(OFFERS)]
    if 1 - chances[SLIPS] > SUSPECT:
        alike = (s for s in skills if s.operator is skill.operator)
        sums = _not_lately(learner, [each for s in alike for each in sums_for(s)])
        offers += chance.shuffled(sums)[: 8 * OFFERS]

    kinds = [kind for kind in Kind if kind in drill.kinds]
    # The other kinds lean on the plain result, so they wait for the first star.
    plain = Kind.RESULT in kinds and (not learner.stars(skill) or chance.below(3) == 0)
    kind = Kind.RESULT if plain else chance.pick(kinds)
    best = max(offers, key=lambda offer: _would_show(offer, chances))
    return composer.compose(kind, [best] if kind is Kind.RESULT else sums)


def _would_show(asked: CardSum, chances: Mapping[str, float]) -> float:
    """Errors that have been tested fade, so this seeks out the suspected and the untested."""
    return sum(chances.get(code, 0) for code in wrong_answers(*asked))


def _not_lately(learner: Learner, sums: Sequence[CardSum]) -> Sequence[CardSum]:
    lately = {each.sum for each in learner.evidence[-2 * BACK_AFTER :]}
    return [each for each in sums if each not in lately] or sums
