import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from chalkdeck.arithmetic import Operator
from chalkdeck.practice.marking import Attempt
from chalkdeck.practice.page import help
from chalkdeck.practice.page.problem_rows import rows
from chalkdeck.practice.problems import Kind, Problem
from chalkdeck.practice.sheets import Drill, Sheet
from chalkdeck.practice.skills import GRADE_2, Skill
from chalkdeck.sums.diagnosis import wrong_answers
from chalkdeck.sums.known_errors import CODES
from chalkdeck.text.catalogue import catalogue
from chalkdeck.text.languages import LANGUAGES

CHAIN = "chain 24 +8 ×3 −5"
PLAYABLE = "playable 49 +1 +2 ÷3 ÷7"
TARGET = "target 24 +3 −7 ×2 ÷6 20"
MISTAKE = "mistake 27 +8 −4 ×2 25 21 2"
drills = st.builds(Drill, st.frozensets(st.sampled_from(Skill), min_size=1))


@pytest.mark.parametrize(
    ("problem", "answer", "verdict", "calls"),
    [
        ("result 43 −7", (36,), "right", [36]),
        ("result 43 −7", (44,), "wrong", [44]),
        ("result 43 −7", (), "open", []),
        (CHAIN, (32, 6, 1), "right", [32, 6, 1]),
        (CHAIN, (32,), "open", [32]),
        (CHAIN, (22, 6, 1), "wrong", [22]),
        (PLAYABLE, (3, 0), "right", [None] * 4),
        (PLAYABLE, (0, 1, 3), "wrong", [None, 51, None, None]),
        ("missing 24 +3 ×3 −8 12", (1,), "right", [None]),
        ("missing 24 +3 ×3 −8 12", (2,), "wrong", [None]),
        (TARGET, (0, 1), "right", []),
        (TARGET, (1, 0), "right", []),
        (TARGET, (3, 1), "wrong", []),
        (MISTAKE, (0, 35), "right", [35]),
        (MISTAKE, (0,), "open", []),
        (MISTAKE, (0, 34), "wrong", [34]),
        (MISTAKE, (1, 21), "wrong", []),
    ],
)
def test_marking(problem, answer, verdict, calls):
    attempt = Attempt(Problem.parse(problem), answer)
    assert (attempt.right, attempt.wrong) == (verdict == "right", verdict == "wrong")
    assert [each.call for each in attempt.evidence] == calls


@pytest.mark.parametrize(
    "text",
    [
        "result 49 +2",
        "result 51 −1",
        "chain 24 −9 −9 −9",
        "target 24 +1 +2 3",
        "mistake 24 +1 25",
        "result 1",
    ],
)
def test_a_problem_with_no_solution_is_refused(text):
    with pytest.raises(ValueError, match="bad_problem"):
        Problem.parse(text)


@settings(max_examples=25)
@given(drills, st.integers(0, 10**6))
def test_a_sheet_keeps_to_its_skills_and_can_be_solved(drill, seed):
    sheet = Sheet(drill, 8, seed)
    signs = {skill.operator for skill in drill.skills} | {Operator.ADD, Operator.SUBTRACT}
    assert {problem.kind for problem in sheet.problems} == set(Kind)
    for problem in sheet.problems:
        assert Attempt(problem, problem.solution).right
        assert Problem.parse(str(problem)) == problem
        assert {card.operator for card in problem.cards} <= signs
        if problem.kind in (Kind.RESULT, Kind.MISSING, Kind.MISTAKE):
            assert problem.working()[0].skill in drill.skills
        if problem.kind is Kind.PLAYABLE:
            assert len(problem.solution) < len(problem.cards)
        if problem.kind is Kind.TARGET:
            assert len(problem.solution) > 1


@pytest.mark.parametrize("error", CODES)
def test_a_sheet_for_an_error_asks_what_would_show_it(error):
    sheet = Sheet(Drill(kinds=frozenset({Kind.RESULT, Kind.MISTAKE})), 6, 3, error)
    assert catalogue("en")(f"error.{error}")
    for problem in sheet.problems:
        assert any(error in wrong_answers(*each) for each in problem.working())


@pytest.mark.parametrize("language", LANGUAGES)
def test_grade_2_never_shows_a_division_sign(language):
    say = catalogue(language)
    for problem in Sheet(Drill(GRADE_2), 24, 1).problems:
        wrong = Attempt(problem).tapped(0) if problem.shown else Attempt(problem, (1,))
        slides = [*help.hints(say, wrong), *help.review(say, wrong)]
        assert "÷" not in f"{slides}{rows(wrong, marked=True)}"


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_first_hint_has_no_number_in_it_that_could_be_the_answer(language):
    say = catalogue(language)
    for problem in Sheet(count=40, seed=2).problems:
        first, *rest = help.hints(say, Attempt(problem))
        assert rest
        assert (first.figure, first.heading) == (None, "")
        assert first.sentence in say.section("nudge").values()


def test_a_review_opens_with_the_habit_where_two_causes_fit():
    say, attempt = catalogue("en"), Attempt(Problem.parse("result 32 −7"), (35,))
    assert help.review(say, attempt)[0].sentence.startswith("Perhaps you took 2 from 7")
    known = help.review(say, attempt, habits=("subtract.tens_not_reduced",))
    assert known[0].sentence.startswith("Perhaps you broke a ten")
    assert known[-1].heading == "32, −7 → 25"


def test_someones_working_gives_no_other_answer_away():
    for seed in range(40):
        *others, mistake = Sheet(count=8, seed=seed).problems
        assert {each for other in others for each in other.working()}.isdisjoint(mistake.lines())
