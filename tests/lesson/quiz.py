"""A lesson of look-alike screens, and what a learner has done in it."""

from chalkdeck import (
    Lesson,
    Question,
    RunningNumber,
)
from chalkdeck.lesson import saved_lesson
from tests.lessons.course import Learner, looks


def runs(learner):
    return saved_lesson.read(learner.saved).runs


def everything(learner):
    return list(map(looks, learner.screens))


def quiz(*questions):
    """Screens that differ in their words alone. A capital letter is a screen of another kind."""
    lesson = Lesson("Quiz")
    for words in questions:
        if words.isupper():
            lesson.screen(words, RunningNumber(ord(words) - 64))
        else:
            lesson.screen("Predict", Question(words, ["Yes", "No", "Maybe"]))
    return lesson


def answered(*questions):
    """Each question gets another choice. It stops on the last screen."""
    learner, choices = Learner(quiz(*questions)), iter(range(3))
    for words in questions:
        learner.bar("next")
        learner.press(*[] if words.isupper() else [f"choice-{next(choices)}"])
    return learner


def chosen(learner):
    return {q.question: q.chosen for screen in learner.screens for q in screen.parts}
