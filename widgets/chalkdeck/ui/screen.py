"""Widgets laid out on a grid."""

from collections.abc import Iterator

import ipywidgets

from chalkdeck.ui import assets
from chalkdeck.ui.leaf import Leaf


class Screen(ipywidgets.Box):
    """Each child gets the class `cd-at-<area>`. The stylesheets in `layouts` say where that is."""

    def __init__(self, layouts: str, **areas: ipywidgets.DOMWidget) -> None:
        stylesheet = ipywidgets.HTML(f"<style>{assets.style('screen', *layouts.split())}</style>")
        stylesheet.add_class("cd-stylesheet")
        for area, child in areas.items():
            child.add_class(f"cd-at-{area}")
        super().__init__([stylesheet, *areas.values()])
        for name in ("screen", *layouts.split()):
            self.add_class(f"cd-{name}")

    def leaves(self) -> Iterator[Leaf]:
        return (each for each in widgets_in(self) if isinstance(each, Leaf))


def widgets_in(widget: ipywidgets.Widget) -> Iterator[ipywidgets.Widget]:
    """The widget and all that is in it, whether on show or `held` back."""
    yield widget
    inside = (*getattr(widget, "children", ()), *getattr(widget, "held", ()))
    yield from dict.fromkeys(each for child in inside for each in widgets_in(child))
