"""A lesson on paper: the teacher's plan, and the pupils' handout."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace

from chalkdeck.drawing.templates import document, render
from chalkdeck.text.catalogue import Catalogue

Rows = Sequence[Sequence[object]]


@dataclass(frozen=True)
class Notes:
    """For the teacher, about one screen."""

    title: str
    minutes: int | None = None
    notes: str = ""
    ask: str = ""
    expect: str = ""

    def labelled(self, say: Catalogue) -> list[tuple[str, str]]:
        parts = {"notes": self.notes, "ask": self.ask, "expect": self.expect}
        return [(say(f"lesson.{name}"), say.text(text)) for name, text in parts.items() if text]


@dataclass
class Outline:
    """For the teacher, about the whole lesson."""

    title: str
    goal: str = ""
    grade: int | str | None = None
    minutes: int | None = None
    prepare: str = ""
    curriculum: str = ""
    screens: list[Notes] = field(default_factory=list)

    def without(self, skipped: Collection[int]) -> "Outline":
        """Shorter by the minutes of these screens, which are counted from 1."""
        spared = sum(self.screens[at - 1].minutes or 0 for at in skipped)
        return replace(self, minutes=self.minutes and max(self.minutes - spared, 0))

    def byline(self, say: Catalogue) -> str:
        grade = say.sentences.get(f"grade.{self.grade}", self.grade)
        parts = [
            say("lesson.grade", grade=grade) if isinstance(grade, int) else say.text(grade or ""),
            say("lesson.minutes", minutes=self.minutes) if self.minutes else "",
        ]
        return " · ".join(filter(None, parts))

    def labelled(self, say: Catalogue) -> list[tuple[str, str]]:
        parts = {"goal": self.goal, "prepare": self.prepare, "curriculum": self.curriculum}
        return [(say(f"lesson.{name}"), say.text(text)) for name, text in parts.items() if text]


def lesson_plan(
    say: Catalogue, outline: Outline, contents: Mapping[int, list[str]], code: str
) -> str:
    """`contents` are the questions and answers of each screen to teach, by its number."""
    screens = [(at, outline.screens[at - 1], content) for at, content in contents.items()]
    body = render("lesson/printing/plan.html", say, outline=outline, screens=screens, code=code)
    return document(
        say,
        f"{say.text(outline.title)} · {say('lesson.plan')}",
        body,
        "lesson/printing/printing.css",
    )


def handout(say: Catalogue, title: str, items: Sequence[str | Rows], notice: str) -> str:
    """A text is a question with lines to write on, and rows are a table."""
    body = render("lesson/printing/handout.html", say, title=title, items=items, notice=notice)
    return document(say, say.text(title), body, "lesson/printing/printing.css")
