"""A widget with an ipycanvas figure in it."""

from functools import cached_property

import traitlets as t

from chalkdeck.drawing.shapes import Figure
from chalkdeck.kit.base.canvas import FigureCanvas
from chalkdeck.kit.base.widget import KitWidget


class Painted(KitWidget):
    """Its script places the canvas with `canvas.js`, under the figure's description."""

    _canvas_id = t.Unicode().tag(sync=True)
    _description = t.Unicode().tag(sync=True)

    _figure: Figure

    def close(self) -> None:
        if self.comm:
            self._canvas.canvas.close()
        super().close()

    @cached_property
    def _canvas(self) -> FigureCanvas:
        canvas = FigureCanvas()
        canvas.show(self._figure)
        return canvas

    @t.default("_canvas_id")
    def _send_canvas(self) -> str:
        return str(self._canvas.canvas.model_id)

    def _paint(self, figure: Figure) -> None:
        self._figure, self._description = figure, figure.description
        if self.comm:
            self._after_sending(lambda: self._canvas.show(self._figure))
