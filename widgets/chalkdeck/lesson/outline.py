"""What a lesson says of itself and of its screens, and the dialog of the teacher's notes."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace

from chalkdeck.kit.controls import Button, Group
from chalkdeck.kit.dialog import Content
from chalkdeck.text.catalogue import Catalogue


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
    """About the whole lesson: the arguments of `Lesson`, and each screen's notes."""

    title: str
    goal: str = ""
    grade: int | str | None = None
    minutes: int | None = None
    game: str = "arithmetic"
    prepare: str = ""
    curriculum: str = ""
    readings: Mapping[str, str] | None = None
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


def notes_dialog(say: Catalogue, outline: Outline, at: int, *printing: Button) -> Content:
    """The cover, at 0, has those of the whole lesson."""
    title, labelled = outline.byline(say), outline.labelled(say)
    if at:
        notes = outline.screens[at - 1]
        timing = say("lesson.minutes", minutes=notes.minutes) if notes.minutes else ""
        title = " · ".join(filter(None, (say.text(notes.title), timing)))
        labelled = [*notes.labelled(say), *labelled[-1:] * bool(outline.curriculum)]
    groups = [
        Group(f"note-{n}", (), label, lines=tuple(text.splitlines()))
        for n, (label, text) in enumerate(labelled)
    ]
    return title or say("widget.lesson-bar.notes"), [*groups, Group("printing", printing)]
