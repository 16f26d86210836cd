"""Own lessons for the tests, a teacher who makes one, and a class that is taught one."""

from base64 import b64encode
from urllib.parse import urlencode

from bootstrap.environment import ROOT
from chalkdeck import LessonEditorPage, OwnLessonPage
from chalkdeck.lesson.own import lesson_file
from chalkdeck.lesson.own.entry import Entry
from tests.lessons.course import Learner, looks
from tests.support.kernel import Visitor, seen, tap

SAMPLE = (ROOT / "tests/samples/own-lesson-1.chalkdeck").read_text("utf-8")
TABLES = (ROOT / "tests/samples/own-lesson-2.chalkdeck").read_text("utf-8")
STORED = f"if (location.host) localStorage['chalkdeck:own-lesson:id=1'] ??= {SAMPLE!r};"
"""A script that gives a browser the sample, as the lesson with `id=1`."""


def entry(kind, *inside, **values):
    return Entry(kind, values, inside)


def teach(text, language="en", **kept):
    return Learner(OwnLessonPage(), language, borrowed={lesson_file.NAME: text}, **kept)


class Author(Visitor):
    """A teacher at the editor. A name that begins with a dot is the last part's."""

    def __init__(self, saved=None, address="id=1", **kept):
        self.address, self.forgotten = address if saved or address != "id=1" else "", ()
        super().__init__(LessonEditorPage(), self.address, saved, **kept)

    def _hear(self, message):
        super()._hear(message)
        if message.get("do") == "clearAddress":
            self.address = urlencode(message["parameters"])
        elif message.get("do") == "forget":
            self.forgotten, self.saved = message["names"], None

    def reloaded(self):
        return Author(self.saved, self.address, unfinished=self.unfinished)

    @property
    def lesson(self):
        return lesson_file.read(self.saved)

    @property
    def headings(self):
        return [each.values.get("heading", each.kind) for each in self.lesson.inside]

    @property
    def mistakes(self):
        rows = seen(self.page._form)["_groups"]
        return {row["name"].partition(".")[2]: row["mistakes"] for row in rows if row["mistakes"]}

    @property
    def preview(self):
        return looks(self.page._beside)

    def control(self, ending):
        controls = (each for row in seen(self.page._form)["_groups"] for each in row["controls"])
        return [each for each in controls if each["name"].endswith(ending)][-1]

    def press(self, *names):
        for name in names:
            super().press(self.control(name)["name"] if name[0] == "." else name)

    def type(self, **fields):
        for name, text in fields.items():
            typing = {"name": self.control(f".{name}")["name"], "text": text, "number": 1}
            tap(self.page._form, "typing", typing)

    def select(self, name, value):
        self.tap(
            self.page._form, "change", {"name": self.control(f".{name}")["name"], "text": value}
        )

    def upload(self, name, data):
        part = name[0] == "."
        sent = {"name": self.control(name)["name"] if part else name, "file": "a"}
        widget = self.page._form if part else self.page._screens
        self.tap(widget, "upload", sent | {"data": b64encode(data).decode()})
