"""Plain shapes, their SVG, and the frame of a printed page."""
