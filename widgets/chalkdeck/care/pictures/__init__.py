"""The care game's pictures."""
