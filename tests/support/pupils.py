"""Simulated pupils, who practise one sign for thirty problems."""

from collections import Counter

from chalkdeck.arithmetic import Operator
from chalkdeck.core.chance import Chance
from chalkdeck.practice.coach import next_problem
from chalkdeck.practice.learner import Learner
from chalkdeck.practice.marking import Attempt
from chalkdeck.practice.practised import errors_in, solution_of, terms_of
from chalkdeck.practice.problems import Kind
from chalkdeck.practice.sheets import Drill
from chalkdeck.practice.skills import GRADE_2, GRADE_3, skills_with
from chalkdeck.practice.sum_pools import has_a_blank, pool_of, signs_of
from chalkdeck.practice.sum_skills import SUM_GRADES
from chalkdeck.sums.known_errors import ERRORS, NOT_EXACT, PAST_LIMIT, SUM_ERRORS, WRONG_WAY

PROBLEMS, STRENGTH, SLIP_RATE = 30, 80, 10
# Eight slips in ten are near misses. These shares are not the ones that the tutor assumes.
MISSES = (1, -1, 1, -1, 1, -1, 2, -2, 3, -3, 1, -1, 10, -10, 10, -10, None, None, None, None)
RULES = (PAST_LIMIT, NOT_EXACT)


def _drills():
    """By name: each sign of the cards, and each sign of each grade's sums, with "☐" as one."""
    for sign in Operator:
        yield f"cards {sign}", Drill(skills_with({sign}), frozenset({Kind.RESULT}))
    for grade, skills in SUM_GRADES.items():
        for sign in (*Operator, "☐"):
            own = [s for s in skills if sign in ("☐" if has_a_blank(s) else signs_of(s))]
            if own:
                yield f"grade {grade} {sign}", Drill(frozenset(own))


def _habits(name):
    """An error of sums counts in each grade where one sum in fifty or more would show it."""
    sign = name[-1]
    if name.startswith("cards"):
        return [*(each.code for each in ERRORS[sign]), NOT_EXACT if sign == "÷" else PAST_LIMIT]
    sums = [each for skill in DRILLS[name].skills for each in pool_of(skill)[:150]]
    shown = Counter(code for each in sums for code in errors_in(each))
    codes = [WRONG_WAY] if sign == "☐" else [each.code for each in SUM_ERRORS[sign]]
    return [code for code in codes if shown[code] >= len(sums) / 50]


DRILLS = dict(_drills())
HABITS = [(name, code) for name in DRILLS for code in _habits(name)]


def practise(drill, habit, seed, count=PROBLEMS, name=""):
    chance, attempts = Chance(seed, "pupil", name, str(habit)), []
    for _ in range(count):
        problem = next_problem(Learner(attempts), drill, seed)
        if problem.kind is Kind.PLAYABLE:
            lines = enumerate(problem.lines())
            answer = tuple(at for at, line in lines if _plays(line, name[-1], habit, chance))
        else:
            answer = _answer(problem.working()[0], habit, chance)
        attempts.append(Attempt(problem, answer))
    return attempts


def found_habits(name, habit, seed):
    """What the tutor says of a pupil with `habit`, or of one who only slips."""
    drill = DRILLS[name]
    if habit in RULES:  # playing a card that cannot be played shows only where cards are chosen
        drill = Drill(drill.skills, frozenset({Kind.PLAYABLE}))
    return [each.code for each in Learner(practise(drill, habit, seed, name=name)).habits]


def share_identified(name, habit, pupils):
    return sum(found_habits(name, habit, seed) == [habit] for seed in range(pupils)) / pupils


def share_accused(name, pupils):
    return sum(bool(found_habits(name, None, seed)) for seed in range(pupils)) / pupils


def narrowness(skills, habit, pupils, count=100):
    """Of a pupil's problems, the shares that are repeats; repeats other than a miss's one return;
    times 0 or 1, or ÷ 1; and of the commonest sign and ones digit."""
    shares = Counter()
    for seed in range(pupils):
        attempts = practise(Drill(skills, frozenset({Kind.RESULT})), habit, seed, count)
        terms = [terms_of(each.problem.working()[0]) for each in attempts]
        asked, missed = (
            Counter(a.problem for a in attempts),
            {a.problem for a in attempts if a.wrong},
        )
        shares["repeats"] += count - len(asked)
        shares["needless"] += sum(max(n - 1 - (each in missed), 0) for each, n in asked.items())
        shares["trivial"] += sum(
            (sign in "×÷" and right < 2) or (sign == "×" and left % 10 < 2)
            for left, sign, right in terms
        )
        shares["alike"] += max(Counter((sign, left % 10) for left, sign, _ in terms).values())
    return {name: total / pupils / count for name, total in shares.items()}


def _answer(asked, habit, chance):
    gives, right = errors_in(asked).get(habit), solution_of(asked)
    if gives and chance.below(100) < STRENGTH:
        return chance.pick(gives)
    if chance.below(100) >= SLIP_RATE:
        return right
    while True:
        # In a long answer, a slip may be in any column, or in the remainder.
        at, miss = chance.below(len(right)), chance.pick(MISSES)
        digits = max(len(str(right[at])), 2)
        slip = (miss or 0) * 10 ** chance.below(digits - 1)
        number = chance.below(10**digits) if miss is None else right[at] + slip
        if number >= 0 and number != right[at]:
            return (*right[:at], number, *right[at + 1 :])


def _plays(line, operator, habit, chance):
    matters = line.card.operator == operator and habit in errors_in(line)
    if matters and chance.below(100) < STRENGTH:
        return True
    return (line.result is not None) != (chance.below(100) < SLIP_RATE)


if __name__ == "__main__":
    for skills in (GRADE_2, GRADE_3):
        for habit in (None, "subtract.smaller_from_larger"):
            print(len(skills), "skills of the cards,", habit, narrowness(skills, habit, pupils=20))
    for world in ("cards", "grade"):
        found = {each: share_identified(*each, pupils=50) for each in HABITS if world in each[0]}
        print(world, f"identified: mean {sum(found.values()) / len(found):.1%} of {len(found)}")
        print("the lowest:", sorted(found.items(), key=lambda each: each[1])[:5])
    print("accused:", {name: f"{share_accused(name, 300):.1%}" for name in DRILLS})
