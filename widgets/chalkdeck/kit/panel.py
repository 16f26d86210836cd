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
    more: Callable[[], object] | None = None
    """The next piece of some slow work. It is called for as long as this content is on show."""


class Panel(KitWidget, part="markup"):
    _html = t.Unicode().tag(sync=True)
    _working = t.Bool(False).tag(sync=True)
    _content = PanelContent()

    def show(self, markup: PanelContent) -> None:
        self._content, html = markup, Markup(str(markup.html).strip())
        self.update(_html=html, _working=bool(markup.more), visible=bool(html))

    def _handle(self, intent: str, value: Any) -> None:
        if intent == "press" and (press := self._content.presses.get(value["name"])):
            press()
        elif intent == "more" and self._content.more:
            self._content.more()

    def _still(self) -> list[Piece]:
        return [Html(self._html)]
