"""The rules of the care game, in the standard library alone."""
