"""A question that is answered in the pupil's own words, alone."""

import pytest

from chalkdeck import Lesson, Question
from tests.lesson.quiz import runs
from tests.lessons.course import Learner


def lesson():
    made = Lesson("Needs")
    made.screen("First", Question("What does she want?", text=True, answer="To stay at home."))
    made.screen("Second", Question("Why?", text=True))
    return made


def write(learner, text):
    (question,) = learner.find(Question)
    for length in range(1, len(text) + 1):
        learner.tap(question._options, "change", {"name": "writing-answer", "text": text[:length]})


def written(learner):
    return [part.written for screen in learner.screens for part in screen.parts]


def test_what_is_typed_outlasts_a_reload_as_one_tap_of_one_run():
    learner = Learner(lesson())
    learner.press("alone")
    write(learner, "想回家\n<b>")
    learner.bar("next")
    write(learner, "Her garden")
    again = learner.reloaded(lesson())
    assert written(again) == ["想回家\n<b>", "Her garden"]
    write(again, "Her cat")
    assert [len(run.taps) for run in runs(again)] == [2]
    assert written(again.reloaded(lesson())) == ["想回家\n<b>", "Her cat"]


def test_two_tabs_that_write_different_things_keep_both():
    one = Learner(lesson())
    one.press("alone")
    write(one, "A")
    two = one.reloaded(lesson())
    write(two, "B")
    one.tap(one.page._browser, "saved_elsewhere", two.saved)
    write(one, "C")
    assert {run.taps[-1].value["text"] for run in runs(one)} == {"B", "C"}


@pytest.mark.parametrize("other", [{"choices": ["Yes"]}, {"number": True}, {"right": 3}])
def test_a_written_answer_is_of_no_other_kind(other):
    with pytest.raises(ValueError, match="written answer"):
        Question("Why?", text=True, **other)
