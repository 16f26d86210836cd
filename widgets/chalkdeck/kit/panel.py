"""Markup from our own templates, with buttons in it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

import traitlets as t

from chalkdeck.drawing.svg import Markup
from chalkdeck.kit.base.still import Html, Piece
from chalkdeck.kit.base.widget import KitWidget


@dataclass(frozen=True)
class PanelContent:
    html: str = ""
    presses: Mapping[str, Callable[[], object]] = field(default_factory=dict)
    """What each `data-action` does."""


class Panel(KitWidget, part="markup"):
    _html = t.Unicode().tag(sync=True)
    _presses: Mapping[str, Callable[[], object]] = {}

    def show(self, markup: PanelContent) -> None:
        self._presses = markup.presses
        self.update(_html=Markup(str(markup.html).strip()), visible=bool(markup.html))

    def _handle(self, intent: str, value: Any) -> None:
        if intent == "press" and (press := self._presses.get(value["name"])):
            press()

    def _still(self) -> list[Piece]:
        return [Html(self._html)]
