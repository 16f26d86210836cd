"""Shapes painted by ipycanvas."""

from itertools import pairwise
from math import tau

from ipycanvas import Canvas, hold_canvas

from chalkdeck.drawing.damage import area_of, damage
from chalkdeck.drawing.shapes import (
    FONT,
    HOP_WIDTH,
    OUTLINE_WIDTH,
    Box,
    Dot,
    Figure,
    Hop,
    Label,
    Shape,
    Strokes,
    Tone,
)

DENSITY = 2
"""Backing pixels to a figure's unit, which keeps lines sharp on dense screens."""


class FigureCanvas:
    """A canvas that keeps its figure, as whatever is drawn before the browser is ready is lost."""

    def __init__(self) -> None:
        self.canvas = Canvas()
        self._figure: Figure | None = None
        self._ready = False
        self.canvas.on_client_ready(self._paint_for_new_browser)

    def show(self, figure: Figure) -> None:
        before, self._figure = self._figure, figure
        self.canvas.width, self.canvas.height = figure.width * DENSITY, figure.height * DENSITY
        self._paint(before)

    def _paint_for_new_browser(self) -> None:
        self._ready = True
        # ipycanvas names the canvas only when it changes, which a reloaded page has not heard.
        self.canvas._canvas_manager._current_canvas = None
        self._paint(None)

    def _paint(self, before: Figure | None) -> None:
        """Only where it differs from `before`: each stroke is a command for the browser."""
        if not (self._ready and self._figure and (area := damage(before, self._figure))):
            return
        shapes = [shape for shape in self._figure.shapes if area.meets(area_of(shape))]
        canvas, box = (
            self.canvas,
            (area.left, area.top, area.right - area.left, area.bottom - area.top),
        )
        with hold_canvas():
            canvas.set_transform(DENSITY, 0, 0, DENSITY, 0, 0)
            canvas.text_align, canvas.text_baseline, canvas.line_cap = "center", "middle", "round"
            canvas.save()
            canvas.begin_path()
            canvas.rect(*box)
            canvas.clip()
            canvas.clear_rect(*box)
            for shape in shapes:
                self._trace(shape)
            canvas.restore()

    def _trace(self, shape: Shape) -> None:
        canvas, x, y = self.canvas, shape.x, shape.y
        canvas.begin_path()
        match shape:
            case Box():
                self._outline(shape)
                self._ink(shape.fill, shape.outline, OUTLINE_WIDTH)
            case Dot():
                canvas.arc(x, y, shape.radius, 0, tau)
                self._ink(shape.fill, shape.outline, OUTLINE_WIDTH)
            case Strokes():
                for x1, y1, x2, y2 in shape.lines:
                    canvas.move_to(x + x1, y + y1)
                    canvas.line_to(x + x2, y + y2)
                self._ink(None, shape.tone, shape.width)
            case Hop():
                canvas.move_to(x, y)
                canvas.quadratic_curve_to(
                    x + shape.span / 2, y - 2 * shape.height, x + shape.span, y
                )
                self._ink(None, shape.tone, HOP_WIDTH)
            case Label():
                canvas.font = f"{'bold ' * shape.bold}{shape.size}px {FONT}, sans-serif"
                canvas.fill_style = shape.tone.value
                canvas.fill_text(shape.text, x, y)

    def _outline(self, box: Box) -> None:
        left, top, right, bottom = box.x, box.y, box.x + box.width, box.y + box.height
        corners = [(right, top), (right, bottom), (left, bottom), (left, top), (right, top)]
        self.canvas.move_to(left + box.radius, top)
        for corner, following in pairwise(corners):
            self.canvas.arc_to(*corner, *following, box.radius)
        self.canvas.close_path()

    def _ink(self, fill: Tone | None, outline: Tone | None, width: float) -> None:
        if fill:
            self.canvas.fill_style = fill.value
            self.canvas.fill()
        if outline:
            self.canvas.stroke_style, self.canvas.line_width = outline.value, width
            self.canvas.stroke()
