import json
import subprocess
import sys
from base64 import b64encode
from pathlib import Path

import pytest

from chalkdeck import ArithmeticPage, CarePage, PracticePage
from chalkdeck.practice import codes, progress
from chalkdeck.practice.marking import Attempt
from chalkdeck.practice.problems import Kind, Problem
from chalkdeck.practice.sheets import Drill, Sheet
from chalkdeck.practice.sum_skills import SUM_GRADES, SumSkill
from chalkdeck.practice.work import ROUND, Child
from chalkdeck.sums.diagnosis import wrong_answers
from tests.support.kernel import Visitor

pytestmark = pytest.mark.usefixtures("seeded_secrets")
SHEET = Sheet(count=6, seed=5)
CODE = codes.write(SHEET)
SAMPLE = (Path(__file__).parents[1] / "samples/progress-1.json").read_text("utf-8")


class Pupil(Visitor):
    def __init__(self, address="", name="", **stored):
        super().__init__(PracticePage(), address, **stored)
        if name:
            self.enter(name)

    def enter(self, name):
        self.tap(self.screen.left, "change", {"name": "name", "text": name})
        self.press("begin")

    def upload(self, leaf, name, data):
        self.tap(leaf, "upload", {"name": name, "file": "a.json", "data": b64encode(data).decode()})

    def solve(self):
        self.answer(self.screen.problem_view, self.screen.work.current.problem.solution)

    @property
    def children(self):
        return {child.name: child for child in progress.read(self.saved)}


def test_a_round_of_a_drill_ends_on_the_progress():
    pupil = Pupil(name="Mei")
    pupil.press("begin")
    for asked in range(ROUND):
        pupil.solve()
        assert pupil.screen.problem_view.verdict.title == "Right!"
        pupil.press("next" if asked < ROUND - 1 else "finish")
    signs = {
        each.sum.card.operator
        for each in pupil.children["Mei"].learner.evidence
        if each.call is not None
    }
    headings = {slide.heading for slide in pupil.screen.pictures.slides}
    assert headings == {"Stars", *(f"Facts with {sign}" for sign in signs)}
    assert "÷" not in signs
    assert [each.right for each in pupil.children["Mei"].attempts] == [True] * ROUND


def test_a_sheet_is_answered_in_any_order_and_marked_at_the_end():
    pupil = Pupil(f"code={CODE}", "Mei")
    pupil.press("overview", "problem-5-blank")
    pupil.solve()
    pupil.press("problem-0-blank")
    pupil.answer(pupil.screen.problem_view, (12,))
    assert not pupil.screen.problem_view.verdict.visible
    assert pupil.children["Mei"].attempts == []
    pupil.press("overview", "mark")
    assert pupil.screen.overview.groups[0].heading == "1 right, 1 to look at again, 4 left open"
    pupil.press("problem-0-wrong")
    assert pupil.screen.problem_view.steps.slides[0].sentence.startswith(
        "Perhaps the new ten got lost"
    )
    pupil.press("overview", "retry")
    assert [each.problem for each in pupil.screen.work.attempts] == list(SHEET.problems[:5])


def test_hints_come_one_at_a_time():
    pupil = Pupil(f"code={CODE}", "Mei")
    for shown in range(3):
        assert len(pupil.screen.problem_view.steps.slides) == shown
        pupil.press("hint")


def test_the_clock_runs_only_if_asked_for_and_running_out_is_no_mistake():
    pupil = Pupil(name="Mei")
    pupil.press("begin")
    assert not pupil.screen.clock.visible
    pupil.press("menu", "clock-10", "resume")
    pupil.run_out(pupil.screen.clock)
    assert pupil.screen.problem_view.verdict.title == "Not answered. That is no mistake."
    assert pupil.children["Mei"].learner.evidence == []


def test_children_are_kept_apart_and_a_reload_returns_to_the_same_problem():
    pupil = Pupil(f"code={CODE}", "Mei")
    pupil.solve()
    pupil.press("menu", "other-child")
    pupil.enter("ｍｅｉ ")
    assert "is here already" in pupil.screen.problems.lines[0]
    pupil.enter("Ken")
    assert pupil.screen.work.at == 0
    fresh_tab = Pupil(f"code={CODE}", saved=pupil.saved)
    fresh_tab.press("child-0")
    reloaded = Pupil(f"code={CODE}", saved=fresh_tab.saved, unfinished=fresh_tab.unfinished)
    assert (reloaded.screen.child.name, reloaded.screen.work.at) == ("Mei", 1)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_progress_travels_as_a_file_and_counts_once(encoding):
    home = Pupil(name="Mei")
    home.press("begin")
    home.solve()
    home.press("menu", "progress", "save-progress")
    school = Pupil(name="Mei")
    for _ in range(2):
        school = Pupil(saved=school.saved)
        school.upload(school.screen.bar, "load-progress", home.exported["text"].encode(encoding))
    assert {name: len(c.attempts) for name, c in school.children.items()} == {
        "Mei": 0,
        "Mei (2)": 1,
    }


