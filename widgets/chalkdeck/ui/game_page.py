"""What the pages of both games share: dialogs, links and fresh seeds."""

import secrets
from collections.abc import Callable
from functools import partial

from chalkdeck.ui.buttons import action
from chalkdeck.ui.choices import Button, Group
from chalkdeck.ui.page import Page

Content = tuple[str, list[Group]]
"""A dialog's title and groups."""


def fresh_seed() -> int:
    """Short enough to copy from a board."""
    return secrets.randbelow(1_000_000)


class GamePage(Page):
    _dialog: Callable[[], Content] | None = None

    def _show(self, dialog: Callable[[], Content] | None) -> None:
        self._dialog = dialog

    def _dialog_traits(self) -> dict[str, object]:
        """For a modal `Choices`."""
        if not self._dialog:
            return {"visible": False, "title": "", "groups": []}
        title, groups = self._dialog()
        close = action(self._say, "close", partial(self._show, None), primary=True)
        return {"visible": True, "title": title, "groups": [*groups, Group("close", (close,))]}

    def _links(self) -> tuple[Button, ...]:
        return self._link("home", "", "home"), self._link("rules", f"rules/{self._name}", "book")

    def _leave_link(self) -> None:
        """A new game is no longer the one that the address names, and is stored apart from it."""
        self._browser.clear_address()
        self._stored = None
