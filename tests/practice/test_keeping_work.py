"""No tap and no file replaces a child's or a teacher's work silently."""

from base64 import b64encode
from copy import deepcopy

import pytest
from hypothesis import given
from hypothesis import strategies as st

from chalkdeck import WorksheetsPage
from chalkdeck.practice import codes, progress
from chalkdeck.practice.marking import Attempt
from chalkdeck.practice.merging import merge
from chalkdeck.practice.problems import Kind
from chalkdeck.practice.sheets import Drill, Sheet
from chalkdeck.practice.work import Child, Work
from tests.practice.test_page import CODE, SHEET, Pupil
from tests.support.kernel import Visitor, tap

pytestmark = pytest.mark.usefixtures("seeded_secrets")
RESULTS = Drill(kinds=frozenset({Kind.RESULT}))
TASKS = [Sheet(RESULTS, 3, 1), Sheet(RESULTS, 3, 2), Sheet(RESULTS, 2, 3).problems, RESULTS]


def key(pupil, number):
    tap(pupil.screen.problem_view.keypad, "typing", str(number))


def answers(work):
    return [each.answer for each in work.attempts]


@pytest.mark.parametrize("button", ["next", "previous", "overview", "menu"])
def test_a_number_keyed_without_enter_is_kept(button):
    pupil = Pupil(f"code={codes.write(TASKS[0])}", "Mei")
    pupil.press("next")
    key(pupil, 31)
    pupil.press("hint", button)
    assert answers(pupil.children["Mei"].works[-1]) == [(), (31,), ()]


@pytest.mark.parametrize(("off_by", "verdict"), [(0, "Right!"), (1, "Not answered.")])
def test_when_time_runs_out_a_keyed_number_counts_only_if_it_is_right(off_by, verdict):
    pupil = Pupil(name="Mei")
    pupil.press("clock-10", "begin")
    key(pupil, pupil.screen.work.current.problem.solution[0] + off_by)
    pupil.run_out(pupil.screen.clock)
    assert pupil.screen.problem_view.verdict.title.startswith(verdict)


def test_going_back_in_a_chain_keeps_the_later_numbers():
    pupil = Pupil(f"code={CODE}", "Mei")
    pupil.press("next")
    view = pupil.screen.problem_view
    pupil.answer(view, (1, 2, 3))
    pupil.press("previous")
    pupil.tap(view.card, "pick", 0)
    pupil.answer(view, (7,))
    assert [(row.result, row.current) for row in view.card.rows] == [
        ("7", False),
        ("2", True),
        ("3", False),
    ]


def test_a_marked_sheet_opens_again_by_its_code_or_from_the_list_and_can_be_done_afresh():
    pupil = Pupil(f"code={CODE}", "Mei")
    pupil.solve()
    pupil.press("overview", "mark", "progress")
    assert pupil.screen.summary.title == "You answered 1 of 6, and got 1 right."
    pupil.press("choose", "begin")
    pupil = Pupil(f"code={CODE}", saved=pupil.saved)
    pupil.press("child-0")
    score = "1 right, 0 to look at again, 5 left open"
    assert pupil.screen.overview.groups[0].heading == score
    pupil.press("do-again")
    assert answers(pupil.screen.work) == [()] * 6
    pupil.press("menu", "my-sheets", "sheet-0")
    assert pupil.screen.overview.groups[0].heading == score
    assert len(pupil.children["Mei"].attempts) == 6


def test_an_unfinished_sheet_outlasts_any_number_of_others():
    child = Child(1, "Mei")
    for seed in range(30):
        child.take_up(Sheet(RESULTS, 2, seed))
        child.works[-1].write_in(child.works[-1].current.typed(seed))
    (child,) = progress.read(progress.write([child]))
    assert [work.attempts[0].answer for work in child.works] == [(seed,) for seed in range(30)]


def test_a_full_device_gives_up_its_oldest_marked_sheets_first():
    attempts = [Attempt(SHEET.problems[0], (1,))] * 40
    task = tuple(each.problem for each in attempts)
    works = [Work(task, attempts, marked=40 * bool(n), begun=n) for n in range(210)]
    (child,) = progress.read(progress.write([Child(1, "Mei", works=works)]))
    assert [work.begun for work in child.works] == [0, *range(11, 210)]


STEPS = st.lists(
    st.tuples(st.sampled_from(TASKS), st.integers(0, 1), st.integers(0, 3), st.integers(0, 5)),
    max_size=5,
)


def after(child, steps):
    child = deepcopy(child)
    for task, at, number, then in steps:
        child.take_up(task, afresh=then == 0)
        work = child.works[-1]
        work.at = work.at if work.drill else at
        if not work.current_is_marked:
            work.write_in(work.current.typed(number))
            if then == 1:
                child.mark()
    return child


def merged(one, other):
    one = deepcopy(one)
    merge(one, deepcopy(other))
    return one


@given(STEPS, STEPS, STEPS)
def test_merging_keeps_both_sides_once_each_in_either_order(shared, at_home, at_school):
    copied = after(Child(1, "Mei"), shared)
    home, school = after(copied, at_home), after(copied, at_school)
    both = merged(home, school)
    assert both == merged(school, home) == merged(both, home) == merged(both, school)
    assert set(both.attempts) == {*home.attempts, *school.attempts}
    assert len(merged(home, copied).works) == len(home.works)
    for work in (each for each in home.works + school.works if not each.drill):
        copies = [w for w in both.works if (w.task, w.begun) == (work.task, work.begun)]
        if work.marked:
            assert [answers(each) for each in copies if each.marked].count(answers(work)) == 1
        for at, given_ in enumerate(work.attempts):
            kept = (each.attempts[at] for each in copies)
            assert not given_.answer or any(
                each.answer == given_.answer or (each.answer and each.time > given_.time)
                for each in kept
            )


def test_one_sheet_carried_on_at_two_devices_becomes_one():
    copied = after(Child(1, "Mei"), [(TASKS[0], 0, 1, 2)])
    home, school = after(copied, [(TASKS[0], 0, 2, 2)]), after(copied, [(TASKS[0], 1, 3, 2)])
    assert list(map(answers, merged(home, school).works)) == [[(2,), (3,), ()]]


def test_answers_without_times_that_differ_are_both_kept():
    (problem,) = task = SHEET.problems[:1]
    one, other = (Child(1, "Mei", works=[Work(task, [Attempt(problem, (n,))])]) for n in (1, 2))
    assert sorted(map(answers, merged(one, other).works)) == [[(1,)], [(2,)]]


def test_a_teachers_typed_problems_outlast_loaded_files_and_a_reload():
    teacher = Visitor(WorksheetsPage())
    teacher.press("source-own")
    teacher.tap(teacher.page._form, "change", {"name": "own", "text": "24 x3"})
    for data in (b"1 +1", b"2 +2"):
        file = {"name": "load-problems", "file": "a.txt", "data": b64encode(data).decode()}
        teacher.tap(teacher.page._form, "upload", file)
    teacher, seen = Visitor(WorksheetsPage(), saved=teacher.saved), []
    for _ in range(3):
        teacher.press("undo-load")
        seen.append(teacher.page._plan.own)
    assert seen == ["1 +1", "24 x3", "2 +2"]


def test_new_numbers_and_a_typed_code_can_be_undone():
    teacher = Visitor(WorksheetsPage())
    first = teacher.page._code.title
    teacher.press("new-numbers")
    teacher.tap(teacher.page._opener, "change", {"name": "code", "text": CODE})
    assert teacher.page._code.title == CODE
    teacher.press("sheet-before", "sheet-before")
    assert teacher.page._code.title == first
