import pytest

from chalkdeck.practice.coach import BACK_AFTER, next_problem
from chalkdeck.practice.learner import Learner
from chalkdeck.practice.marking import Attempt
from chalkdeck.practice.problems import Kind, Problem
from chalkdeck.practice.sheets import Drill
from chalkdeck.practice.skills import GRADE_2, Skill
from chalkdeck.practice.sum_skills import SUM_GRADES
from chalkdeck.sums.diagnosis import wrong_answers
from tests.support import pupils

SMALLER_FROM_LARGER = ["43 −7 44", "31 −8 37", "22 −9 27", "14 −6 12"]
REGROUPED = ["43 −6 37", "31 −7 24", "22 −8 14", "14 −5 9", "33 −9 24"]


def attempts(*calls, hints=0):
    parts = (call.rpartition(" ") for call in calls)
    return [Attempt(Problem.parse(f"result {sum}"), (int(n),), hints) for sum, _, n in parts]


def habits(*calls):
    return [habit.code for habit in Learner(attempts(*calls)).habits]


def test_a_habit_needs_repeated_evidence_and_goes_once_it_is_mended():
    assert habits(*SMALLER_FROM_LARGER[:2]) == []
    assert habits(*SMALLER_FROM_LARGER) == ["subtract.smaller_from_larger"]
    assert habits(*SMALLER_FROM_LARGER, *REGROUPED) == []


def test_near_misses_among_right_answers_are_slips():
    assert habits("43 −6 38", *REGROUPED, "31 −7 25", *REGROUPED, "22 −8 15") == []


@pytest.mark.parametrize("seed", range(5))
def test_after_an_answer_with_two_causes_the_next_problem_separates_them(seed):
    known = wrong_answers(*next_problem(Learner(attempts("32 −7 35")), Drill(), seed).lines()[0])
    assert known["subtract.smaller_from_larger"] != known["subtract.tens_not_reduced"]


def test_a_miss_comes_back_after_a_rest_but_a_blank_does_not():
    missed, others = attempts("43 −7 99"), attempts(*REGROUPED[:BACK_AFTER])
    problem = missed[0].problem
    assert next_problem(Learner(missed + others[:-1]), Drill(), 1) != problem
    assert next_problem(Learner(missed + others), Drill(), 1) == problem
    assert next_problem(Learner([Attempt(problem), *others]), Drill(), 1) != problem


def test_a_missed_division_does_not_come_back_in_grade_2():
    learner = Learner(attempts("42 ÷6 99", *REGROUPED))
    assert "÷" not in str(next_problem(learner, Drill(GRADE_2), 1))


def test_stars_come_from_unaided_answers_and_blanks_cost_nothing():
    blanks = [Attempt(each.problem) for each in attempts(*REGROUPED)]
    assert Learner(attempts(*REGROUPED * 2) + blanks).stars(Skill.REGROUP) == 3
    assert Learner(attempts(*REGROUPED * 2, hints=1)).stars(Skill.REGROUP) == 0


def test_weak_skills_get_more_problems():
    drill = Drill(frozenset({Skill.REGROUP, Skill.CARRY}), frozenset({Kind.RESULT}))
    learner = Learner(attempts(*REGROUPED * 2))
    skills = [next_problem(learner, drill, seed).lines()[0].skill for seed in range(60)]
    assert skills.count(Skill.CARRY) > 2 * skills.count(Skill.REGROUP) > 0


@pytest.mark.slow
def test_simulated_pupils_in_brief():
    found = [pupils.share_identified(*habit, pupils=1) for habit in pupils.HABITS]
    assert sum(found) / len(found) >= 0.9
    assert sum(pupils.share_accused(name, 6) for name in pupils.DRILLS) / len(pupils.DRILLS) <= 0.02


@pytest.mark.full
@pytest.mark.parametrize(("drill", "habit"), pupils.HABITS)
def test_each_habit_is_found_in_nine_simulated_pupils_of_ten(drill, habit):
    assert pupils.share_identified(drill, habit, pupils=50) >= 0.9


@pytest.mark.full
@pytest.mark.parametrize("drill", pupils.DRILLS)
def test_a_simulated_pupil_who_only_slips_is_seldom_given_a_habit(drill):
    assert pupils.share_accused(drill, pupils=300) <= 0.02


@pytest.mark.slow
@pytest.mark.parametrize("habit", [None, "subtract.smaller_from_larger"])
@pytest.mark.parametrize("skills", [GRADE_2, frozenset(SUM_GRADES[2])], ids=["cards", "sums"])
def test_the_coach_varies_its_problems(skills, habit):
    shares = pupils.narrowness(skills, habit, pupils=2)
    assert shares["needless"] <= 0.02
    assert shares["trivial"] <= 0.15
    assert shares["alike"] <= 0.12


def test_a_missed_sum_comes_back_only_among_its_own_skills():
    missed = Attempt(Problem.parse("sum 486 + 257"), (1,))
    learner = Learner([missed, *attempts(*REGROUPED[:BACK_AFTER])])
    asked = {n: next_problem(learner, Drill(frozenset(SUM_GRADES[n])), 1) for n in (2, 3)}
    assert asked[3] == missed.problem != asked[2]
