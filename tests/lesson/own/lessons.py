"""Own lessons for the tests, and a class that is taught one."""

from bootstrap.environment import ROOT
from chalkdeck import OwnLessonPage
from chalkdeck.lesson.own import lesson_file
from chalkdeck.lesson.own.entry import Entry
from tests.lessons.course import Learner

SAMPLE = (ROOT / "tests/samples/own-lesson-1.chalkdeck").read_text("utf-8")


def entry(kind, *inside, **values):
    return Entry(kind, values, inside)


def teach(text, language="en", **kept):
    return Learner(OwnLessonPage(), language, borrowed={lesson_file.NAME: text}, **kept)
