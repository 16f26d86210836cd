"""The care game's table."""
