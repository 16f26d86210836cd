"""What each tab of the teacher's page works with."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from chalkdeck.classroom.store.classes import Class
from chalkdeck.classroom.store.database import Database
from chalkdeck.classroom.teacher.screen import TeacherScreen
from chalkdeck.kit.base.widget import KitWidget
from chalkdeck.kit.controls import Field, Group, action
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
    look_at: Callable[[int], None]
    """Show another class's pupils and report."""
    in_dialog: bool = False

    def field(self, name: str, label: str, submits: str = "", longest: int = 40) -> Field:
        def change(text: str) -> None:
            self.typed[name] = text

        return Field(name, label, change, self.typed.get(name, ""), label, longest, submits)

    def open_writing(self, page: str) -> None:
        """One of the report's pages of writing, or with "" the report itself."""
        self.typed["writing"] = page
        self.go("report")

    def confirm(
        self, title: str, lines: Iterable[str], yes: str, act: Callable[[], object]
    ) -> None:
        """`act` only if the teacher taps the action named `yes`."""
        button = action(self.say, yes, self.closing(act))
        groups = [Group("confirm", (button,), lines=tuple(lines))]
        self.show(lambda: (title, groups))

    def closing(self, act: Callable[[], object]) -> Callable[[], None]:
        """`act`, and then the dialog closes, unless `act` was refused."""

        def act_and_close() -> None:
            act()
            self.show(None)

        return act_and_close
