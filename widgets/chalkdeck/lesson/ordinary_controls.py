"""Lets a lesson keep what is done to an ordinary ipywidgets control, as it keeps its own taps."""

from collections.abc import Callable
from typing import Any

import ipywidgets

from chalkdeck.kit.base.widget import KitWidget, Tap


def is_ordinary(widget: ipywidgets.Widget) -> bool:
    """A control, or a box of tabs. What only shows something has nothing to keep."""
    only_shows = KitWidget | ipywidgets.HTML | ipywidgets.Label | ipywidgets.Output
    plain_box = isinstance(widget, ipywidgets.Box) and not widget.has_trait("selected_index")
    return not (plain_box or isinstance(widget, only_shows | ipywidgets.FileUpload))


class OrdinaryControl:
    """Stands between a control and its browser, since the author's callbacks run within the tap."""

    def __init__(self, widget: Any) -> None:
        self._widget = widget

    def report_to(self, take: Callable[[Tap], None]) -> None:
        def hear(message: dict[str, Any]) -> None:
            data = message["content"]["data"]
            if message.get("buffers") or data["method"] not in ("update", "custom"):
                self._widget._handle_msg(message)
            else:
                take(Tap(self, data["method"], data.get("state", data.get("content"))))

        self._widget.comm.on_msg(hear)

    def _handle(self, intent: str, value: Any) -> None:
        if intent == "custom":
            self._widget._handle_custom_msg(value, [])
        else:
            self._widget.set_state(value)

    def _tell(self, event: str) -> None:
        pass

    def show_state(self) -> None:
        """`set_state` takes the browser to know already, which a reloaded one does not."""
        self._widget.send_state()
