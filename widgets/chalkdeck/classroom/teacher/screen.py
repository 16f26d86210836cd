"""The teacher's screen."""

from collections.abc import Sequence

from chalkdeck.kit.base.screen import Screen
from chalkdeck.kit.choices import Choices
from chalkdeck.kit.controls import Control, Group
from chalkdeck.kit.panel import Panel, PanelContent


class TeacherScreen(Screen, layout="teacher"):
    def __init__(self) -> None:
        self.top, self.form, self.bar = Choices(), Choices(), Choices()
        self.panel, self.dialog = Panel(), Choices(modal=True, visible=False)
        areas = {"top": self.top, "form": self.form, "panel": self.panel, "bar": self.bar}
        super().__init__(**areas, dialog=self.dialog)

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
