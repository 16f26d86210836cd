"""What each tab of the teacher's page works with."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from chalkdeck.classroom.store.classes import Class
from chalkdeck.classroom.store.database import Database
from chalkdeck.classroom.teacher.screen import TeacherScreen
from chalkdeck.kit.base.widget import KitWidget
from chalkdeck.kit.controls import Field
from chalkdeck.kit.dialog import Content
from chalkdeck.kit.page.browser import Browser
from chalkdeck.text.catalogue import Catalogue


@dataclass
class TeacherContext:
    """The page keeps `say`, `room` and `in_dialog` up to date."""

    db: Database
    say: Catalogue
    room: Class
    screen: TeacherScreen
    browser: Browser
    show: Callable[[Callable[[], Content] | None], None]
    """Open a dialog, or close it."""
    go: Callable[[str], None]
    """To another tab."""
    adopt: Callable[[Iterable[KitWidget]], None]
    typed: dict[str, str]
    in_dialog: bool = False

    def field(self, name: str, label: str, submits: str = "", longest: int = 40) -> Field:
        def change(text: str) -> None:
            self.typed[name] = text

        return Field(name, label, change, self.typed.get(name, ""), label, longest, submits)

    def closing(self, act: Callable[[], object]) -> Callable[[], None]:
        """`act`, and then the dialog closes, unless `act` was refused."""

        def act_and_close() -> None:
            act()
            self.show(None)

        return act_and_close
