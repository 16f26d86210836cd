"""The page's link to its browser: the address, storage, and the state of the connection."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import traitlets as t

from chalkdeck.ui.leaf import Leaf


@dataclass(frozen=True)
class Visit:
    """What a browser brings when it opens a page."""

    address: list[tuple[str, str]]
    """The address's parameters, without any access token."""
    languages: list[str]
    """The language last chosen here, then the browser's own."""
    saved: str | None


class Browser(Leaf, part="browser"):
    """Draws nothing until something is wrong."""

    shelf = t.Unicode(help="The name under which this page's work is stored.").tag(sync=True)
    shelf_parameters: t.List[str] = t.List(
        help="Addresses that differ in these parameters keep their work apart."
    ).tag(sync=True)
    title = t.Unicode().tag(sync=True)

    def on_visit(self, callback: Callable[[Visit], object]) -> None:
        self._listen("visit", callback)

    def on_saved_elsewhere(self, callback: Callable[[str], object]) -> None:
        """Call `callback(saved)` when another tab changes this page's work."""
        self._listen("saved_elsewhere", callback)

    def show(self, moment: int, saved: str | None, states: dict[str, dict[str, Any]]) -> None:
        """Store `saved` if given, update the widgets, and stamp taps from now on with `moment`."""
        self.send({"do": "show", "moment": moment, "saved": saved, "states": states})

    def set_aside(self) -> None:
        """Keep the stored work under another name, where it will not be overwritten."""
        self.send({"do": "setAside"})

    def clear_address(self) -> None:
        """Drop the parameters that no longer describe the page."""
        self.send({"do": "clearAddress"})

    def remember_language(self, language: str) -> None:
        self.send({"do": "rememberLanguage", "language": language})

    def _handle(self, intent: str, value: Any) -> None:
        match intent:
            case "ping":
                self.send({"do": "pong"})
            case "visit":
                address = [(name, text) for name, text in value["address"]]
                self._tell("visit", Visit(address, value["languages"], value["saved"]))
            case "saved_elsewhere":
                self._tell("saved_elsewhere", value)