@pytest.mark.parametrize(
    "data", [b"", b"\xff\xd8\xff", b"[" * 10**5, SAMPLE.replace("|", ";").encode()], ids=range(4)
)
def test_a_file_that_is_no_progress_is_named(data):
    pupil = Pupil()
    pupil.upload(pupil.screen.bar, "load-progress", data)
    assert pupil.screen.problems.lines[0].startswith("“a.json” is not a progress file")


def test_a_teachers_own_problems_are_loaded_or_their_faults_named():
    pupil = Pupil(name="Mei")
    pupil.upload(pupil.screen.left, "load-problems", b"24 x3\n3 - 5")
    assert "3 - 5" in pupil.screen.problems.lines[0]
    pupil.upload(pupil.screen.left, "load-problems", "24 x3\n４３－７".encode())
    assert [str(each.problem) for each in pupil.screen.work.attempts] == [
        "result 24 ×3",
        "result 43 −7",
    ]


def test_a_child_is_removed_for_good_only_after_a_second_tap():
    pupil = Pupil(name="Mei")
    pupil.press("progress", "remove")
    assert list(pupil.children) == ["Mei"]
    pupil.press("remove-for-good")
    assert pupil.children == {}


def test_the_stored_sample_opens_whole():
    (child,) = progress.read(SAMPLE)
    assert {each.problem.kind for each in child.attempts} == set(Kind)
    again = json.loads(progress.write([child]).replace(',"begun":0', ""))
    assert again == json.loads(SAMPLE) | {"format": progress.FORMAT}


def test_a_full_device_keeps_the_newest_work_and_still_opens():
    problem = Problem.parse("playable 49 +1 +2 −9 ÷3 ÷7")
    attempts = [Attempt(problem, (0, 2, 4), 3, 1798185600000 + n) for n in range(1500)]
    saved = progress.write(Child(n, "名" * 20, attempts) for n in range(progress.MOST_CHILDREN))
    assert progress.read(saved)[0].attempts == attempts[-1000:]


def test_a_code_of_another_activity_is_named():
    assert "another activity" in Pupil("code=AW8-762-2H8").screen.problems.lines[0]


def test_a_challenge_shows_the_code_of_the_deal_that_was_found():
    teacher = Visitor(ArithmeticPage())
    teacher.press("mode-challenge", "players-3", "operator-÷", "start")
    code = teacher.screen.status.lines[1].removeprefix("Code ")
    pupil = Visitor(ArithmeticPage(), f"code={code}")
    assert pupil.screen.controller.match.record == teacher.screen.controller.match.record


def test_a_care_table_shows_a_code_that_deals_it_again():
    teacher = Visitor(CarePage(), "players=3&mode=low-income&seed=12")
    team = Visitor(CarePage(), f"code={teacher.screen.status.lines[0].removeprefix('Code ')}")
    assert team.saved == teacher.saved


def test_a_child_with_a_habit_gets_second_tries_and_problems_that_they_can_do():
    pupil = Pupil(name="Mei")
    pupil.press(*(f"skill-{s}" for s in ("add", "carry", "multiply", "zero_one")))
    pupil.press(*(f"kind-{kind}" for kind in Kind if kind is not Kind.RESULT), "begin")
    for asked in range(ROUND):
        desk, (line,) = pupil.screen.problem_view, pupil.screen.work.current.problem.lines()
        if wrong := wrong_answers(*line).get("subtract.smaller_from_larger"):
            pupil.answer(desk, wrong)
            assert desk.verdict.title == f"Not {wrong[0]}. Have another try!"
            assert [slide.sentence[:7] for slide in desk.steps.slides] == ["Perhaps"]
            assert desk.card.rows[0].result == desk.card.rows[0].correction == ""
        pupil.solve()
        pupil.press("next" if asked < ROUND - 1 else "finish")
    firsts = "".join(".x"[each.wrong] for each in pupil.children["Mei"].learner.attempts)
    assert len(firsts) == ROUND
    assert "xxx" not in firsts
    assert pupil.screen.summary.title == "All done! You got 10 of 10 right."


def with_own(text):
    pupil = Pupil(name="Mei")
    pupil.upload(pupil.screen.left, "load-problems", text.encode())
    return pupil, pupil.screen.problem_view


@pytest.mark.parametrize("grade", [1, 2, 3, 4])
def test_a_round_of_each_grades_sums_earns_stars_for_its_skills(grade):
    pupil = Pupil(name="Mei")
    pupil.press(f"sums-{grade}", "begin")
    for asked in range(ROUND):
        pupil.solve()
        assert pupil.screen.problem_view.verdict.title == "Right!"
        pupil.press("next" if asked < ROUND - 1 else "finish")
    assert pupil.screen.summary.title == "All done! You got 10 of 10 right."
    assert set(pupil.children["Mei"].learner.mastery) <= set(SUM_GRADES[grade])


