"""Whoever listens to a lesson's questions. Kernels import this as they start, so it stays light."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Protocol

if TYPE_CHECKING:
    from chalkdeck.kit.panel import Panel
    from chalkdeck.lesson.parts.part import Part
    from chalkdeck.text.catalogue import Catalogue


class Audience(Protocol):
    def follow(self, say: Catalogue, parts: Sequence[Part]) -> None:
        """Hear which parts are on show, each time that the lesson is drawn."""

    def describe(self, say: Catalogue) -> str:
        """Who is there. Empty if nobody is."""

    def set_practice(self, code: str) -> None:
        """Take the lesson's worksheet."""


listener: Callable[[Panel, Callable[[], None]], Audience] | None = None
"""Called as a lesson opens, with a panel for the answers and a way to have the lesson redrawn."""
