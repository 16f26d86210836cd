"""A class in one process: the teacher's page and the pupils', over one real database."""

import json
import sqlite3
from base64 import b64encode
from contextlib import closing
from pathlib import Path

from chalkdeck import ClassroomPage, JoinPage
from tests.support.kernel import Visitor, seen

NAMES = ["王小明", "<b>x</b>", "=1+1", "Mei", "Ken", "Mei"]


def sample_database(name, path):
    with closing(sqlite3.connect(path)) as link:
        link.executescript((Path(__file__).parents[1] / "samples" / name).read_text("utf-8"))
    return path


class Teacher(Visitor):
    def __init__(self, **stored):
        super().__init__(ClassroomPage(), **stored)

    def type(self, **fields):
        for name, text in fields.items():
            self.tap(self.screen.dialog, "change", {"name": name.replace("_", "-"), "text": text})

    def upload(self, widget, name, data, file="a.json"):
        self.tap(widget, "upload", {"name": name, "file": file, "data": b64encode(data).decode()})

    def make_class(self, names=NAMES, name="三年二班"):
        self.press("tab-pupils", "new-class")
        self.type(
            class_name=name, pasted="\n".join(f"{n}\t{each}" for n, each in enumerate(names, 1))
        )
        self.press("use-list")
        return self

    def start(self, kind, *choices, **fields):
        self.press("tab-activities", f"start-{kind}", *choices)
        self.type(**fields)
        self.press("begin", *["tab-activities"] * (kind != "ask"))

    def touch(self, name):
        panel = getattr(self.screen, "panel", None) or self.screen.tally
        assert f'data-action="{name}"' in panel._html
        self.tap(panel, "press", {"name": name})

    def look(self):
        self.page._resting_until = 0  # as if a moment had passed
        self.page.look()
        return self

    @property
    def dialog(self):
        dialog = self.screen.dialog
        words = (text for group in dialog.groups for text in (group.heading, *group.lines))
        return " ".join((dialog.title, *filter(None, words)))

    @property
    def html(self):
        self.look()
        return (getattr(self.screen, "panel", None) or self.screen.tally)._html


class Pupil(Visitor):
    def __init__(self, seat=None, **stored):
        super().__init__(JoinPage(), **stored)
        if seat:
            self.press(f"seat-{seat}")

    def look(self):
        self.page._resting_until = 0  # as if a moment had passed
        self.page.look()
        return self

    def reloaded(self):
        return Pupil(saved=self.saved)

    @property
    def words(self):
        return self.look().screen.words.title

    @property
    def in_the_browser(self):
        """All that this page's widgets hold, shown or not."""
        states = [seen(widget) for widget in self.page._kit_widgets]
        return json.dumps(
            [{k: v for k, v in s.items() if k != "_esm"} for s in states],
            ensure_ascii=False,
        )
