"""The rules of the arithmetic game, in the standard library alone."""
