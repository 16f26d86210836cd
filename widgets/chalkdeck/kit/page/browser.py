"""The page's link to its browser: the address, storage, and the state of the connection."""

from base64 import b64encode
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Literal

import traitlets as t

from chalkdeck.kit.base.widget import KitWidget

Event = Literal["visit", "saved_elsewhere", "library_elsewhere"]


@dataclass(frozen=True)
class Visit:
    """What a browser brings when it opens a page."""

    address: list[tuple[str, str]]
    """The address's parameters, without any access token."""
    languages: list[str]
    """The language last chosen here, then the browser's own."""
    saved: str | None
    unfinished: Any = None
    """What this tab was in the middle of before a reload, such as a set-up."""
    library: str | None = None
    """Stored work that belongs to the page at any address."""
    path: str = ""
    borrowed: dict[str, str | None] = field(default_factory=dict)
    """What other pages have stored, by their names."""
    fragment: str = ""
    home: str = ""
    """The home page's whole address. In JupyterLab there is none."""
    static: bool = False
    """On the site with no server."""
    readings: bool | None = None
    """Whether 注音 or furigana were last switched on here."""


class Browser(KitWidget, part="browser"):
    """Draws nothing until something is wrong."""

    storage_name = t.Unicode(
        help="The name under which this page's work is stored. A * is the notebook's."
    ).tag(sync=True)
    storage_parameters: t.List[str] = t.List(
        help="Addresses that differ in these parameters keep their work apart."
    ).tag(sync=True)
    storage_borrows: "t.Dict[str, str]" = t.Dict(
        help='Other pages\' names, each with what to read of its work: "saved" or "library".'
    ).tag(sync=True)
    needs_storage = t.Bool(True, help="Warn if the browser cannot store the work.").tag(sync=True)
    title = t.Unicode().tag(sync=True)

    def on(self, event: Event, callback: Callable[[Any], object]) -> None:
        """Hear of a `Visit`, or get the text that another tab has stored for this page."""
        self._listen(event, callback)

    def store_library(self, text: str) -> None:
        self.send({"do": "storeLibrary", "text": text})

    def show(self, moment: int, saved: str | None, unfinished: object, states: object) -> None:
        """Store `saved` if given, update the widgets, and stamp taps from now on with `moment`."""
        stored = {"saved": saved, "unfinished": unfinished}
        self.send({"do": "show", "moment": moment, "states": states, **stored})

    def set_aside(self, what: Literal["saved", "library"] = "saved") -> None:
        """Keep the stored work under another name, where it will not be overwritten."""
        self.send({"do": "setAside", "what": what})

    def forget(self, *names: str) -> None:
        """Delete what the pages with these names have saved for this address."""
        self.send({"do": "forget", "names": names})

    def clear_address(self, **new: str) -> None:
        """Drop the parameters that no longer describe the page, and give it any `new` ones."""
        self.send({"do": "clearAddress", "parameters": new})

    def reload(self) -> None:
        """Run the notebook again. In JupyterLab, that is left to its author."""
        self.send({"do": "reload"})

    def reopen(self, parameter: str, value: str) -> None:
        """Reload, with this in the address."""
        self.send({"do": "reopen", "parameter": parameter, "value": value})

    def print(self, html: str) -> None:
        self.send({"do": "print", "html": html})

    def download(self, file_name: str, content: str | bytes) -> None:
        if isinstance(content, str):
            self.send({"do": "download", "name": file_name, "text": content})
        else:
            self.send({"do": "download", "name": file_name, "base64": b64encode(content).decode()})

    def tell(self, sentence: str) -> None:
        """Show a passing message, after the redraw: a dialog that closes would take it along."""
        self._after_sending(lambda: self.send({"do": "tell", "text": self._aided(sentence)}))

    def remember_language(self, language: str) -> None:
        self.send({"do": "rememberLanguage", "language": language})

    def remember_readings(self, wanted: bool) -> None:
        self.send({"do": "rememberReadings", "wanted": wanted})

    def _handle(self, intent: str, value: Any) -> None:
        match intent:
            case "ping":
                self.send({"do": "pong"})
            case "visit":
                self._tell("visit", Visit(**value | {"address": [*map(tuple, value["address"])]}))
            case "saved_elsewhere" | "library_elsewhere":
                self._tell(intent, value)
