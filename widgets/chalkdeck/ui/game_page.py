"""What the pages of both games share: dialogs, links and fresh seeds."""

import secrets
from collections.abc import Callable
from functools import partial

from chalkdeck.text.catalogue import Catalogue
from chalkdeck.ui.buttons import action
from chalkdeck.ui.choices import Button, Group
from chalkdeck.ui.page import Page

Content = tuple[str, list[Group]]
"""A dialog's title and groups."""


def fresh_seed() -> int:
    """Short enough to copy from a board."""
    return secrets.randbelow(1_000_000)


def dialog_traits(
    say: Catalogue, content: Content | None, close: Callable[[], None]
) -> dict[str, object]:
    """For a modal `Choices`. The buttons of a group named "close" join the closing one."""
    if not content:
        return {"visible": False, "title": "", "groups": []}
    title, groups = content
    others = [control for group in groups if group.name == "close" for control in group.controls]
    ways_out = Group("close", (action(say, "close", close, primary=not others), *others))
    kept = [group for group in groups if group.name != "close"]
    return {"visible": True, "title": title, "groups": [*kept, ways_out]}


class GamePage(Page):
    _dialog: Callable[[], Content] | None = None

    def _show(self, dialog: Callable[[], Content] | None) -> None:
        self._dialog = dialog

    def _dialog_traits(self) -> dict[str, object]:
        content = self._dialog() if self._dialog else None
        return dialog_traits(self._say, content, partial(self._show, None))

    def _links(self) -> tuple[Button, ...]:
        return self._link("home", "", "home"), self._link("rules", f"rules/{self._name}", "book")

    def _leave_link(self) -> None:
        """A new game is no longer the one that the address names, and is stored apart from it."""
        self._browser.clear_address()
        self._stored = None
