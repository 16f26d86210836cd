"""The notebooks in lessons/, run in this process, and a learner who taps through them."""

import ast
import json
from functools import cache

from ipywidgets import Widget

from chalkdeck import Question
from chalkdeck.kit.base.screen import widgets_in
from chalkdeck.kit.base.widget import KitWidget
from chalkdeck.pages.lessons import LESSONS
from tests.support.kernel import Visitor

COURSE = sorted(file.stem for file in LESSONS.glob("[0-9][0-9]-*.ipynb"))
ARITHMETIC = [name for name in COURSE if "care" not in name]


def cells(name):
    return json.loads((LESSONS / f"{name}.ipynb").read_bytes())["cells"]


def code(name):
    return [ast.parse("".join(c["source"])) for c in cells(name) if c["cell_type"] == "code"]


def names_in(name):
    """What the notebook defines."""
    run(name, names := {})
    return names


def run(name, names=None):
    """What each cell shows."""
    names, shown = {} if names is None else names, []
    for cell in code(name):
        last = cell.body.pop() if isinstance(cell.body[-1], ast.Expr) else None
        exec(compile(cell, name, "exec"), names)
        shown.append(last and eval(compile(ast.Expression(last.value), name, "eval"), names))
    return [each for each in shown if each is not None]


def lesson_in(name):
    (lesson,) = run(name)
    return lesson


@cache
def lesson(number):
    return lesson_in(COURSE[number - 1])


def found(number, kind):
    shown = [each for screen in lesson(number)._screens for each in widgets_in(screen)]
    held = [each for q in shown if isinstance(q, Question) for each in q.held]
    return [each for each in (*shown, *held) if isinstance(each, kind)]


def on_show(widget):
    """The leaves that a browser would draw."""
    if isinstance(widget, KitWidget):
        return [widget] if widget.visible else []
    return [leaf for child in getattr(widget, "children", ()) for leaf in on_show(child)]


def looks(widget):
    """All that a browser is told about what is on show, apart from scripts and styles."""
    unseen = {
        *Widget.class_trait_names(),
        "_esm",
        "_code_id",
        "_anywidget_id",
        "_canvas_id",
        "layout",
    }
    states = (leaf.get_state([k for k in leaf.keys if k not in unseen]) for leaf in on_show(widget))
    return json.dumps(list(states), ensure_ascii=False)


class Learner(Visitor):
    def __init__(self, lesson, language="en", **kept):
        self.printed = []
        super().__init__(lesson, f"lang={language}", **kept)

    def _hear(self, message):
        super()._hear(message)
        self.printed += [message["html"]] if message.get("do") == "print" else []

    @property
    def at(self):
        return self.page._bar.at

    @property
    def screens(self):
        return self.page._screens

    @property
    def shown(self):
        return looks(self.page._stage)

    def bar(self, *intents):
        for intent in intents:
            self.tap(self.page._bar, intent)

    def go_to(self, at):
        self.bar("menu")
        self.press(f"screen-{at}")

    def find(self, kind):
        """The widgets of a kind on this screen."""
        return [each for each in widgets_in(self.page._stage) if isinstance(each, kind)]

    def reloaded(self, lesson):
        """The same tab, once the notebook has been run again to give `lesson`."""
        language = self.page._bar.language
        return Learner(lesson, language, saved=self.saved, unfinished=self.unfinished)
