"""What the pages of both games share: links and fresh seeds."""

import secrets

from chalkdeck.kit.controls import Button
from chalkdeck.kit.page.page import Page


def fresh_seed() -> int:
    """Short enough to copy from a board."""
    return secrets.randbelow(1_000_000)


class GamePage(Page):
    def _links(self) -> tuple[Button, ...]:
        return self._link("home", "", "home"), self._link("rules", f"rules/{self._name}", "book")

    def _leave_link(self) -> None:
        """A new game is no longer the one that the address names, and is stored apart from it."""
        self._browser.clear_address()
        self._stored = None
