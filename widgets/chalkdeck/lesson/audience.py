"""Whoever listens to a lesson's questions. Kernels import this as they start, so it stays light."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Protocol

if TYPE_CHECKING:
    from chalkdeck.kit.controls import Button, Group
    from chalkdeck.kit.panel import Panel
    from chalkdeck.lesson.parts.part import Part
    from chalkdeck.practice.work import Task
    from chalkdeck.text.catalogue import Catalogue


class Audience(Protocol):
    def follow(self, say: Catalogue, title: str, parts: Mapping[str, Part]) -> None:
        """Hear what is on show, at each redraw. A part's name is the same whenever it returns."""

    def live_class(self) -> int | None:
        """The id of the class that devices join now, whether or not any has."""

    def name(self) -> str:
        """Of the class that is connected. Empty if nobody is."""

    def describe(self, say: Catalogue) -> str:
        """Its name, and how many have joined. Empty if nobody has."""

    def invitation(self, say: Catalogue) -> list[Group]:
        """How to join, if there is a class to join. The first group can stand alone."""

    def in_the_way(self, say: Catalogue) -> list[str]:
        """What `set_practice` would cut short, in sentences."""

    def pausing(self, say: Catalogue) -> list[Button]:
        """Pause for whatever is in the way, or Carry on once it is paused."""

    def set_practice(self, task: Task) -> None:
        """Take the lesson's worksheet."""


listener: Callable[[Panel, Callable[[], None]], Audience] | None = None
"""Called as a lesson opens, with a panel for the answers and a way to have the lesson redrawn."""
