"""A widget with an ipycanvas figure in it."""

from typing import Any

import traitlets as t

from chalkdeck.drawing.shapes import Figure
from chalkdeck.kit.base.canvas import FigureCanvas
from chalkdeck.kit.base.widget import KitWidget


class Painted(KitWidget):
    """Its script places the canvas with `canvas.js`, under the figure's description."""

    _canvas_id = t.Unicode().tag(sync=True)
    _description = t.Unicode().tag(sync=True)

    def __init__(self, **traits: Any) -> None:
        self._canvas = FigureCanvas()
        super().__init__(_canvas_id=self._canvas.canvas.model_id, **traits)

    def close(self) -> None:
        self._canvas.canvas.close()
        super().close()

    def _paint(self, figure: Figure) -> None:
        self._figure, self._description = figure, figure.description
        self._after_sending(lambda: self._canvas.show(self._figure))