def test_working_in_columns_outlasts_another_problem_and_a_reload():
    pupil, view = with_own("486 + 257 =\n47 × 26 =\n7 × 8 =")
    for key in "34":
        pupil.tap(view.columns, "key", key)
    pupil.tap(view.columns, "pick", 4)  # the first carry mark
    pupil.tap(view.columns, "key", "1")
    pupil.press("next")
    assert (str(view.columns.sum), view.columns.digits) == ("47 × 26", "")
    pupil.tap(view.columns, "key", "2")
    pupil.press("next")
    assert (view.columns.visible, view.keypad.visible) == (False, True)
    pupil = Pupil(saved=pupil.saved, unfinished=pupil.unfinished)
    for digits in ("2", "34"):
        pupil.press("previous")
        assert pupil.screen.problem_view.columns.digits == digits
    assert pupil.screen.problem_view.columns._shown["cells"][4]["text"] == "1"
    pupil.press("overview", "mark")
    assert pupil.screen.overview.groups[0].heading == "0 right, 0 to look at again, 3 left open"


def test_a_miss_in_columns_keeps_the_working_and_points_to_the_column():
    pupil = Pupil(f"code={codes.write(Drill(frozenset({SumSkill.ADD_LARGE})))}", "Mei")
    view, (right,) = pupil.screen.problem_view, pupil.screen.work.current.problem.solution
    pupil.answer(view, (wrong := right + (10 if right % 100 < 90 else -10),))
    assert view.verdict.title == f"Not {wrong}. Have another try!"
    assert (view.columns.marked, view.columns.marking.place) == (True, 1)
    for key in (str(right)[-2], "enter"):
        pupil.tap(view.columns, "key", key)
    assert view.verdict.title == "Right!"


def test_a_story_keeps_its_sum_back_and_one_without_is_left_to_the_teacher():
    pupil, view = with_own("Ken has 38 and gets 25. How many? (38 + 25)\nHow many of 12 are red?")
    assert view.card.question == "Ken has 38 and gets 25. How many?"
    assert [each.text for each in view.card.pieces] == [""]
    pupil.solve()
    pupil.answer(view, (5,))
    pupil.press("mark")
    assert pupil.screen.overview.groups[0].heading.endswith(
        "0 left open, 1 for your teacher to mark"
    )
    pupil.press("problem-0-right")
    assert " ".join(each.text for each in view.card.pieces) == "38 + 25 = 63"


@pytest.mark.parametrize(("hand", "needed"), [("+1 ×2 ×9", True), ("+1 +9 −2", False)])
def test_which_cards_fit_shows_the_rule_for_times_when_it_needs_it(hand, needed):
    _, view = with_own(f"playable 47 {hand}")
    assert ("× uses the ones digit" in view.card.limits, "50" in view.card.limits) == (needed, True)


def test_the_sample_of_version_2_opens_whole():
    text = (Path(__file__).parents[1] / "samples/progress-2.json").read_text("utf-8")
    (child,) = progress.read(text)
    assert [each.right for each in child.attempts] == [True, False, True, False]
    assert [work.current.digits for work in child.works] == ["", "", "3 7"]
    assert json.loads(progress.write([child])) == json.loads(text)


def test_a_device_full_of_long_stories_still_opens():
    problem = Problem.parse(f"story 1 + 1: {'字' * 500}")
    attempts = [Attempt(problem, (2,), 0, n) for n in range(8000)]
    saved = progress.write([Child(1, "Mei", attempts)])
    assert 2 * len(saved) < 5 * 2**20, "Safari stores 5 MB, at two bytes a character"
    assert progress.read(saved)[0].attempts == attempts[-4000:]


def test_the_first_screen_waits_for_no_steps_and_no_reader_of_lists():
    script = "import sys, chalkdeck; chalkdeck.PracticePage(); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    heavy = ("sums.slides", "sums.columns", "practice.problem_list", "jinja2", "pydantic")
    assert [name for name in loaded if name.removeprefix("chalkdeck.") in heavy] == []


def test_sums_have_a_code_though_no_kind_of_card_problem_is_chosen():
    pupil = Pupil(name="Mei")

    def codes_shown():
        return [group.lines for group in pupil.screen.right.groups if group.name == "drill-code"]

    pupil.press(*(f"kind-{kind}" for kind in Kind))
    assert codes_shown() == []
    pupil.press("sums-2")
    assert codes_shown() == [(f"Code {codes.write(Drill(frozenset(SUM_GRADES[2])))}",)]
