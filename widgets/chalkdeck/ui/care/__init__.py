"""The care game on screen."""
