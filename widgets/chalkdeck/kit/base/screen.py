"""Widgets laid out on a grid."""

from collections.abc import Iterator
from inspect import getfile
from pathlib import Path
from typing import ClassVar

import ipywidgets

from chalkdeck.kit.base import assets
from chalkdeck.kit.base.outbox import Batched, BatchedBox
from chalkdeck.kit.base.widget import KitWidget


class _Stylesheet(Batched, ipywidgets.HTML):
    pass


class Screen(BatchedBox):
    """Each child gets the class `cd-at-<area>`. The style beside a subclass says where that is."""

    _layouts: ClassVar[dict[str, Path]] = {"screen": Path(__file__)}

    def __init_subclass__(cls, layout: str | None = None) -> None:
        """`layout` gives the class `cd-<layout>`, and adds the style beside the subclass."""
        if layout:
            cls._layouts = cls._layouts | {layout: Path(getfile(cls))}
        super().__init_subclass__()

    def __init__(self, **areas: ipywidgets.DOMWidget) -> None:
        stylesheet = _Stylesheet(f"<style>{assets.style(*self._layouts.values())}</style>")
        stylesheet.add_class("cd-stylesheet")
        for area, child in areas.items():
            child.add_class(f"cd-at-{area.replace('_', '-')}")
        super().__init__([stylesheet, *areas.values()])
        for name in self._layouts:
            self.add_class(f"cd-{name}")

    def __repr__(self) -> str:
        return f"{type(self).__name__}()"

    def _repr_html_(self) -> str:
        return html_of(self)

    def kit_widgets(self) -> Iterator[KitWidget]:
        return (each for each in widgets_in(self) if isinstance(each, KitWidget))


def html_of(box: ipywidgets.Box) -> str:
    """Those of our widgets that are on show in it, where no widgets run."""
    inside = (
        each._repr_html_() if isinstance(each, KitWidget) else html_of(each)
        for each in box.children
        if isinstance(each, KitWidget | ipywidgets.Box)
    )
    return "".join(inside)


def widgets_in(widget: ipywidgets.Widget) -> Iterator[ipywidgets.Widget]:
    """The widget and all that is in it, whether on show or `held` back."""
    yield widget
    inside = (*getattr(widget, "children", ()), *getattr(widget, "held", ()))
    yield from dict.fromkeys(each for child in inside for each in widgets_in(child))
