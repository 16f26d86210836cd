"""A teacher passes over screens of a lesson that is not theirs to edit."""

from chalkdeck import Lesson
from tests.lessons.course import Learner
from tests.support.kernel import seen


def lesson_of(titles):
    lesson = Lesson("Mine", minutes=5 * len(titles))
    for title in titles:
        lesson.screen(title, f"About {title}", minutes=5)
    return lesson


def skipping(*places, titles="ABCDE"):
    learner = Learner(lesson_of(titles))
    learner.bar("menu")
    learner.press("skip-screens", *(f"skip-{at}" for at in places), "close")
    return learner


def visited(learner, intent, times):
    return [learner.bar(intent) or learner.at for _ in range(times)]


def test_the_buttons_the_clicker_and_the_plan_pass_over_them_for_every_class():
    learner = Learner(lesson_of("ABCDE"), saved=skipping(1, 3, 5).saved)
    assert "10 min" in learner.shown
    learner.press("together")
    assert [learner.at, *visited(learner, "advance", 2)] == [2, 4, 4]
    assert seen(learner.page._bar)["count"] == 4
    assert visited(learner, "back", 2) == [2, 0]
    learner.bar("notes")
    learner.press("print-plan", "close")
    assert [each for each in "ABCDE" if f"About {each}" in learner.printed[0]] == ["B", "D"]
    learner.go_to(3)
    assert "About C" in learner.shown


def test_a_skip_follows_its_screen_when_the_lesson_is_edited():
    learner = Learner(lesson_of("XCABDE"), saved=skipping(3).saved)
    assert visited(learner, "next", 2) == [1, 3]


def test_one_screen_stays_and_all_can_be_had_back():
    learner = skipping(1, 2, titles="AB")
    assert learner.told == "At least one screen has to stay."
    learner.bar("menu")
    learner.press("skip-screens", "skip-none", "close")
    assert visited(learner.reloaded(lesson_of("AB")), "next", 2) == [1, 2]
