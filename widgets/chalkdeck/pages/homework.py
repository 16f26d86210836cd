"""A teacher's own problems or own lesson, checked and ready to be sent."""

from dataclasses import dataclass, replace

from chalkdeck.core.errors import Refused
from chalkdeck.core.fragment import Homework
from chalkdeck.lesson.own import kinds, lesson_file
from chalkdeck.pages.lessons import PLAYER, NotebookFolders
from chalkdeck.pages.links import Destination
from chalkdeck.practice.page.homework import problems_of
from chalkdeck.text.catalogue import Catalogue


@dataclass(frozen=True)
class Assignment:
    homework: Homework
    title: str = ""
    count: int = 0
    """Of a list's problems."""

    @classmethod
    def of(cls, homework: Homework) -> "Assignment":
        """Raises `Refused` where a pupil's page would."""
        if homework.kind == "problems":
            return cls(homework, count=len(problems_of(homework)))
        lesson = lesson_file.read(homework.text)
        if not kinds.calls(kinds.read(lesson))[1]:
            raise Refused("own_empty")
        return cls(Homework("lesson", lesson_file.write(lesson)), lesson.values.get("title", ""))

    @property
    def file_name(self) -> str:
        if self.count:
            return "chalkdeck-problems.txt"
        return (self.title.strip() or "lesson") + lesson_file.ENDING

    def named(self, say: Catalogue) -> str:
        return (
            say("share.problems", count=self.count) if self.count else self.title or say("home.own")
        )

    def destination(self, library: NotebookFolders, language: str) -> Destination:
        notebook = library.find("practice" if self.count else PLAYER)
        return Destination(notebook, language, homework=self.homework)

    def beside_its_file(self, wanted: Destination) -> Destination:
        """Where a pupil opens the file. The practice page has a button for one in any case."""
        return replace(wanted, homework=None) if self.count else replace(wanted, by_file=True)
