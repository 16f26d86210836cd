"""A notebook as the pages list it, in one language."""

from dataclasses import dataclass

from chalkdeck.pages.lesson_info import lesson_info
from chalkdeck.pages.lessons import ACTIVITIES, Notebook
from chalkdeck.text.catalogue import Catalogue

CARE_LESSONS = (8, 9, 10)


@dataclass(frozen=True)
class Listing:
    notebook: Notebook
    title: str
    grade: str
    length: str
    about: str = ""
    game: str | None = None


def listing(notebook: Notebook, say: Catalogue) -> Listing:
    if name := ACTIVITIES.get(notebook.name):
        words = say.section(f"home.{name}")
        return Listing(notebook, words["title"], words["grade"], words["length"], words["about"])
    read = lesson_info(notebook.file)
    by_place = "care" if notebook.number in CARE_LESSONS else "arithmetic"
    return Listing(
        notebook,
        title=say.own(read.title),
        grade=say(f"home.grade.{read.grade}")
        if isinstance(read.grade, int)
        else say.own(read.grade),
        length=say("home.minutes", minutes=read.minutes) if read.minutes else "",
        game=read.game if read.game in ("arithmetic", "care") else by_place,
    )
