"""Simulated pupils, who practise one sign for thirty problems."""

from chalkdeck.arithmetic import Operator
from chalkdeck.core.chance import Chance
from chalkdeck.practice.coach import next_problem
from chalkdeck.practice.learner import Learner
from chalkdeck.practice.marking import Attempt
from chalkdeck.practice.problems import Kind
from chalkdeck.practice.sheets import Drill
from chalkdeck.practice.skills import skills_with
from chalkdeck.sums.diagnosis import wrong_answers
from chalkdeck.sums.known_errors import ERRORS, NOT_EXACT, PAST_LIMIT

PROBLEMS, STRENGTH, SLIP_RATE = 30, 80, 10
# Eight slips in ten are near misses. These shares are not the ones that the tutor assumes.
MISSES = (1, -1, 1, -1, 1, -1, 2, -2, 3, -3, 1, -1, 10, -10, 10, -10, None, None, None, None)
RULES = (PAST_LIMIT, NOT_EXACT)
HABITS = [(sign, error.code) for sign in Operator for error in ERRORS[sign]]
HABITS += [(sign, NOT_EXACT if sign == "÷" else PAST_LIMIT) for sign in Operator]


def found_habits(operator, habit, seed):
    """What the tutor says of a pupil with `habit`, or of one who only slips."""
    chance, attempts = Chance(seed, "pupil", operator, str(habit)), []
    # Playing a card that cannot be played shows only where cards are chosen.
    drill = Drill(
        skills_with({operator}), frozenset({Kind.PLAYABLE if habit in RULES else Kind.RESULT})
    )
    for _ in range(PROBLEMS):
        problem = next_problem(Learner(attempts), drill, seed)
        if problem.kind is Kind.RESULT:
            answer = (_call(problem.lines()[0], habit, chance),)
        else:
            lines = enumerate(problem.lines())
            answer = tuple(at for at, line in lines if _plays(line, operator, habit, chance))
        attempts.append(Attempt(problem, answer))
    return [each.code for each in Learner(attempts).habits]


def share_identified(operator, habit, pupils):
    return sum(found_habits(operator, habit, seed) == [habit] for seed in range(pupils)) / pupils


def share_accused(operator, pupils):
    return sum(bool(found_habits(operator, None, seed)) for seed in range(pupils)) / pupils


def _call(asked, habit, chance):
    gives = wrong_answers(*asked).get(habit)
    if gives and chance.below(100) < STRENGTH:
        return chance.pick(gives)
    if chance.below(100) >= SLIP_RATE:
        return asked.result
    while True:
        miss = chance.pick(MISSES)
        call = chance.below(100) if miss is None else asked.result + miss
        if call >= 0 and call != asked.result:
            return call


def _plays(line, operator, habit, chance):
    matters = line.card.operator is operator and habit in wrong_answers(*line)
    if matters and chance.below(100) < STRENGTH:
        return True
    return (line.result is not None) != (chance.below(100) < SLIP_RATE)


if __name__ == "__main__":
    found = {habit: share_identified(*habit, pupils=100) for habit in HABITS}
    print(f"identified: mean {sum(found.values()) / len(found):.1%}")
    print("the lowest:", sorted(found.items(), key=lambda each: each[1])[:5])
    print("accused:", {str(sign): f"{share_accused(sign, 500):.1%}" for sign in Operator})
