"""The teacher's screen, and what each of its tabs works with."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from chalkdeck.classroom.classes import Class
from chalkdeck.classroom.database import Database
from chalkdeck.text.catalogue import Catalogue
from chalkdeck.ui.browser import Browser
from chalkdeck.ui.choices import Choices, Control, Field, Group
from chalkdeck.ui.dialog import Content
from chalkdeck.ui.leaf import Leaf
from chalkdeck.ui.panel import Panel, PanelContent
from chalkdeck.ui.screen import Screen


class Console(Screen):
    def __init__(self) -> None:
        self.top, self.form, self.bar = Choices(), Choices(), Choices()
        self.panel, self.dialog = Panel(), Choices(modal=True, visible=False)
        areas = {"top": self.top, "form": self.form, "panel": self.panel, "bar": self.bar}
        super().__init__("console", **areas, dialog=self.dialog)

    def draw(
        self,
        markup: PanelContent,
        left: Sequence[Control] = (),
        right: Sequence[Control] = (),
        form: Sequence[Group] = (),
    ) -> Screen:
        self.form.update(groups=list(form), visible=bool(form))
        self.panel.show(markup)
        self.bar.groups = [Group("left", tuple(left)), Group("right", tuple(right))]
        return self


@dataclass
class Office:
    """The page keeps `say`, `room` and `in_dialog` up to date."""

    db: Database
    say: Catalogue
    room: Class
    console: Console
    browser: Browser
    show: Callable[[Callable[[], Content] | None], None]
    """Open a dialog, or close it."""
    go: Callable[[str], None]
    """To another tab."""
    adopt: Callable[[Iterable[Leaf]], None]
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
