"""A pupil's plain screen: a few words, and perhaps something to choose."""

from collections.abc import Sequence
from typing import Self

from chalkdeck.kit.base.screen import Screen
from chalkdeck.kit.base.widget import KitWidget
from chalkdeck.kit.choices import Choices
from chalkdeck.kit.controls import Group
from chalkdeck.kit.note import Note


class JoinScreen(Screen, layout="join-screen"):
    def __init__(self) -> None:
        self.top, self.words, self.choices = Choices(), Note(), Choices()
        super().__init__(top=self.top, words=self.words, choices=self.choices)
        self._own = self.children

    def draw(
        self,
        title: str,
        *lines: str,
        icon: str = "",
        groups: Sequence[Group] = (),
        below: KitWidget | None = None,
    ) -> Self:
        self.words.update(title=title, lines=list(lines), icon=icon)
        self.choices.groups = list(groups)
        self.children = (*self._own, below) if below else self._own
        return self
